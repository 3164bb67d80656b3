//! The odd-even rule.

use crate::logic::board::Board;
use crate::logic::cell_set::CellSet;
use crate::logic::{Pattern, Step, Technique};
use crate::{Digits, Parity};
use itertools::iproduct;

const BOTH: [Parity; 2] = [Parity::Even, Parity::Odd];

/// Marked cells lose the digits of the other kind, box by box.
pub(super) fn strike(board: &Board) -> Vec<Step> {
    let step = |(unit, parity): (usize, Parity)| {
        let others = Digits::all(board.size) - parity.digits(board.size);
        let is_due = |&cell: &usize| {
            board.rules.parity_of(board.cell(cell)) == Some(parity)
                && !(board.candidates[cell] & others).is_empty()
        };
        let cells: CellSet = board.open_in(unit).iter().filter(is_due).collect();
        Step::removing(
            Technique::Parity,
            board.candidates_of(cells, others),
            || Pattern::Marked {
                parity,
                cells: board.cells(cells),
            },
        )
    };
    iproduct!(board.boxes(), BOTH).filter_map(step).collect()
}

/// Once a unit has as many cells that must be even as there are even digits, the others are odd.
pub(super) fn count(board: &Board) -> Vec<Step> {
    let step = |(unit, parity): (usize, Parity)| {
        let digits = parity.digits(board.size);
        let is_known = |&cell: &usize| (board.possible(cell) - digits).is_empty();
        let cells: CellSet = board.unit_cells(unit).iter().filter(is_known).collect();
        if cells.len() != digits.len() {
            return None;
        }
        let targets = board.open_in(unit) - cells;
        Step::removing(
            Technique::ParityCount,
            board.candidates_of(targets, digits),
            || Pattern::ParityCount {
                unit: board.unit(unit),
                parity,
                cells: board.cells(cells),
            },
        )
    };
    iproduct!(board.units(), BOTH).filter_map(step).collect()
}
