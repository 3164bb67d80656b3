//! Nim's lessons as worked examples, a solved position of each kind, and the count-back table.

use super::order::NimOrder;
use super::stones::{Grouping, Stones, numbers};
use super::task::{Kind, Task};
use crate::block::{Block, THIN, TINT, at, pen};
use crate::cards;
use crate::exercise::Exercise;
use crate::order::{Layout, Order};
use crate::page::Frame;
use crate::steps::{self, Look, Step};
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
    if !wanted.lesson {
        return Vec::new();
    }
    let mut lessons = nim::lessons(order.voice.language());
    lessons.retain(|lesson| is_wanted(lesson.id));
    steps::filling_pages(order, |look| {
        let mut blocks = Vec::new();
        for lesson in &lessons {
            let mut rules_so_far = String::new();
            let steps: Vec<Step> = (lesson.pages.iter())
                .filter_map(|page| step(page, look, &mut rules_so_far))
                .collect();
            blocks.extend(look.lesson(&lesson.title, &steps, None, &lesson.summary));
        }
        blocks.extend(other_rules(look, tasks));
        blocks
    })
}

/// The lessons' methods fail under some rules, and a pupil who followed them would be marked wrong.
fn other_rules(look: Look, tasks: &[Task]) -> Option<Block> {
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
    let text: Vec<String> = ids.into_iter().map(|id| say!(look.words, id)).collect();
    Some(look.aside(&say!(look.words, "other-rules"), &text.join(" ")))
}

/// Its picture has the rules only if they differ from `rules_so_far`.
fn step(page: &nim::Page, look: Look, rules_so_far: &mut String) -> Option<Step> {
    let is_counting = page.mode == Mode::Count;
    let task = Task::new(
        page.position.clone(),
        is_counting,
        true,
        look.words,
        &|| false,
    )?;
    let width = look.widest_picture();
    let mut picture = Block::new(width);
    if task.rules() != *rules_so_far {
        *rules_so_far = task.rules();
        picture.paragraph(0.0, rules_so_far, TextStyle::sized(look.size - 1.0));
        picture.top += 3.0;
    }
    let outcomes = if is_counting {
        let target = task.position.heaps()[0];
        let table = Table::new(task.position.rules(), Budget::default());
        let is_safe = |number| table.value(target - number) == Some(0);
        picture.add(0.0, &numbers(target, width, is_safe));
        task.verdict()
    } else {
        let has_groups = task.position.heaps().len() > 2;
        let stones = Stones {
            grouping: if has_groups {
                Grouping::Powers
            } else {
                Grouping::Fives
            },
            largest: look.largest_pitch(),
            taken: task.winning_moves().first().copied(),
        };
        picture.add(0.0, &stones.draw(&task, width, f32::INFINITY));
        task.moves().collect()
    };
    Some(Step {
        thought: page.text.clone(),
        picture,
        outcome: outcomes.join(&format!("; {} ", say!(look.words, "or"))),
    })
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
    models
        .filter_map(|model| example(order, model, tasks))
        .collect()
}

/// A small position under the model's rules that is none of the tasks.
fn example(order: &Order, model: &Task, tasks: &[Task]) -> Option<Block> {
    let words = order.words();
    let rules = model.position.rules();
    let choices = match rules.limit() {
        _ if model.kind() == Kind::Heaps => [vec![2, 3], vec![1, 4]],
        Some(limit @ ..=18) => [vec![limit + 2], vec![2]],
        _ => [vec![3], vec![4]],
    };
    let mut positions = choices
        .into_iter()
        .filter_map(|heaps| Position::new(heaps, rules.clone()).ok());
    let position =
        positions.find(|position| tasks.iter().all(|task| task.position != *position))?;
    let task = Task::new(position, model.is_counting, true, words, &|| false)?;
    let text = [task.rules(), task.verdict().join(" ")];
    let pictures = [(
        say!(words, "example"),
        Stones::default().draw(&task, 160.0, 50.0),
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
            Paint::filled(TINT).outlined(Colour::BLACK, THIN),
        );
        block
            .drawing
            .rectangle(at(left, top + 16.0), pitch, pitch, pen(THIN));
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
