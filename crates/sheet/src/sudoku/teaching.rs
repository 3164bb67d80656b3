//! A technique's lesson, and a solved example of each kind of puzzle.

use super::grid::Picture;
use super::task::Task;
use crate::block::{Block, at};
use crate::cards;
use crate::engines::Engines;
use crate::order::{Layout, Order};
use crate::page::Frame;
use crate::refusal::Refusal;
use hamle_coach::sudoku::{self, Figure, Lesson, LessonPage, Topic};
use hamle_coach::{Ordinal, say};
use hamle_draw::TextStyle;
use hamle_sudoku::{Generated, Level, Size, Variant, Wish};

const PAGE_TEXT: TextStyle = TextStyle::sized(9.0);
/// Four cards of this width fit across a page.
const SMALL_CARD: f32 = 115.0;

/// The lessons of the order's unit, or else those on these topics. Their examples have this size.
pub(super) fn lessons(order: &Order, topics: &[Topic], size: Size) -> Vec<Block> {
    let topics = order
        .unit
        .map_or(topics.to_vec(), |unit| unit.topics().collect());
    let narrowest = match size {
        Size::Four => SMALL_CARD,
        // A unit's one lesson has a page of its own, and so room for large pictures.
        Size::Nine if order.unit.is_some() && topics.len() == 1 => cards::WIDE,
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

/// A card for each page of the example, as narrow as leaves its pencil marks legible. A lone page, or one that
/// needs a large picture, has its words beside it if the paper is wide enough.
fn blocks_of(lesson: &Lesson, [width, narrowest]: [f32; 2]) -> Vec<Block> {
    const PICTURES_BESIDE: [f32; 2] = [250.0, 375.0];
    const NARROWEST_TEXT: f32 = 120.0;
    let picture = |page: &LessonPage, width: f32| {
        let drawing = lesson.drawing_of(page, width);
        let mut block = Block::new(width);
        block.drawing.place(&drawing, at(0.0, 0.0), width);
        (_, block.top) = drawing.size();
        block
    };
    let is_legible = |width: f32| {
        lesson
            .pages
            .iter()
            .all(|page| picture(page, width).is_legible())
    };
    let [usual, large] = PICTURES_BESIDE;
    let in_columns = [narrowest, cards::WIDE]
        .into_iter()
        .find(|&least| is_legible(cards::columns(width, least).1));
    let is_beside =
        width >= large + NARROWEST_TEXT && (lesson.pages.len() == 1 || in_columns.is_none());
    let card = |(page, number): (&LessonPage, Ordinal), width: f32| {
        let text = match lesson.pages.len() {
            1 => page.text.clone(),
            _ => format!("{number}) {}", page.text),
        };
        if is_beside {
            let picture = picture(page, if is_legible(usual) { usual } else { large });
            let text = Block::of_text(width - picture.width - 10.0, &text, PAGE_TEXT);
            return Block::row(width, 10.0, &[picture, text]);
        }
        let mut card = picture(page, width);
        card.paragraph(0.0, &text, PAGE_TEXT);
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
    let narrowest = in_columns.filter(|_| !is_beside).unwrap_or(width);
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
