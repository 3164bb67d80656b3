//! Naked and hidden pairs, triples and quads.

use super::combinations::choose_sets;
use crate::Digits;
use crate::logic::board::Board;
use crate::logic::cell_set::CellSet;
use crate::logic::dirty_set::DirtySet;
use crate::logic::{Pattern, Step, Technique};

/// Finds naked sets. One that lies in both a line and a box removes its digits from both.
pub(super) fn naked(
    board: &Board,
    technique: Technique,
    size: usize,
    dirty: &DirtySet,
) -> Vec<Step> {
    let mut steps = Vec::new();
    for unit in dirty.among(board.units()) {
        let mut by_spot = [Digits::default(); 16];
        for (candidates, &cell) in by_spot.iter_mut().zip(board.members(unit)) {
            *candidates = board.candidates[usize::from(cell)];
        }
        choose_sets(&by_spot, size, size, |spots, digits| {
            let cells: CellSet = board.at_spots(unit, spots).collect();
            let others = board.places_of_any(digits) - cells;
            let units = board
                .units_around(cells)
                .filter(|&unit| others.meets(board.unit_cells(unit)));
            let reach = units
                .clone()
                .fold(CellSet::default(), |all, unit| all | board.unit_cells(unit));
            if reach.is_empty() || digits.len() != size {
                return;
            }
            let eliminations = board.candidates_of(others & reach, digits);
            steps.extend(Step::removing(technique, eliminations, || {
                Pattern::NakedSet {
                    units: units.map(|unit| board.unit(unit)).collect(),
                    cells: board.cells(cells),
                    digits,
                }
            }));
        });
    }
    steps
}

pub(super) fn hidden(
    board: &Board,
    technique: Technique,
    size: usize,
    units: impl Iterator<Item = usize>,
) -> Vec<Step> {
    let mut steps = Vec::new();
    for unit in units {
        hidden_sets(board, unit, size, |digits, spots| {
            let cells: CellSet = board.at_spots(unit, spots).collect();
            let others = board.candidates_in(cells) - digits;
            if others.is_empty() {
                return;
            }
            let eliminations = board.candidates_of(cells, others);
            steps.extend(Step::removing(technique, eliminations, || {
                Pattern::HiddenSet {
                    unit: board.unit(unit),
                    cells: board.cells(cells),
                    digits,
                }
            }));
        });
    }
    steps
}

/// Visits each `size` digits that fit only as many spots of a unit, with those spots.
pub(in crate::logic) fn hidden_sets(
    board: &Board,
    unit: usize,
    size: usize,
    mut visit: impl FnMut(Digits, Digits),
) {
    let by_digit = board.spots_by_digit(unit);
    choose_sets(by_digit, size, size, |digits, spots| {
        if spots.len() == size {
            visit(digits, spots);
        }
    });
}
