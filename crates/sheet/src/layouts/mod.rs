//! The same content as worksheets, as a contest's booklet, or as a book.

mod book;
mod contest;
mod key;
mod marking;
mod worksheet;

use crate::block::{BODY, Block, HEADING};
use crate::booklet::Booklet;
use crate::content::Content;
use crate::deal::Deal;
use crate::engines::Engines;
use crate::exercise::{Exercise, Numbered, Slots};
use crate::imprint::{Contents, Imprint};
use crate::order::{Layout, Order};
use crate::page::{Flow, Frame};
use crate::refusal::{Reason, Refusal, check_time};
use hamle_coach::{Ordinal, Words, say};
use hamle_draw::Drawing;

/// The space between blocks.
pub(crate) const GAP: f32 = 14.0;
/// The height that a pupil's name takes over a lesson that stands alone.
pub(crate) const NAME_LINE: f32 = 17.0;

/// An order with its content, ready to be laid out.
struct Job<'a> {
    order: &'a Order,
    content: &'a Content,
    deal: Deal,
    frame: Frame,
    words: Words,
    imprint: Imprint,
    engines: &'a dyn Engines,
}

impl Job<'_> {
    fn check_time(&self) -> Result<(), Refusal> {
        check_time(self.engines, self.words)
    }

    /// The exercises of one sheet, with their numbers.
    fn set(&self, index: usize) -> impl Iterator<Item = (Ordinal, &dyn Exercise)> {
        let exercises = self.content.exercises.iter().skip(index * self.deal.count);
        Ordinal::first(self.deal.count).zip(exercises.map(Box::as_ref))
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

    fn slots(&self, per_page: usize, height: f32) -> Slots {
        Slots::new(
            per_page,
            self.content.most_columns,
            self.frame.width,
            height,
        )
    }

    /// Fills the rest of this page, and as many more as it takes.
    fn add_puzzles(
        &self,
        flow: &mut Flow,
        puzzles: &[Numbered<'_>],
        per_page: usize,
    ) -> Result<(), Refusal> {
        for on_page in puzzles.chunks(per_page) {
            self.check_time()?;
            flow.add(self.slots(per_page, flow.room()).fill(on_page), 0.0);
            flow.turn();
        }
        Ok(())
    }

    /// The pages of one pupil.
    fn pupils_pages(&self, bodies: &[Block], pupil: Ordinal) -> Vec<Drawing> {
        let Imprint {
            title, for_pupils, ..
        } = &self.imprint;
        self.frame
            .loose(bodies, title, for_pupils, self.imprint.name(pupil.index()))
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

impl Content {
    pub(crate) fn lay_out(
        mut self,
        order: &Order,
        deal: Deal,
        engines: &dyn Engines,
    ) -> Result<Booklet, Refusal> {
        if order.layout == Layout::Book {
            self.exercises
                .sort_by_cached_key(|exercise| exercise.section());
        }
        let contents = self.contents(order, deal);
        let job = Job {
            imprint: Imprint::new(order, &self.usual_title, contents, &mut self.warnings),
            frame: Frame::of(order),
            words: order.words(),
            content: &self,
            order,
            deal,
            engines,
        };
        match order.layout {
            Layout::Worksheet => job.worksheets(),
            Layout::Contest => job.contest(),
            Layout::Book => job.book(),
            Layout::Tournament => Err(Refusal::new(Reason::Invalid, say!(job.words, "only-nim"))),
        }
    }

    fn contents(&self, order: &Order, deal: Deal) -> Option<Contents> {
        if self.exercises.is_empty() {
            return None;
        }
        let identities: Vec<String> = self
            .exercises
            .iter()
            .map(|exercise| exercise.identity())
            .collect();
        Some(Contents {
            amount: say!(
                order.words(),
                "amount",
                pupils = deal.sets,
                count = deal.count
            ),
            identity: format!("{} {}", deal.count, identities.join(" ")),
            is_seeded: self.set.is_some(),
        })
    }
}
