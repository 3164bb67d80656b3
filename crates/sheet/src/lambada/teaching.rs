//! Lambada's lessons as worked examples, and a solved board for the rules.

use super::board::Picture;
use super::order::LambadaOrder;
use super::task::Task;
use crate::block::{Block, SMALL, at};
use crate::cards;
use crate::order::{Layout, Order};
use crate::page::Frame;
use hamle_coach::lambada::{self, Page};
use hamle_coach::say;
use hamle_lambada::{Board, Cell, Outcome, Puzzle, Size, Target};

const PITCH: f32 = 14.0;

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
    let is_wanted = |id| match &wanted.topics[..] {
        [] => tasks.is_empty() || usual.contains(&id) || is_long && id != "unsolvable",
        listed => listed.contains(&id),
    };
    let words = order.words();
    let mut blocks = Vec::new();
    let mut has_second_board = false;
    for lesson in lambada::lessons(words.language()) {
        if wanted.lesson && is_wanted(lesson.id) {
            has_second_board |= lesson.pages.iter().any(|page| second_board(page).is_some());
            let card = |page: &Page, width| {
                cards::card(width, &page.text, &pictures(page, width), &page.closing)
            };
            let all = |width| lesson.pages.iter().map(|page| card(page, width)).collect();
            blocks.extend(cards::lesson(
                Frame::of(order).width,
                &lesson.title,
                &lesson.summary,
                all,
            ));
        }
    }
    if !blocks.is_empty() {
        let mut rules = vec![
            say!(words, "lambada-suns"),
            say!(words, "lambada-lesson-legend"),
        ];
        rules.extend(has_second_board.then(|| say!(words, "lambada-second-board")));
        let rules = rules.join(" ");
        blocks.insert(0, Block::of_text(Frame::of(order).width, &rules, SMALL));
    }
    blocks
}

/// The board with the presses that the page asks for, and any second board beside it.
fn pictures(page: &Page, width: f32) -> Block {
    let presses = match page.task {
        lambada::Task::Chase => Some(page.puzzle.chase()),
        lambada::Task::Solve { .. } => page.puzzle.solve().presses().cloned(),
        lambada::Task::Decide { .. } => None,
    };
    let mut picture = Picture::new(page.puzzle.lit());
    picture.crossed = presses.as_ref();
    picture.ringed = Some(&page.marked);
    let mut blocks = vec![draw(picture)];
    blocks.extend(second_board(page));
    Block::row(width, 10.0, &blocks)
}

fn draw(picture: Picture<'_>) -> Block {
    let size = picture.lit.size();
    picture.draw(PITCH * size.width() as f32, PITCH * size.height() as f32)
}

/// The table, or what a chase leaves.
fn second_board(page: &Page) -> Option<Block> {
    if let Some(table) = table_of(page) {
        let mut labelled = Block::new(9.0 + PITCH * table.size().width() as f32);
        for button in 1..=table.size().height() {
            labelled.drawing.write(
                at(0.0, (button as f32 - 0.5) * PITCH),
                button.to_string(),
                SMALL,
            );
        }
        labelled.add(9.0, &draw(Picture::new(&table)));
        return Some(labelled);
    }
    let lambada::Task::Chase = page.task else {
        return None;
    };
    let left = page.puzzle.play_all(&page.puzzle.chase()).ok()?;
    Some(draw(Picture::new(left.lit())))
}

/// A row for each button of the top row, with the lamps lit that it changes.
fn table_of(page: &Page) -> Option<Board> {
    let rows = &page.table;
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
