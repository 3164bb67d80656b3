//! Placing singles without keeping their evidence, for callers that only need to get further.
//! Each function places what it meets in one pass, and says whether that was anything.

use super::board::Board;
use crate::Digits;

impl Board {
    pub(super) fn fill_full_houses(&mut self) -> bool {
        let before = self.open;
        for unit in self.units() {
            if self.open_count(unit) == 1
                && let Some([cell]) = self.open_in(unit).exactly()
                && let Some(digit) = self.candidates[cell].single()
            {
                self.place(cell, digit);
            }
        }
        self.open != before
    }

    pub(super) fn fill_hidden_singles(&mut self, units: impl Iterator<Item = usize>) -> bool {
        let before = self.open;
        for unit in units {
            let mut once = Digits::default();
            let mut twice = Digits::default();
            for &cell in self.members(unit) {
                let candidates = self.candidates[usize::from(cell)];
                twice = twice | once & candidates;
                once = once | candidates;
            }
            for digit in (once - twice).iter() {
                self.at_spots(unit, self.spots(unit, digit))
                    .for_each(|cell| self.place(cell, digit));
            }
        }
        self.open != before
    }

    pub(super) fn fill_naked_singles(&mut self) -> bool {
        let before = self.open;
        for cell in before.iter() {
            if let Some(digit) = self.candidates[cell].single() {
                self.place(cell, digit);
            }
        }
        self.open != before
    }

    /// Places singles of every kind until none is left.
    pub(crate) fn fill_singles(&mut self) {
        while self.fill_naked_singles() || self.fill_hidden_singles(self.units()) {}
    }
}
