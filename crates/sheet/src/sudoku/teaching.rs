//! A technique's lesson, and a solved example of each kind of puzzle.

use super::grid::Picture;
use super::task::Task;
use crate::block::{Block, at};
use crate::cards;
use crate::engines::Engines;
use crate::order::{Layout, Order};
use crate::page::Frame;
use crate::refusal::Refusal;
use hamle_coach::sudoku::{self, Figure, Lesson, Topic};
use hamle_coach::{Ordinal, say};
use hamle_draw::TextStyle;
use hamle_sudoku::{Generated, Level, Size, Variant, Wish};

const PAGE_TEXT: TextStyle = TextStyle::sized(9.0);
/// Four cards of this width fit across a page.
const SMALL_CARD: f32 = 115.0;

/// The lessons of the order's unit, or else those on these topics. Their examples have this size.
pub(super) fn lessons(order: &Order, topics: &[Topic], size: Size) -> Vec<Block> {
    // A unit's lessons have pages of their own, and so room for large pictures.
    let topics = order
        .unit
        .map_or(topics.to_vec(), |unit| unit.topics().collect());
    let narrowest = match size {
        // In a book even the pencil marks must be of a legible size.
        _ if order.layout == Layout::Book => cards::WIDE,
        Size::Four => SMALL_CARD,
        Size::Nine if order.unit.is_some() => cards::WIDE,
        _ => cards::NARROW,
    };
    let width = Frame::of(order).width;
    let lessons = topics
        .into_iter()
        .filter_map(|topic| sudoku::lesson(topic, Some(size), order.voice));
    lessons
        .flat_map(|lesson| blocks_of(&lesson, [width, narrowest]))
        .collect()
}

/// A card for each page of the example. A lone page has its picture beside its words.
fn blocks_of(lesson: &Lesson, [width, narrowest]: [f32; 2]) -> Vec<Block> {
    const LONE_PICTURE: f32 = 250.0;
    let picture = |page, width: f32| {
        let drawing = lesson.drawing_of(page, width);
        let mut block = Block::new(width);
        block.drawing.place(&drawing, at(0.0, 0.0), width);
        (_, block.top) = drawing.size();
        block
    };
    if let [page] = &lesson.pages[..]
        && width > 1.8 * LONE_PICTURE
    {
        let text = Block::of_text(width - LONE_PICTURE, &page.text, PAGE_TEXT);
        let card = Block::row(width, 0.0, &[picture(page, LONE_PICTURE), text]);
        return cards::lesson([width, width], &lesson.name, &lesson.lesson, |_| {
            vec![card.clone()]
        });
    }
    let card = |(page, number): (_, Ordinal), width| {
        let mut card = picture(page, width);
        card.paragraph(0.0, &format!("{number}) {}", page.text), PAGE_TEXT);
        card
    };
    let all = |width| {
        lesson
            .pages
            .iter()
            .zip(Ordinal::all())
            .map(|page| card(page, width))
            .collect()
    };
    cards::lesson([width, narrowest], &lesson.name, &lesson.lesson, all)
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
    // A killer's sums are legible from a side of 132 points.
    let mut side = if order.paper.is_small() { 136.0 } else { 160.0 };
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
