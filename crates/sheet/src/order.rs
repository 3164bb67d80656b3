//! What a teacher asks for, and how many puzzles that takes.

use crate::WORDS;
use hamle_coach::{Status, Words, say, sudoku::Voice};
use std::collections::HashSet;
use std::hash::Hash;

/// The size of the pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

/// What the sheets of every game have in common. Whatever is `None` suits the puzzles.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Order {
    /// Any text.
    pub title: Option<String>,
    /// The number of different sheets; one by default.
    pub pupils: Option<usize>,
    /// The puzzles on each sheet. By default one page of them, or an equal share of given ones.
    pub count: Option<usize>,
    /// One of [`Order::PER_PAGE`].
    pub per_page: Option<usize>,
    /// The size of the pages.
    pub paper: Paper,
    /// The language, and how Sudoku cells are named.
    pub voice: Voice,
    /// The same seed gives the same sheets.
    pub seed: u64,
}

/// Why no sheets were made.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Refusal {
    /// How the request ended.
    pub status: Status,
    /// The reason in words.
    pub text: String,
}

impl Refusal {
    /// A refusal with this ending and reason.
    pub fn new(status: Status, text: String) -> Self {
        Self { status, text }
    }
}

/// How the puzzles are dealt out.
#[derive(Clone, Copy)]
pub(crate) struct Deal {
    pub(crate) pupils: usize,
    pub(crate) count: usize,
    pub(crate) per_page: usize,
}

impl Deal {
    pub(crate) fn total(self) -> usize {
        self.pupils * self.count
    }
}

impl Order {
    /// The numbers of puzzles that a page can hold.
    pub const PER_PAGE: [usize; 4] = [1, 2, 4, 6];
    /// The most puzzles on all sheets together.
    pub const MOST_PUZZLES: usize = 3000;

    /// One sheet on A4.
    pub fn new(voice: Voice, seed: u64) -> Self {
        Self {
            title: None,
            pupils: None,
            count: None,
            per_page: None,
            paper: Paper::A4,
            voice,
            seed,
        }
    }

    pub(crate) fn words(&self) -> Words {
        WORDS.words(self.voice.language())
    }

    /// `given` is the number of puzzles at hand, if they are not generated.
    pub(crate) fn deal(
        &self,
        usual_per_page: usize,
        given: Option<usize>,
    ) -> Result<Deal, Refusal> {
        let pupils = self.pupils.unwrap_or(1);
        let per_page = self.per_page.unwrap_or(usual_per_page);
        let share = given
            .and_then(|given| given.checked_div(pupils))
            .map(|share| share.max(1));
        let count = self.count.or(share).unwrap_or(per_page);
        let total = pupils.saturating_mul(count);
        if !(1..=Self::MOST_PUZZLES).contains(&total) || !Self::PER_PAGE.contains(&per_page) {
            let text = say!(self.words(), "out-of-range", most = Self::MOST_PUZZLES);
            return Err(Refusal {
                status: Status::Invalid,
                text,
            });
        }
        match given {
            Some(given) if given < total => Err(self.too_few(given, total)),
            // Fewer puzzles than a page holds may as well be larger.
            _ => Ok(Deal {
                pupils,
                count,
                per_page: self
                    .per_page
                    .unwrap_or(per_page.min(count + count % 2 * usize::from(count > 1))),
            }),
        }
    }

    pub(crate) fn too_few(&self, found: usize, needed: usize) -> Refusal {
        Refusal {
            status: Status::No,
            text: say!(self.words(), "too-few", found = found, needed = needed),
        }
    }

    /// Deals out given puzzles without their repeats, and says what is left out.
    pub(crate) fn deal_given<T: Clone + Eq + Hash>(
        &self,
        given: &[T],
        usual_per_page: usize,
        warnings: &mut Vec<String>,
    ) -> Result<(Deal, Vec<T>), Refusal> {
        let mut seen = HashSet::new();
        let mut distinct: Vec<T> = given
            .iter()
            .filter(|&puzzle| seen.insert(puzzle))
            .cloned()
            .collect();
        let deal = self.deal(usual_per_page, Some(distinct.len()))?;
        for (id, count) in [
            ("repeats-dropped", given.len() - distinct.len()),
            ("left-over", distinct.len() - deal.total()),
        ] {
            warnings.extend((count > 0).then(|| say!(self.words(), id, count = count)));
        }
        distinct.truncate(deal.total());
        Ok((deal, distinct))
    }

    /// Fills a deal with distinct puzzles. `make` gets the place on the sheet, and the number of
    /// repeats that it has just given.
    pub(crate) fn fill<T: Clone + Eq + Hash>(
        &self,
        deal: Deal,
        mut make: impl FnMut(usize, u64) -> Result<T, Refusal>,
    ) -> Result<Vec<T>, Refusal> {
        const MOST_REPEATS: u64 = 2000;
        let mut seen = HashSet::new();
        let mut puzzles = Vec::new();
        let mut repeats = 0;
        while puzzles.len() < deal.total() {
            let puzzle = make(puzzles.len() % deal.count, repeats)?;
            repeats = if seen.insert(puzzle.clone()) {
                0
            } else {
                repeats + 1
            };
            match repeats {
                0 => puzzles.push(puzzle),
                MOST_REPEATS => return Err(self.too_few(puzzles.len(), deal.total())),
                _ => {}
            }
        }
        Ok(puzzles)
    }
}
