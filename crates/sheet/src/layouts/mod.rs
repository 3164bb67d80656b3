//! The same content as worksheets, as a contest's booklet, or as a book.

mod book;
mod contest;
mod key;
mod worksheet;

use crate::block::{BODY, Block, HEADING};
use crate::content::Content;
use crate::deal::Deal;
use crate::exercise::{Exercise, Numbered, Slots};
use crate::order::{Order, Refusal};
use crate::page::{Flow, Frame};
use hamle_coach::{Allowance, Ordinal, Status, Words, say};

/// Between blocks.
const GAP: f32 = 14.0;

pub(crate) struct Job<'a> {
    pub(crate) order: &'a Order,
    pub(crate) content: &'a Content,
    pub(crate) deal: Deal,
    pub(crate) frame: Frame,
    pub(crate) words: Words,
    pub(crate) title: String,
    /// The version, the seed and the code.
    pub(crate) source: String,
    pub(crate) allowance: &'a Allowance,
}

impl Job<'_> {
    /// Thousands of puzzles take seconds to lay out, so this is asked for each page or solution.
    fn check_time(&self) -> Result<(), Refusal> {
        if self.allowance.is_over() {
            return Err(Refusal::new(
                Status::Unproven,
                say!(self.words, "layout-stopped"),
            ));
        }
        Ok(())
    }

    /// The exercises of one sheet, with their numbers.
    fn set(&self, index: usize) -> impl Iterator<Item = (Ordinal, &dyn Exercise)> {
        let own = self.content.exercises.iter().skip(index * self.deal.count);
        Ordinal::first(self.deal.count).zip(own.map(Box::as_ref))
    }

    /// The same, each with the note that `note` gives for its number.
    fn numbered(&self, index: usize, note: impl Fn(Ordinal) -> String) -> Vec<Numbered<'_>> {
        let numbered = |(number, exercise)| Numbered {
            exercise,
            number,
            note: note(number),
        };
        self.set(index).map(numbered).collect()
    }

    fn slots(&self, height: f32) -> Slots {
        Slots::new(
            self.deal.per_page,
            self.content.most_columns,
            self.frame.width,
            height,
        )
    }

    /// Fills the rest of this page, and as many more as it takes.
    fn add_puzzles(&self, flow: &mut Flow, puzzles: &[Numbered<'_>]) -> Result<(), Refusal> {
        for on_page in puzzles.chunks(self.deal.per_page) {
            self.check_time()?;
            flow.add(self.slots(flow.room()).fill(on_page), 0.0);
            flow.turn();
        }
        Ok(())
    }

    fn heading(&self, id: &str) -> Block {
        Block::of_text(self.frame.width, &say!(self.words, id), HEADING)
    }

    /// The rules with their examples, and any lesson.
    fn add_rules(&self, flow: &mut Flow) {
        let mut first = self.heading("rules");
        first.top += 6.0;
        first.paragraph(0.0, &self.content.rules, BODY);
        let mut examples = self.content.examples.iter();
        if let Some(example) = examples.next() {
            first.top += GAP;
            first.add(0.0, example);
        }
        flow.add(first, GAP);
        flow.add_all(examples.as_slice(), GAP);
        flow.add_all(&self.content.lesson, GAP);
    }
}
