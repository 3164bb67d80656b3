//! A technique's lesson, and a solved example of each kind of puzzle.

use super::grid::Picture;
use super::task::Task;
use crate::block::{Block, HEADING, at, pen};
use crate::cards;
use crate::engines::Engines;
use crate::order::{Layout, Order};
use crate::page::Frame;
use crate::refusal::Refusal;
use hamle_coach::say;
use hamle_coach::sudoku::{Figure, Lesson};
use hamle_draw::TextStyle;
use hamle_sudoku::{Generated, Level, Size, Variant, Wish};

/// The picture stands beside the text if the page is wide enough, and otherwise above it.
pub(super) fn lesson(lesson: &Lesson, width: f32) -> Block {
    const PICTURE: f32 = 270.0;
    const PADDING: f32 = 11.0;
    let is_beside = width > PICTURE + 200.0;
    let left = if is_beside { PICTURE } else { PADDING };
    let text_in = |size: f32| {
        let mut text = Block::new(width - left - PADDING);
        text.top = PADDING;
        text.paragraph(0.0, &lesson.name, HEADING);
        for paragraph in [&lesson.lesson, &lesson.example_text()] {
            text.top += 5.0;
            text.paragraph(0.0, paragraph, TextStyle::sized(size));
        }
        text
    };
    let text = Some(text_in(9.0))
        .filter(|text| text.top < PICTURE - PADDING)
        .unwrap_or_else(|| text_in(8.0));
    let mut block = Block::new(width);
    let corner = at(
        if is_beside {
            0.0
        } else {
            (width - PICTURE) / 2.0
        },
        0.0,
    );
    block
        .drawing
        .place(&lesson.example_drawing(), corner, PICTURE);
    block.top = if is_beside { 0.0 } else { PICTURE - PADDING };
    block.add(left, &text);
    block.top = PICTURE.max(block.top + PADDING) - 3.0;
    block
        .drawing
        .rectangle(at(0.0, 0.0), width, block.top, pen(0.6));
    block
}

/// One for each set of rules among the tasks. Worksheets have none.
pub(super) fn examples(
    order: &Order,
    tasks: &[Task],
    engines: &dyn Engines,
) -> Result<Vec<Block>, Refusal> {
    if order.layout == Layout::Worksheet {
        return Ok(Vec::new());
    }
    let mut kinds: Vec<Vec<Variant>> = Vec::new();
    for task in tasks {
        let kind = task.puzzle.rules().variants().collect();
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    let mut blocks = Vec::new();
    for variants in kinds {
        let wish = Wish {
            size: if variants.is_empty() {
                Size::Four
            } else {
                Size::Six
            },
            level: Some(Level::Easy),
            variants,
            ..Wish::default()
        };
        let choices = engines.make_sudoku(&wish, 3, !order.seed)?;
        // An example must not give away the solution of a task.
        let is_no_task = |made: &&Generated| {
            tasks
                .iter()
                .all(|task| *task.puzzle.puzzle() != made.puzzle)
        };
        blocks.extend(
            choices
                .iter()
                .find(is_no_task)
                .map(|made| example(order, made)),
        );
    }
    Ok(blocks)
}

fn example(order: &Order, made: &Generated) -> Block {
    let words = order.words();
    let figure = Figure(made.puzzle.rules());
    let mut name = figure.name(order.voice);
    let mut rules: Vec<String> = figure
        .rules(order.voice)
        .into_iter()
        .flat_map(|rule| [rule.text].into_iter().chain(rule.stress))
        .collect();
    let mut side = if order.paper.is_small() { 104.0 } else { 160.0 };
    if made.puzzle.is_classic() {
        name = say!(words, "classic");
        rules.push(say!(words, "classic-rule"));
        side = 80.0;
    }
    let mut solved = Picture::new(made.puzzle.rules(), &made.solution);
    solved.bold = Some(made.puzzle.givens());
    let pictures = [
        (
            say!(words, "example"),
            Picture::new(made.puzzle.rules(), made.puzzle.givens()).draw(side),
        ),
        (say!(words, "example-solved"), solved.draw(side)),
    ];
    cards::example(Frame::of(order).width, &name, &rules, &pictures)
}
