//! The Bivalue Universal Grave (BUG). A grid with two candidates in each cell, and two places for
//! each candidate in each unit, has no solution or several. So in a puzzle with one solution, one
//! of the *extra* candidates that keep it from being such a grid is true.

use super::Finding;
use crate::logic::board::Board;
use crate::logic::cell_set::CellSet;
use crate::logic::techniques::{InUnit, choose};
use crate::{Digits, Method};
use itertools::iproduct;

pub(super) fn find(board: &Board) -> Option<Finding> {
    if !board.is_unique {
        return None;
    }
    let cells = board.open - board.cells_with(2);
    // Every step below needs a cell that sees all the larger ones, or just one or two of them.
    if cells.len() > 2 && board.common_peers(cells).is_empty() {
        return None;
    }
    let rest = without_extras(board, cells)?;
    let kept = |cell: usize| rest.candidates[cell];
    let extras = cells.iter().fold(Digits::default(), |all, cell| {
        all | (board.candidates[cell] - kept(cell))
    });
    let removing = |value, cells: CellSet, digits: &dyn Fn(usize) -> Digits| {
        Finding::new(
            board,
            (value, Method::Bug),
            cells.iter().map(|cell| (cell, digits(cell))),
        )
    };
    if cells.len() == 1 {
        return removing(56, cells, &kept);
    }
    let common = board.common_peers(cells);
    let same_extra = || {
        if extras.has_several() {
            return None;
        }
        removing(57, common, &|_| extras)
    };
    let locked_digit = || {
        let [one, other] = cells
            .exactly()
            .filter(|&[a, b]| board.peers(a).contains(b))?;
        let locked = Digits::only(((kept(one) & kept(other)) - extras).single()?);
        removing(57, cells, &|cell| kept(cell) - locked)
    };
    let naked_set = |size: usize, unit: usize| {
        let others = board.open_in(unit) - cells;
        let items: InUnit<_> = others
            .iter()
            .map(|cell| (cell, board.candidates[cell]))
            .collect();
        let mut found = None;
        choose(
            &items,
            size - 1,
            &|set| (set | extras).has_at_most(size),
            &mut |helpers, set| {
                if found.is_none() && set.len() == size {
                    let targets = others - helpers.iter().copied().collect();
                    found = removing(56 + size as u8, targets, &|_| set);
                }
            },
        );
        found
    };
    let mut units = InUnit::<usize>::new();
    if extras.has_several() {
        units.extend(board.units_around(cells));
    }
    units.sort_by_key(|unit| !board.boxes().contains(unit));
    (same_extra().or_else(locked_digit))
        .or_else(|| iproduct!(2..=6, &units).find_map(|(size, &unit)| naked_set(size, unit)))
}

/// Removes the extra candidates, and returns the board if that leaves a BUG. A candidate is extra
/// if its digit has other than two places in a unit, and only that one is among the `larger_cells`.
fn without_extras(board: &Board, larger_cells: CellSet) -> Option<Board> {
    let is_paired = |board: &Board, (unit, digit)| matches!(board.spots(unit, digit).len(), 0 | 2);
    let mut extras = Vec::new();
    for (unit, digit) in iproduct!(board.units(), board.all_digits()) {
        if !is_paired(board, (unit, digit)) {
            let suspects = board.places_in(unit, digit) & larger_cells;
            if suspects.is_empty() {
                return None;
            }
            extras.extend(suspects.exactly().map(|[cell]| (cell, digit)));
        }
    }
    let mut rest = board.clone();
    extras
        .into_iter()
        .for_each(|(cell, digit)| rest.eliminate(cell, digit));
    let is_all_twos = rest.cells_with(2) == rest.open
        && iproduct!(board.units(), board.all_digits())
            .all(|constraint| is_paired(&rest, constraint));
    is_all_twos.then_some(rest)
}
