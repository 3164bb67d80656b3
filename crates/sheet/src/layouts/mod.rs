//! The same content as worksheets, as a contest's booklet, or as a book.

mod book;
mod contest;
mod key;
mod worksheet;

use crate::block::{BODY, Block, HEADING};
use crate::booklet::Booklet;
use crate::content::Content;
use crate::deal::Deal;
use crate::engines::Engines;
use crate::exercise::{Exercise, Numbered, Slots};
use crate::order::{Layout, Order};
use crate::page::{Flow, Frame};
use crate::refusal::{Reason, Refusal};
use crate::typed::fit_to_print;
use hamle_coach::{Ordinal, Words, say};

const LONGEST_TITLE: usize = 400;
/// The space between blocks.
const GAP: f32 = 14.0;

/// An order with its content, ready to be laid out.
struct Job<'a> {
    order: &'a Order,
    content: &'a Content,
    deal: Deal,
    frame: Frame,
    words: Words,
    title: String,
    /// The version, the seed and the code.
    source: String,
    engines: &'a dyn Engines,
}

impl Job<'_> {
    /// Thousands of puzzles take seconds to lay out, so this is asked for each page or solution.
    fn check_time(&self) -> Result<(), Refusal> {
        if self.engines.is_over() {
            return Err(Refusal::new(
                Reason::Unfinished,
                say!(self.words, "layout-stopped"),
            ));
        }
        Ok(())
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
        let job = Job {
            title: self.title(order),
            source: self.source(order, deal),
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
        }
    }

    /// The footer, which says how to make these puzzles again. Its code is a checksum of the puzzles, so a
    /// teacher can tell which key belongs to which sheets.
    fn source(&self, order: &Order, deal: Deal) -> String {
        let version = concat!("hamle ", env!("CARGO_PKG_VERSION"));
        if self.exercises.is_empty() {
            return version.to_owned();
        }
        let identities: Vec<String> = self
            .exercises
            .iter()
            .map(|exercise| exercise.identity())
            .collect();
        let checksum =
            crc32fast::hash(format!("{} {}", deal.count, identities.join(" ")).as_bytes());
        let seed = if self.set.is_some() {
            format!(" --seed {}", order.seed)
        } else {
            String::new()
        };
        let code = format!("{:05X}", checksum >> 12);
        let set = say!(
            order.words(),
            "set",
            pupils = deal.sets,
            count = deal.count,
            code = code
        );
        format!("{version}{seed} · {set}")
    }

    fn title(&mut self, order: &Order) -> String {
        let words: Vec<&str> = order
            .title
            .iter()
            .flat_map(|title| title.split_whitespace())
            .collect();
        if words.is_empty() {
            return order
                .unit
                .map_or(self.usual_title.clone(), |unit| order.title_of(unit));
        }
        fit_to_print(
            &words.join(" "),
            "title",
            LONGEST_TITLE,
            order.words(),
            &mut self.warnings,
        )
    }
}
