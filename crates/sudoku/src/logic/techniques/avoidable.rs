//! Avoidable rectangles, which are partly filled with the player's entries. If such a rectangle
//! ended with just two digits they could swap, since only a given prevents that.

use crate::Digits;
use crate::logic::board::Board;
use crate::logic::cell_set::CellSet;
use crate::logic::{Pattern, Step, Technique};
use itertools::iproduct;

pub(super) fn find(board: &Board) -> Vec<Step> {
    let mut steps = Vec::new();
    let entered = |unit| board.unit_cells(unit) - board.open - board.givens;
    let free = |unit| board.unit_cells(unit) - board.givens;
    for corner in board.open.iter() {
        let [row, column, box_index] = board.units_of(corner);
        let beside_and_below = iproduct!(entered(row).iter(), free(column).iter());
        let below_and_beside = iproduct!(entered(column).iter(), board.open_in(row).iter());
        for (one, other) in beside_and_below
            .chain(below_and_beside)
            .filter(|&(_, other)| other != corner)
        {
            let opposite = one + other - corner;
            let in_two_boxes =
                (board.units_of(one)[2] == box_index) != (board.units_of(other)[2] == box_index);
            if in_two_boxes && !board.open.contains(opposite) && !board.givens.contains(opposite) {
                steps.extend(step(board, [corner, one, opposite, other]));
            }
        }
    }
    steps
}

/// Takes the four corners in order around the rectangle. The first is empty, and the next two are
/// entries.
fn step(board: &Board, around @ [corner, one, opposite, other]: [usize; 4]) -> Option<Step> {
    let [beside, across] = [one, opposite].map(|cell| Digits::only(board.digits[cell]));
    if (board.candidates[corner] & across).is_empty() || (board.possible(other) & beside).is_empty()
    {
        return None;
    }
    let extra = if board.open.contains(other) {
        let extras = (board.candidates[corner] - across) | (board.candidates[other] - beside);
        Some(extras.single()?)
    } else {
        None
    };
    let eliminations = match extra {
        Some(digit) => board.seen_by_all(CellSet::from_iter([corner, other]), digit),
        None => board.candidates_of(CellSet::of(corner), across),
    };
    Step::removing(Technique::AvoidableRectangle, eliminations, || {
        Pattern::Avoidable {
            cells: board.cells(around.into_iter().collect()),
            digits: beside | across,
            open: board.cells(CellSet::from_iter(around) & board.open),
            extra,
        }
    })
}
