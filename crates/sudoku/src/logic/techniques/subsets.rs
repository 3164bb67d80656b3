use super::choose;
use crate::Digits;
use crate::logic::{Pattern, Step, Technique, board::Board, cell_set::CellSet};

/// A set that lies in a line and a box clears both.
pub(super) fn naked(board: &Board, technique: Technique, size: usize) -> Vec<Step> {
    let mut steps = Vec::new();
    for unit in board.units() {
        let cells = board.open_in(unit).iter().map(|cell| (cell, board.candidates[cell]));
        let cells: Vec<(usize, Digits)> = cells.filter(|(_, digits)| digits.len() >= 2).collect();
        choose(&cells, size, &|digits: Digits| digits.len() <= size, &mut |cells, digits| {
            let cells: CellSet = cells.iter().copied().collect();
            let victims = |unit| board.candidates_of(board.open_in(unit) - cells, digits);
            let units = board
                .units_around(cells)
                .filter(|&unit| digits.len() == size && !victims(unit).is_empty());
            steps.extend(Step::removing(
                technique,
                units.clone().flat_map(victims).collect(),
                || Pattern::NakedSet {
                    units: units.map(|unit| board.unit(unit)).collect(),
                    cells: board.cells(cells),
                    digits,
                },
            ));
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
        let places = board.all_digits().map(|digit| (digit, board.places_in(unit, digit)));
        let places: Vec<(u8, CellSet)> = places.filter(|(_, cells)| cells.len() >= 2).collect();
        choose(&places, size, &|cells: CellSet| cells.len() <= size, &mut |digits, cells| {
            let digits: Digits = digits.iter().copied().collect();
            let eliminations = board.candidates_of(cells, Digits::all(board.size) - digits);
            let pattern =
                || Pattern::HiddenSet { unit: board.unit(unit), cells: board.cells(cells), digits };
            steps.extend(
                Step::removing(technique, eliminations, pattern).filter(|_| cells.len() == size),
            );
        });
    }
    steps
}
