//! Nim's lessons as worked examples, a solved position of each kind, and the count-back table.

use super::order::NimOrder;
use super::task::{Grouping, Kind, Task};
use crate::block::{Block, GREY, SMALL, TINT, at, pen};
use crate::cards;
use crate::exercise::Exercise;
use crate::order::{Layout, Order};
use crate::page::Frame;
use hamle_coach::{Words, nim, say};
use hamle_draw::{Colour, Paint, TextStyle};
use hamle_nim::{Budget, Ending, Mode, Position, Rules, Table};
use std::collections::BTreeSet;

pub(super) fn lessons(order: &Order, wanted: &NimOrder, tasks: &[Task]) -> Vec<Block> {
    let has = |kind| tasks.iter().any(|task| task.kind() == kind);
    let is_needed = |id| match id {
        "multiples" => has(Kind::OneHeap),
        "misere" => wanted.ending == Ending::Misere,
        "counting" => tasks.iter().any(|task| task.is_counting),
        "heaps" => has(Kind::Heaps),
        _ => has(Kind::UpToThree) || has(Kind::OneHeap),
    };
    let is_wanted = |id| match &wanted.topics[..] {
        [] => tasks.is_empty() || is_needed(id),
        listed => listed.contains(&id),
    };
    let words = order.words();
    let mut blocks = Vec::new();
    for lesson in nim::lessons(words.language()) {
        if wanted.lesson && is_wanted(lesson.id) {
            let all = |width| {
                lesson
                    .pages
                    .iter()
                    .filter_map(|page| card(page, width, words))
                    .collect()
            };
            blocks.extend(cards::lesson(
                [Frame::of(order).width, cards::NARROW],
                &lesson.title,
                &lesson.summary,
                all,
            ));
        }
    }
    if wanted.lesson {
        blocks.extend(other_rules(order, tasks));
    }
    blocks
}

/// The lessons' methods fail under some rules, and a pupil who followed them would be marked wrong.
fn other_rules(order: &Order, tasks: &[Task]) -> Option<Block> {
    let remarks_on = |task: &Task| {
        let rules = task.position.rules();
        let is_listed = rules.listed().is_some();
        let is_paired = task.kind() == Kind::Heaps && !is_listed;
        [
            is_listed.then_some("other-rules-listed"),
            (is_paired && rules.limit().is_some()).then_some("other-rules-limit"),
            (is_paired && rules.ending() == Ending::Misere).then_some("other-rules-misere"),
        ]
    };
    let ids: BTreeSet<&str> = tasks.iter().flat_map(remarks_on).flatten().collect();
    if ids.is_empty() {
        return None;
    }
    let words = order.words();
    let text: Vec<String> = ids.into_iter().map(|id| say!(words, id)).collect();
    let title = say!(words, "other-rules");
    cards::lesson(
        [Frame::of(order).width, cards::NARROW],
        &title,
        &text.join(" "),
        |_| Vec::new(),
    )
    .pop()
}

fn card(page: &nim::Page, width: f32, words: Words) -> Option<Block> {
    let is_counting = page.mode == Mode::Count;
    let task = Task::new(page.position.clone(), is_counting, true, words, &|| false)?;
    let mut picture = Block::of_text(width, &task.rules(), SMALL.coloured(GREY));
    let moves = if is_counting {
        task.verdict()
    } else {
        let grouping = if task.position.heaps().len() > 2 {
            Grouping::Powers
        } else {
            Grouping::Fives
        };
        picture.add(0.0, &task.stones(width, 60.0, grouping));
        task.moves().collect()
    };
    let or = format!("; {} ", say!(words, "or"));
    Some(cards::card(width, &page.text, &picture, &moves.join(&or)))
}

/// One for each kind among the tasks. Worksheets have none.
pub(super) fn examples(order: &Order, tasks: &[Task]) -> Vec<Block> {
    let first_of = |kind| {
        tasks
            .iter()
            .find(|task| task.kind() == kind && order.layout != Layout::Worksheet)
    };
    let models = [Kind::UpToThree, Kind::OneHeap, Kind::Heaps]
        .into_iter()
        .filter_map(first_of);
    models.filter_map(|model| example(order, model)).collect()
}

/// A position under the model's rules that is too small to be one of the puzzles.
fn example(order: &Order, model: &Task) -> Option<Block> {
    let words = order.words();
    let heaps = if model.kind() == Kind::Heaps {
        vec![2, 3]
    } else {
        vec![3]
    };
    let position = Position::new(heaps, model.position.rules().clone()).ok()?;
    let task = Task::new(position, model.is_counting, true, words, &|| false)?;
    let text = [task.rules(), task.verdict().join(" ")];
    let pictures = [(
        say!(words, "example"),
        task.stones(160.0, 50.0, Grouping::Fives),
    )];
    Some(cards::example(
        Frame::of(order).width,
        &model.section().1,
        &text,
        &pictures,
    ))
}

/// The first two heaps are filled in as examples.
pub(super) fn count_back(rules: &Rules, width: f32, is_key: bool, words: Words) -> Block {
    const HEAPS: u64 = 22;
    let mut block = Block::new(width);
    let table = Table::new(rules, Budget::steps(100_000));
    block.paragraph(
        0.0,
        &say!(words, "count-back"),
        TextStyle::sized(11.0).bold(),
    );
    let rules = nim::describe_rules(rules, 1, words.language());
    block.paragraph(
        0.0,
        &format!("{rules} {}", say!(words, "count-back-task")),
        TextStyle::sized(9.0),
    );
    let pitch = width / HEAPS as f32;
    let top = block.top + 5.0;
    for stones in 0..HEAPS {
        let left = stones as f32 * pitch;
        block.drawing.rectangle(
            at(left, top),
            pitch,
            16.0,
            Paint::filled(TINT).outlined(Colour::BLACK, 0.5),
        );
        block
            .drawing
            .rectangle(at(left, top + 16.0), pitch, pitch, pen(0.5));
        block.drawing.write(
            at(left + pitch / 2.0, top + 8.0),
            stones.to_string(),
            TextStyle::sized(9.0).bold().centred(),
        );
        if is_key || stones < 2 {
            let mark = if table.value(stones) == Some(0) {
                "−"
            } else {
                "+"
            };
            block.drawing.write(
                at(left + pitch / 2.0, top + 15.0 + pitch / 2.0),
                mark,
                TextStyle::sized(13.0).centred(),
            );
        }
    }
    block
        .drawing
        .rectangle(at(0.0, top), width, 16.0 + pitch, pen(1.2));
    block.top = top + 16.0 + pitch;
    block
}
