//! Tracks which cells, units and digits have lost candidates. A pattern that a finder did not meet
//! last time can only have appeared among those, so it need not look anywhere else.

use super::board::Board;
use super::cell_set::CellSet;
use crate::Digits;

#[derive(Clone, Copy, Default)]
pub(super) struct DirtySet {
    pub(super) cells: CellSet,
    units: u64,
    pub(super) digits: Digits,
}

impl DirtySet {
    pub(super) const ALL: Self = Self {
        cells: CellSet::ALL,
        units: u64::MAX,
        digits: Digits::from_bits(u16::MAX),
    };

    /// Returns what `board` has lost since its candidates were `before`, and brings `before` up to
    /// date.
    pub(super) fn of_changes(board: &Board, before: &mut [Digits; 256]) -> Self {
        let mut dirty = Self::default();
        let now = &board.candidates[..board.size.cell_count()];
        for (cell, (before, &now)) in before.iter_mut().zip(now).enumerate() {
            if *before != now {
                dirty.cells.insert(cell);
                dirty.digits = dirty.digits | (std::mem::replace(before, now) - now);
                board
                    .units_through(cell)
                    .for_each(|unit| dirty.units |= 1 << unit);
            }
        }
        dirty
    }

    pub(super) fn widen(&mut self, other: &Self) {
        self.cells = self.cells | other.cells;
        self.units |= other.units;
        self.digits = self.digits | other.digits;
    }

    /// Keeps those of `units` that have changed.
    pub(super) fn among(&self, units: impl Iterator<Item = usize>) -> impl Iterator<Item = usize> {
        let dirty_units = self.units;
        units.filter(move |&unit| dirty_units >> unit & 1 == 1)
    }
}
