//! What a game hands to the layouts.

use crate::block::Block;
use crate::booklet::Booklet;
use crate::deal::Deal;
use crate::exercise::Exercise;
use crate::layouts::Job;
use crate::order::{Layout, Order, Refusal};
use crate::page::Frame;
use crate::typed::fit_to_print;
use hamle_coach::{Allowance, say};

const LONGEST_TITLE: usize = 400;

/// Its blocks are as wide as the order's [`Frame`].
#[derive(Default)]
pub(crate) struct Content {
    pub(crate) usual_title: String,
    pub(crate) rules: String,
    pub(crate) lesson: Vec<Block>,
    /// For a contest or a book: each kind's rule, with a solved example.
    pub(crate) examples: Vec<Block>,
    /// What heads each worksheet, and the same filled in for the key.
    pub(crate) warm_up: Option<[Block; 2]>,
    /// Sheet by sheet.
    pub(crate) exercises: Vec<Box<dyn Exercise>>,
    pub(crate) most_columns: usize,
    /// How to read the key's table.
    pub(crate) marking: String,
    /// The least that a solution needs. Without it, the table says all.
    pub(crate) answer_width: Option<f32>,
    pub(crate) is_generated: bool,
    pub(crate) warnings: Vec<String>,
}

impl Content {
    pub(crate) fn lay_out(
        mut self,
        order: &Order,
        deal: Deal,
        allowance: &Allowance,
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
            allowance,
        };
        match order.layout {
            Layout::Worksheet => job.worksheets(),
            Layout::Contest => job.contest(),
            Layout::Book => job.book(),
        }
    }

    /// What makes these puzzles again. The code comes from the puzzles, so only their own key has the same.
    fn source(&self, order: &Order, deal: Deal) -> String {
        let version = concat!("hamle ", env!("CARGO_PKG_VERSION"));
        if self.exercises.is_empty() {
            return version.to_owned();
        }
        let identities: Vec<String> = self.exercises.iter().map(|own| own.identity()).collect();
        let checksum =
            crc32fast::hash(format!("{} {}", deal.count, identities.join(" ")).as_bytes());
        let seed = if self.is_generated {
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
            return self.usual_title.clone();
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
