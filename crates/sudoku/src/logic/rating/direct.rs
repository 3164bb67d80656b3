//! Patterns as a solver without pencil marks uses them: only where they at once show a hidden
//! single. That digit is placed, and the pattern's eliminations are forgotten.

use crate::budget::Interrupt;
use crate::logic::board::Board;
use crate::logic::{Pattern, Technique, techniques};

/// Places the singles that pointing or claiming uncovers, in units of the same kind as the
/// pattern's source.
pub(super) fn intersections(board: &mut Board, technique: Technique) -> bool {
    let mut singles = Vec::new();
    for step in techniques::instances(board, technique, Interrupt::default()) {
        let Pattern::Intersection {
            digit,
            source,
            target,
            ..
        } = step.pattern
        else {
            continue;
        };
        let kind = board.size.unit_index(source) / board.size.side();
        let target = board.unit_cells(board.size.unit_index(target));
        for cell in step
            .eliminations
            .iter()
            .filter_map(|gone| board.size.index_of(gone.cell))
        {
            let left = board.places_in(board.units_of(cell)[kind], digit) - target;
            singles.extend(left.exactly().map(|[cell]| (cell, digit)));
        }
    }
    place(board, singles)
}

/// Places the singles that a hidden set uncovers in its own unit.
pub(super) fn hidden_sets(board: &mut Board, size: usize) -> bool {
    let mut singles = Vec::new();
    for unit in board.units() {
        techniques::hidden_sets(board, unit, size, |_, spots| {
            for digit in board.all_digits() {
                let left = board.spots(unit, digit) - spots;
                if !left.has_several() {
                    singles.extend(board.at_spots(unit, left).map(|cell| (cell, digit)));
                }
            }
        });
    }
    place(board, singles)
}

fn place(board: &mut Board, singles: Vec<(usize, u8)>) -> bool {
    singles
        .iter()
        .for_each(|&(cell, digit)| board.place(cell, digit));
    !singles.is_empty()
}
