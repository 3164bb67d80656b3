//! How many puzzles an order takes, and who gets which.

use crate::engines::Engines;
use crate::order::{Layout, Order};
use crate::refusal::{Reason, Refusal, time_ran_out};
use hamle_coach::{Ordinal, say};
use std::collections::HashSet;
use std::hash::Hash;

const IN_A_BOOK: usize = 200;
const FEWEST_IN_A_CONTEST: usize = 6;
/// Up to this many puzzles, a key has room to explain each.
const MOST_EXPLAINED: usize = 12;

/// What suits the puzzles of a game, unless the order says otherwise.
#[derive(Clone, Copy)]
pub(crate) struct Needs {
    /// The puzzles that fit a page of A4.
    pub(crate) per_page: usize,
    /// The number of kinds of puzzle. A contest has two of each.
    pub(crate) kinds: usize,
    pub(crate) has_lesson: bool,
}

/// How many sheets and puzzles an order comes to.
#[derive(Clone, Copy)]
pub(crate) struct Deal {
    pub(crate) pupils: usize,
    /// The different sheets: one for each pupil, or one for all.
    pub(crate) sets: usize,
    pub(crate) count: usize,
    pub(crate) per_page: usize,
}

impl Deal {
    pub(crate) fn total(self) -> usize {
        self.sets * self.count
    }

    /// The place of each puzzle on its sheet, sheet by sheet.
    pub(crate) fn places(self) -> impl Iterator<Item = usize> {
        (0..self.count).cycle()
    }
}

impl Order {
    pub(crate) fn explains(&self, deal: Deal) -> bool {
        self.layout != Layout::Book && deal.total() <= MOST_EXPLAINED
    }

    /// `given` is the number of puzzles at hand, if they are not generated.
    pub(crate) fn deal(&self, needs: Needs, given: Option<usize>) -> Result<Deal, Refusal> {
        let pupils = if self.layout == Layout::Book {
            1
        } else {
            self.pupils.unwrap_or(1)
        };
        let is_shared = self.same || self.layout != Layout::Worksheet;
        let sets = if is_shared { pupils.min(1) } else { pupils };
        let per_page = self.per_page.unwrap_or(match needs.per_page {
            roomy @ 4.. if self.paper.is_small() => roomy - 2,
            usual => usual,
        });
        let share = given.and_then(|given| given.checked_div(sets));
        let usual_count = match (self.layout, self.points.len()) {
            (Layout::Book, _) => IN_A_BOOK,
            (Layout::Contest, 0 | 1) => FEWEST_IN_A_CONTEST.max(2 * needs.kinds),
            (Layout::Contest, listed) => listed,
            // A fair sheet has every kind, on as many pages as that takes.
            _ if self.is_fair => needs.kinds.div_ceil(per_page.max(1)).max(1) * per_page,
            _ => per_page,
        };
        let count = self
            .count
            .or(share.map(|share| share.max(1)))
            .unwrap_or(usual_count);
        let is_handout = count == 0 && needs.has_lesson && self.layout == Layout::Worksheet;
        let printed = pupils.saturating_mul(if is_handout { 1 } else { count });
        if !(1..=Self::MOST_PUZZLES).contains(&printed) || !Self::PER_PAGE.contains(&per_page) {
            let text = say!(self.words(), "out-of-range", most = Self::MOST_PUZZLES);
            return Err(Refusal::new(Reason::Invalid, text));
        }
        if let Some(given) = given.filter(|&given| given < sets * count) {
            return Err(self.too_few(given, sets * count));
        }
        let listed = self.points.len();
        if self.layout == Layout::Contest && listed > 1 && listed != count {
            let text = say!(
                self.words(),
                "points-misfit",
                listed = listed,
                count = count
            );
            return Err(Refusal::new(Reason::Invalid, text));
        }
        // Fewer puzzles than a page holds may as well be larger.
        let enough = if count <= 1 {
            1
        } else {
            count.next_multiple_of(2)
        };
        Ok(Deal {
            pupils,
            sets,
            count,
            per_page: self.per_page.unwrap_or(per_page.min(enough)),
        })
    }

    fn too_few(&self, found: usize, needed: usize) -> Refusal {
        let can_share = self.layout == Layout::Worksheet && !self.same && self.pupils > Some(1);
        let id = if can_share {
            "too-few-for-class"
        } else {
            "too-few"
        };
        Refusal::new(
            Reason::Impossible,
            say!(self.words(), id, found = found, needed = needed),
        )
    }

    /// Deals out given puzzles without their repeats, and says what is left out.
    pub(crate) fn deal_given<T: Clone + Eq + Hash>(
        &self,
        given: &[T],
        needs: Needs,
        warnings: &mut Vec<String>,
    ) -> Result<(Deal, Vec<T>), Refusal> {
        let mut seen = HashSet::new();
        let mut distinct: Vec<T> = given
            .iter()
            .filter(|&puzzle| seen.insert(puzzle))
            .cloned()
            .collect();
        let deal = self.deal(needs, Some(distinct.len()))?;
        let left_over = if self.has_unread_puzzles {
            "left-over-at-least"
        } else {
            "left-over"
        };
        for (id, count) in [
            ("repeats-dropped", given.len() - distinct.len()),
            (left_over, distinct.len() - deal.total()),
        ] {
            warnings.extend((count > 0).then(|| say!(self.words(), id, count = count)));
        }
        distinct.truncate(deal.total());
        Ok((deal, distinct))
    }

    /// Fills a deal with distinct puzzles. `make` gets the place on the sheet.
    pub(crate) fn fill<T: Clone + Eq + Hash>(
        &self,
        deal: Deal,
        engines: &dyn Engines,
        mut make: impl FnMut(usize) -> Result<T, Refusal>,
    ) -> Result<Vec<T>, Refusal> {
        const MOST_REPEATS: u64 = 2000;
        let mut seen = HashSet::new();
        let mut puzzles = Vec::new();
        let mut repeats = 0;
        while puzzles.len() < deal.total() {
            if engines.is_over() {
                return Err(time_ran_out(Ordinal::at(puzzles.len()), self.words()));
            }
            let puzzle = make(puzzles.len() % deal.count)?;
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
