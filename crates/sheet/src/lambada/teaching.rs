//! Lambada's lessons as worked examples, and a solved board for the rules.

use super::board::Picture;
use super::order::LambadaOrder;
use super::task::Task;
use crate::block::{Block, SMALL, at};
use crate::cards;
use crate::order::{Layout, Order};
use crate::page::Frame;
use hamle_coach::lambada::{self, Drill, Page, chase_from};
use hamle_coach::{Ordinal, Words, say};
use hamle_lambada::{Board, Cell, Outcome, Puzzle, Size, Target};

const PITCH: f32 = 19.0;

pub(super) fn lessons(order: &Order, wanted: &LambadaOrder, tasks: &[Task]) -> Vec<Block> {
    let has_unsolvable = tasks.iter().any(|task| task.outcome.presses().is_none());
    let usual = if has_unsolvable {
        ["table", "unsolvable"]
    } else {
        ["press", "order"]
    };
    let is_long = tasks
        .iter()
        .filter_map(|task| task.outcome.presses())
        .any(|presses| presses.count() > 6);
    let is_large = tasks
        .iter()
        .any(|task| task.puzzle.size() == Drill::Large.size());
    let is_needed = |id| match id {
        "unsolvable" => false,
        "large" => is_long && is_large,
        _ => is_long,
    };
    let is_wanted = |id| match &wanted.topics[..] {
        [] => tasks.is_empty() || usual.contains(&id) || is_needed(id),
        listed => listed.contains(&id),
    };
    let words = order.words();
    let width = Frame::of(order).width;
    let mut blocks = Vec::new();
    let mut has_second_board = false;
    for lesson in lambada::lessons(words.language()) {
        if wanted.lesson && is_wanted(lesson.id) {
            has_second_board |= lesson
                .pages
                .iter()
                .any(|page| second_board(page, PITCH).is_some());
            let card = |page: &Page, width| {
                cards::card(width, &page.text, &pictures(page, width), &page.closing)
            };
            let all = |width| lesson.pages.iter().map(|page| card(page, width)).collect();
            let patterns = lesson
                .pages
                .last()
                .map_or(&[][..], |page| &page.aids.patterns);
            let narrowest = if patterns.is_empty() {
                cards::NARROW
            } else {
                cards::WIDE
            };
            blocks.extend(cards::lesson(
                [width, narrowest],
                &lesson.title,
                &lesson.summary,
                all,
            ));
            blocks.extend(quiet_patterns(patterns, width, words));
        }
    }
    if !blocks.is_empty() {
        let mut rules = vec![
            say!(words, "lambada-suns"),
            say!(words, "lambada-lesson-legend"),
        ];
        rules.extend(has_second_board.then(|| say!(words, "lambada-second-board")));
        let rules = rules.join(" ");
        let mut legend = Block::of_text(width, &rules, SMALL);
        if has_second_board {
            legend.top += 4.0;
            legend.paragraph(0.0, &say!(words, "lambada-on-paper"), SMALL);
        }
        blocks.insert(0, legend);
    }
    blocks
}

/// The patterns in rows, each under its number.
fn quiet_patterns(patterns: &[Board], width: f32, words: Words) -> Vec<Block> {
    const IN_A_ROW: usize = 4;
    const GAP: f32 = 14.0;
    let side = (width + GAP) / IN_A_ROW as f32 - GAP;
    let titled = |(pattern, number): (&Board, Ordinal)| {
        let title = say!(
            words,
            "lambada-pattern",
            number = number,
            count = pattern.count()
        );
        let mut block = Block::of_text(side, &title, SMALL.bold());
        let dark = Board::empty(pattern.size());
        let mut picture = Picture::new(&dark);
        picture.crossed = Some(pattern);
        block.add(0.0, &picture.draw(side, side));
        block
    };
    let blocks: Vec<Block> = patterns.iter().zip(Ordinal::all()).map(titled).collect();
    blocks
        .chunks(IN_A_ROW)
        .map(|row| Block::row(width, GAP, row))
        .collect()
}

/// The board with the presses that the page has made or asks for, and any second board beside it.
fn pictures(page: &Page, width: f32) -> Block {
    let pitch = PITCH.min((width - 20.0) / (2 * page.puzzle.size().width()) as f32);
    let presses = match page.task {
        lambada::Task::Decide { .. } => None,
        lambada::Task::Chase => page
            .before()
            .and_then(|before| chase_from(&before, page.made.cells())),
        _ if page.made.count() > 0 => Some(page.made.clone()),
        _ => page.puzzle.solve().presses().cloned(),
    };
    let mut picture = Picture::new(page.puzzle.lit());
    picture.crossed = presses.as_ref();
    picture.ringed = Some(&page.marked);
    let mut blocks = vec![draw(picture, pitch)];
    blocks.extend(second_board(page, pitch));
    Block::row(width, 10.0, &blocks)
}

fn draw(picture: Picture<'_>, pitch: f32) -> Block {
    let size = picture.lit.size();
    picture.draw(pitch * size.width() as f32, pitch * size.height() as f32)
}

/// The table, what a chase leaves, or the shortened solution.
fn second_board(page: &Page, pitch: f32) -> Option<Block> {
    if let Some(table) = table_of(page) {
        let mut labelled = Block::new(9.0 + pitch * table.size().width() as f32);
        for button in 1..=table.size().height() {
            labelled.drawing.write(
                at(0.0, (button as f32 - 0.5) * pitch),
                button.to_string(),
                SMALL,
            );
        }
        labelled.add(9.0, &draw(Picture::new(&table), pitch));
        return Some(labelled);
    }
    match page.task {
        lambada::Task::Chase => {
            let left = page.puzzle.play_all(&page.puzzle.chase()).ok()?;
            Some(draw(Picture::new(left.lit()), pitch))
        }
        lambada::Task::Shorten { .. } => {
            let shortest = page.before()?.solve();
            let mut picture = Picture::new(page.puzzle.lit());
            picture.crossed = shortest.presses();
            Some(draw(picture, pitch))
        }
        _ => None,
    }
}

/// A row for each button of the top row, with the lamps lit that it changes.
fn table_of(page: &Page) -> Option<Board> {
    let rows = &page.aids.table;
    let mut table = Board::empty(Size::new(rows.len(), rows.len()).ok()?);
    for (y, columns) in (1..).zip(rows.iter().rev()) {
        columns
            .iter()
            .try_for_each(|&x| table.toggle(Cell { x, y }))
            .ok()?;
    }
    Some(table)
}

/// One for each target among the tasks. Worksheets have none.
pub(super) fn examples(order: &Order, tasks: &[Task]) -> Vec<Block> {
    let is_used = |target: &Target| {
        order.layout != Layout::Worksheet
            && tasks.iter().any(|task| task.puzzle.target() == *target)
    };
    [Target::Off, Target::On]
        .into_iter()
        .filter(is_used)
        .filter_map(|target| example(order, target))
        .collect()
}

fn example(order: &Order, target: Target) -> Option<Block> {
    const SIDE: f32 = 72.0;
    let size = Size::new(3, 3).ok()?;
    let solved = if target == Target::On {
        Board::full(size)
    } else {
        Board::empty(size)
    };
    let puzzle = Puzzle::new(solved, target)
        .play(Cell { x: 1, y: 3 })
        .ok()?
        .play(Cell { x: 2, y: 2 })
        .ok()?;
    let Outcome::Minimal(presses) = puzzle.solve() else {
        return None;
    };
    let words = order.words();
    let mut picture = Picture::new(puzzle.lit());
    let unsolved = (say!(words, "example"), picture.draw(SIDE, SIDE));
    picture.crossed = Some(&presses);
    let pictures = [
        unsolved,
        (say!(words, "example-solved"), picture.draw(SIDE, SIDE)),
    ];
    let task = say!(
        words,
        "lambada-task",
        target = target.id(),
        count = presses.count()
    );
    Some(cards::example(
        Frame::of(order).width,
        &task,
        &[say!(words, "lambada-example")],
        &pictures,
    ))
}
