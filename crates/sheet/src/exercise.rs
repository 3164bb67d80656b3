//! A puzzle on paper, and a page of them.

use crate::block::{Block, SMALLEST_TEXT, at};
use hamle_coach::Ordinal;
use hamle_draw::{Colour, Paint, TextStyle};

const LABEL_HEIGHT: f32 = 19.0;
const COLUMN_GAP: f32 = 24.0;
const ROW_GAP: f32 = 14.0;

/// One puzzle of any game, as the layouts see it.
pub(crate) trait Exercise {
    /// A text that no other puzzle has, and that is the same in every language.
    fn identity(&self) -> String;
    /// A few words beside its number.
    fn caption(&self) -> String;
    /// The puzzle for the pupil, drawn to fit about this width and height.
    fn question(&self, width: f32, height: f32) -> Block;
    /// Its answer as a teacher checks it at a glance.
    fn mark(&self) -> String;
    /// Its solution for the key, and any others that are as good.
    fn answers(&self, width: f32) -> Vec<Block>;
    /// Where pupils get stuck on it, for the key of a course unit. `None` if its answers say that already.
    fn hard_step(&self) -> Option<String>;
    /// A sentence that explains the marks in those solutions, if they have any.
    fn legend(&self) -> Option<String>;
    /// What it is worth in a contest.
    fn points(&self) -> u64;
    /// The fewest presses, if a longer answer earns a part of the points in a contest.
    fn fewest_presses(&self) -> Option<usize> {
        None
    }
    /// The technique or the idea that it needs, by which the workbook tells who is stuck on what.
    fn topic(&self) -> String;
    /// The rank and the heading of its section in a book.
    fn section(&self) -> (usize, String);
}

/// `content` under its number, a caption, and a note at the right.
pub(crate) fn labelled(number: Ordinal, caption: &str, note: &str, content: &Block) -> Block {
    let mut block = Block::new(content.width);
    let style = TextStyle::sized(9.5).bold().centred();
    let tag = style.width(&number.to_string()) + 9.0;
    block
        .drawing
        .rectangle(at(0.0, 0.0), tag, 14.0, Paint::filled(Colour::BLACK));
    block.drawing.write(
        at(tag / 2.0, 7.0),
        number.to_string(),
        style.coloured(Colour::WHITE),
    );
    let start = tag + 6.0;
    let natural = TextStyle::sized(9.0).width(caption)
        + TextStyle::sized(9.0).bold().width(&format!("  {note}"));
    let fitting = 9.0 * (content.width - start) / natural;
    let mut style = TextStyle::sized(fitting.clamp(SMALLEST_TEXT, 9.0));
    let room = content.width - start - style.bold().width(&format!("  {note}"));
    match &style.wrap(caption, room)[..] {
        [first, second] if fitting < SMALLEST_TEXT => {
            block.drawing.write(at(start, 2.5), first, style);
            block
                .drawing
                .write(at(start, 2.5 + style.leading()), second, style);
        }
        _ => {
            style = TextStyle::sized(fitting.clamp(3.0, 9.0));
            block.drawing.write(at(start, 7.0), caption, style);
        }
    }
    if !note.is_empty() {
        let place = at(content.width, 7.0);
        block.drawing.write(place, note, style.bold().flush_right());
    }
    block.top = LABEL_HEIGHT;
    block.add(0.0, content);
    block
}

/// An exercise in its place on a sheet.
pub(crate) struct Numbered<'a> {
    pub(crate) exercise: &'a dyn Exercise,
    pub(crate) number: Ordinal,
    pub(crate) note: String,
}

/// The places for the puzzles of one page.
#[derive(Clone, Copy)]
pub(crate) struct Slots {
    columns: usize,
    page_width: f32,
    width: f32,
    height: f32,
}

impl Slots {
    /// Divides a page into `count` slots, with the number of columns that gives the largest squares.
    pub(crate) fn new(count: usize, most_columns: usize, width: f32, height: f32) -> Self {
        let in_columns = |columns: usize| Self {
            columns,
            page_width: width,
            width: (width + COLUMN_GAP) / columns as f32 - COLUMN_GAP,
            height: (height + ROW_GAP) / (count / columns) as f32 - ROW_GAP - LABEL_HEIGHT - 0.1,
        };
        (1..=most_columns)
            .filter(|&columns| count.is_multiple_of(columns))
            .map(in_columns)
            .max_by_key(|slots| slots.square() as i32)
            .unwrap_or_else(|| in_columns(1))
    }

    /// The side of the largest square in each.
    pub(crate) fn square(self) -> f32 {
        self.width.min(self.height)
    }

    pub(crate) fn fill(self, puzzles: &[Numbered<'_>]) -> Block {
        let mut page = Block::new(self.page_width);
        let mut bottom = 0.0;
        for (place, puzzle) in puzzles.iter().enumerate() {
            let question = puzzle.exercise.question(self.width, self.height.max(80.0));
            let block = labelled(
                puzzle.number,
                &puzzle.exercise.caption(),
                &puzzle.note,
                &question.within(self.height),
            );
            // The outer columns keep to the margins, unless that would leave a wide gap.
            let spare = self.width - block.width;
            let column = (place % self.columns) as f32;
            let shift = if self.columns > 1 && spare < 40.0 {
                column / (self.columns - 1) as f32
            } else {
                0.5
            };
            page.top = (place / self.columns) as f32 * (self.height + ROW_GAP + LABEL_HEIGHT);
            page.add(column * (self.width + COLUMN_GAP) + spare * shift, &block);
            bottom = page.top.max(bottom);
        }
        page.top = bottom;
        page
    }
}
