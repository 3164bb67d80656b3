//! Naked and hidden pairs, triples and quads.

use super::{InUnit, choose};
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
        let cells = board.members(unit).iter().map(|&cell| usize::from(cell));
        let cells: InUnit<(usize, Digits)> = cells
            .map(|cell| (cell, board.candidates[cell]))
            .filter(|(_, digits)| digits.has_several() && digits.has_at_most(size))
            .collect();
        choose(
            &cells,
            size,
            &|digits: Digits| digits.has_at_most(size),
            &mut |cells, digits| {
                let cells: CellSet = cells.iter().copied().collect();
                let targets = |unit| board.candidates_of(board.open_in(unit) - cells, digits);
                let units = board
                    .units_around(cells)
                    .filter(|&unit| digits.len() == size && !targets(unit).is_empty());
                steps.extend(Step::removing(
                    technique,
                    units.clone().flat_map(targets).collect(),
                    || Pattern::NakedSet {
                        units: units.map(|unit| board.unit(unit)).collect(),
                        cells: board.cells(cells),
                        digits,
                    },
                ));
            },
        );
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
            let eliminations = board.candidates_of(cells, Digits::all(board.size) - digits);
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
    let spots: InUnit<(u8, Digits)> = board
        .all_digits()
        .map(|digit| (digit, board.spots(unit, digit)))
        .filter(|(_, spots)| spots.has_several() && spots.has_at_most(size))
        .collect();
    choose(
        &spots,
        size,
        &|spots: Digits| spots.has_at_most(size),
        &mut |digits, spots| {
            if spots.len() == size {
                visit(digits.iter().copied().collect(), spots);
            }
        },
    );
}
