//! Lambada's lessons as worked examples, and a solved board for the rules.

use super::board::Picture;
use super::order::LambadaOrder;
use super::task::{Ask, Task};
use crate::block::{Block, SMALL, at};
use crate::cards;
use crate::order::{Layout, Order};
use crate::page::Frame;
use crate::steps::{self, Look, Step};
use hamle_coach::lambada::{self, Drill, Page, chase_from};
use hamle_coach::{Ordinal, joined, say};
use hamle_lambada::{Board, Cell, Outcome, Puzzle, Size, Target};

/// The space between two boards of a step, which has an arrow or the table's numbers.
const BETWEEN: f32 = 18.0;

pub(super) fn lessons(order: &Order, wanted: &LambadaOrder, tasks: &[Task]) -> Vec<Block> {
    let has_unsolvable = tasks.iter().any(|task| task.ask == Ask::Whether);
    let usual = if has_unsolvable {
        ["table", "unsolvable"]
    } else {
        ["press", "order"]
    };
    let is_long = tasks
        .iter()
        .filter(|task| task.ask != Ask::Whether)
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
    if !wanted.lesson {
        return Vec::new();
    }
    let mut lessons = lambada::lessons(order.voice.language());
    lessons.retain(|lesson| is_wanted(lesson.id));
    let mut pages = lessons.iter().flat_map(|lesson| &lesson.pages);
    let has_chase = pages.clone().any(|page| second_board(page, 1.0).is_some());
    let has_table = pages.any(|page| !page.aids.table.is_empty());
    steps::filling_pages(order, |look| {
        let mut blocks = vec![legend(look, has_table)];
        for lesson in &lessons {
            let step = |page: &Page| Step {
                thought: page.text.clone(),
                picture: pictures(page, look),
                outcome: page.closing.clone(),
            };
            let steps: Vec<Step> = lesson.pages.iter().map(step).collect();
            let patterns = lesson
                .pages
                .last()
                .map_or(&[][..], |page| &page.aids.patterns);
            blocks.extend(look.lesson(
                &lesson.title,
                &steps,
                quiet_patterns(patterns, look),
                &lesson.summary,
            ));
        }
        if let Some(last) = blocks.last_mut().filter(|_| has_chase) {
            last.top += 0.7 * look.size;
            last.add(
                0.0,
                &look.aside(
                    &say!(look.words, "on-paper"),
                    &say!(look.words, "lambada-on-paper"),
                ),
            );
        }
        blocks
    })
}

/// How to read the pictures.
fn legend(look: Look, has_table: bool) -> Block {
    let sentences = [
        Some(say!(look.words, "lambada-lesson-legend")),
        has_table.then(|| say!(look.words, "lambada-table-legend")),
    ];
    Block::of_text(look.width, &joined(" ", sentences), look.text())
}

/// The patterns in rows, each under its number. They stay on one page, since a pupil compares them.
fn quiet_patterns(patterns: &[Board], look: Look) -> Option<Block> {
    const GAP: f32 = 14.0;
    let in_a_row = if look.width > 400.0 { 4 } else { 3 };
    let side = (look.width + GAP) / in_a_row as f32 - GAP;
    let titled = |(pattern, number): (&Board, Ordinal)| {
        let title = say!(
            look.words,
            "lambada-pattern",
            number = number,
            count = pattern.count()
        );
        let mut block = Block::of_text(side, &title, SMALL.bold());
        let dark = Board::empty(pattern.size());
        let mut picture = Picture::new(&dark);
        picture.crossed = Some(pattern);
        let side = side.min(1.8 * look.size * pattern.size().width() as f32);
        block.add(0.0, &picture.draw(side, side));
        block
    };
    let blocks: Vec<Block> = patterns.iter().zip(Ordinal::all()).map(titled).collect();
    let mut all = Block::new(look.width);
    for row in blocks.chunks(in_a_row) {
        all.top += if all.top > 0.0 { 0.7 * GAP } else { 0.0 };
        all.add(0.0, &Block::row(look.width, GAP, row));
    }
    (!patterns.is_empty()).then_some(all)
}

/// The board with the presses that the page has made or asks for, and any second board beside it. If there
/// is none, the board comes first without its answer, so that a pupil can try it.
fn pictures(page: &Page, look: Look) -> Block {
    const SMALLEST_PITCH: f32 = 12.0;
    let fitting = |width: f32| (width - BETWEEN) / (2 * page.puzzle.size().width()) as f32;
    let room = match fitting(look.widest_picture()) {
        beside @ SMALLEST_PITCH.. => beside,
        _ => fitting(look.width).min(1.4 * look.size),
    };
    let pitch = room.min(look.largest_pitch());
    let presses = match page.task {
        lambada::Task::Decide { .. } => None,
        lambada::Task::Chase => page
            .before()
            .and_then(|before| chase_from(&before, page.made.cells())),
        _ if page.made.count() > 0 => Some(page.made.clone()),
        _ => page.puzzle.solve().presses().cloned(),
    };
    let mut plain = Picture::new(page.puzzle.lit());
    plain.ringed = Some(&page.marked);
    let mut crossed = plain;
    crossed.crossed = presses.as_ref();
    let is_started = page.task == lambada::Task::Chase && page.made.count() > 0;
    let [first, second] = match second_board(page, pitch) {
        // Its words speak of the first presses, and then of all the crosses on the dark board.
        Some(_) if is_started => {
            let dark = Board::empty(page.puzzle.size());
            plain.crossed = Some(&page.made);
            crossed.lit = &dark;
            [draw(plain, pitch), draw(crossed, pitch)]
        }
        Some(second) => [draw(crossed, pitch), second],
        None if presses.is_some() => [draw(plain, pitch), draw(crossed, pitch)],
        None => return draw(plain, pitch),
    };
    let arrow_place = at(first.width + BETWEEN / 2.0, first.top / 2.0);
    let mut row = Block::row(
        first.width + BETWEEN + second.width,
        BETWEEN,
        &[first, second],
    );
    if page.aids.table.is_empty() {
        row.drawing.write(arrow_place, "⇒", look.text().centred());
    }
    row
}

fn draw(picture: Picture<'_>, pitch: f32) -> Block {
    let size = picture.lit.size();
    picture.draw(pitch * size.width() as f32, pitch * size.height() as f32)
}

/// The table, what a chase leaves, or the shortened solution.
fn second_board(page: &Page, pitch: f32) -> Option<Block> {
    if let Some(table) = table_of(page) {
        let mut labelled = draw(Picture::new(&table), pitch);
        for button in 1..=table.size().height() {
            let place = at(-3.0, (button as f32 - 0.5) * pitch);
            labelled
                .drawing
                .write(place, button.to_string(), SMALL.bold().flush_right());
        }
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
    // On a board of a size that no task has, the example can give no task away, even turned over.
    let is_unused = |&&[width, height]: &&[usize; 2]| {
        let mut sides = tasks
            .iter()
            .map(|task| [task.puzzle.size().width(), task.puzzle.size().height()]);
        !sides.any(|sides| sides == [width, height] || sides == [height, width])
    };
    let sides = *[[3, 3], [4, 3], [5, 3], [6, 3]]
        .iter()
        .find(is_unused)
        .unwrap_or(&[7, 3]);
    [Target::Off, Target::On]
        .into_iter()
        .filter(is_used)
        .filter_map(|target| example(order, sides, target))
        .collect()
}

fn example(order: &Order, [width, height]: [usize; 2], target: Target) -> Option<Block> {
    const SIDE: f32 = 72.0;
    let size = Size::new(width, height).ok()?;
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
