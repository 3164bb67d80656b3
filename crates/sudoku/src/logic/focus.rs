//! Where to look for a pattern again. One that a finder did not meet can only appear where a
//! candidate has gone since.

use super::{board::Board, cell_set::CellSet};
use crate::Digits;

#[derive(Clone, Copy, Default)]
pub(super) struct Focus {
    pub(super) cells: CellSet,
    units: u64,
    pub(super) digits: Digits,
}

impl Focus {
    pub(super) const ALL: Self = Self {
        cells: CellSet::ALL,
        units: u64::MAX,
        digits: Digits::from_bits(u16::MAX),
    };

    /// What `board` has lost since it had the candidates `before`, which are brought up to date.
    pub(super) fn of_changes(board: &Board, before: &mut [Digits; 256]) -> Self {
        let mut focus = Self::default();
        let now = &board.candidates[..board.size.cell_count()];
        for (cell, (before, &now)) in before.iter_mut().zip(now).enumerate() {
            if *before != now {
                focus.cells.insert(cell);
                focus.digits = focus.digits | (std::mem::replace(before, now) - now);
                board
                    .units_through(cell)
                    .for_each(|unit| focus.units |= 1 << unit);
            }
        }
        focus
    }

    pub(super) fn widen(&mut self, other: &Self) {
        self.cells = self.cells | other.cells;
        self.units |= other.units;
        self.digits = self.digits | other.digits;
    }

    pub(super) fn among(&self, units: impl Iterator<Item = usize>) -> impl Iterator<Item = usize> {
        let own = self.units;
        units.filter(move |&unit| own >> unit & 1 == 1)
    }
}
