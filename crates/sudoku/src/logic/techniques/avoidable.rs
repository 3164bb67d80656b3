//! Rectangles that are partly filled in. Only a given could keep their two digits from swapping.

use crate::Digits;
use crate::logic::{Pattern, Step, Technique, board::Board, cell_set::CellSet};
use itertools::iproduct;

pub(super) fn find(board: &Board) -> Vec<Step> {
    let mut steps = Vec::new();
    let entered = |unit| board.unit_cells(unit) - board.open - board.givens;
    let free = |unit| board.unit_cells(unit) - board.givens;
    for corner in board.open.iter() {
        let [row, column, square] = board.units_of(corner);
        let beside_and_below = iproduct!(entered(row).iter(), free(column).iter());
        let below_and_beside = iproduct!(entered(column).iter(), board.open_in(row).iter());
        for (one, other) in beside_and_below
            .chain(below_and_beside)
            .filter(|&(_, other)| other != corner)
        {
            let opposite = one + other - corner;
            let in_two_boxes =
                (board.units_of(one)[2] == square) != (board.units_of(other)[2] == square);
            if in_two_boxes && !board.open.contains(opposite) && !board.givens.contains(opposite) {
                steps.extend(step(board, [corner, one, opposite, other]));
            }
        }
    }
    steps
}

/// Going round, `corner` is empty and the next two are entries.
fn step(board: &Board, around @ [corner, one, opposite, other]: [usize; 4]) -> Option<Step> {
    let [beside, across] = [one, opposite].map(|cell| Digits::only(board.digits[cell]));
    if (board.candidates[corner] & across).is_empty() || (board.possible(other) & beside).is_empty()
    {
        return None;
    }
    let extra = match board.open.contains(other) {
        true => Some(
            ((board.candidates[corner] - across) | (board.candidates[other] - beside)).single()?,
        ),
        false => None,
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
