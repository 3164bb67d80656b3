//! Aligned pair and triple exclusion. A way to fill two or three *base* cells is impossible if it
//! takes every candidate from an *excluder*, which is a cell with few candidates that sees them
//! all. A candidate that occurs in no possible way is removed.

use super::Finding;
use crate::logic::board::Board;
use crate::logic::cell_set::CellSet;
use crate::{Digits, Method};

pub(super) fn pair(board: &Board, changed: CellSet) -> Option<Finding> {
    pairs(board, board.cells_with(2))
        .filter(|&(base, excluders)| has_changed(base, excluders, changed))
        .find_map(|(base, excluders)| {
            exclude(board, base, excluders, (62, Method::AlignedPairExclusion))
        })
}

fn has_changed<const N: usize>(base: [usize; N], excluders: CellSet, changed: CellSet) -> bool {
    excluders.meets(changed) || base.iter().any(|&cell| changed.contains(cell))
}

/// Finds an aligned triple exclusion. As on the scale, the third base cell has at most three
/// candidates itself, and sees one of the other two.
pub(super) fn triple(board: &Board, changed: CellSet) -> Option<Finding> {
    let small = board.cells_with(2) | board.cells_with(3);
    pairs(board, small).find_map(|([one, other], excluders)| {
        let mut left = small & (board.peers(one) | board.peers(other));
        if !has_changed([one, other], excluders, changed) {
            left = left & changed;
            if left.is_empty() {
                return None;
            }
        }
        let offered = board.candidates[one] | board.candidates[other];
        let [mut once, mut twice, mut promising] = [CellSet::default(); 3];
        for excluder in excluders.iter() {
            let peers = board.peers(excluder);
            twice = twice | once & peers;
            once = once | peers;
            // The third cell can take only one digit from it.
            let beyond = board.candidates[excluder] - offered;
            if !beyond.has_several() {
                promising = promising
                    | beyond
                        .single()
                        .map_or(peers, |digit| peers & board.places(digit));
            }
        }
        left = left & twice & promising;
        if left.is_empty() {
            return None;
        }
        left.remove(one);
        left.remove(other);
        for cell in [one, other] {
            let [row, column, box_index] = board.units_of(cell);
            for unit in [box_index, row, column] {
                let thirds = left & board.unit_cells(unit);
                left = left - thirds;
                let found = thirds.iter().find_map(|third| {
                    let excluders = excluders & board.peers(third);
                    let base = [one, other, third];
                    if !has_changed(base, excluders, changed) {
                        return None;
                    }
                    exclude(board, base, excluders, (75, Method::AlignedTripleExclusion))
                });
                if found.is_some() {
                    return found;
                }
            }
        }
        None
    })
}

/// Yields each two empty cells that see at least two `small` cells in common, with those cells.
fn pairs(board: &Board, small: CellSet) -> impl Iterator<Item = ([usize; 2], CellSet)> {
    board.open.iter().flat_map(move |later| {
        let mut once = CellSet::default();
        let mut twice = CellSet::default();
        let seen = small & board.peers(later);
        for peers in seen.iter().map(|excluder| board.peers(excluder)) {
            twice = twice | once & peers;
            once = once | peers;
        }
        let earlier = (twice & board.open)
            .iter()
            .take_while(move |&cell| cell < later);
        earlier.map(move |cell| ([cell, later], seen & board.peers(cell)))
    })
}

fn exclude<const N: usize>(
    board: &Board,
    base: [usize; N],
    excluders: CellSet,
    kind: (u8, Method),
) -> Option<Finding> {
    let offered = base
        .iter()
        .fold(Digits::default(), |all, &cell| all | board.candidates[cell]);
    let sets = excluders.iter().map(|cell| board.candidates[cell]);
    let sets: arrayvec::ArrayVec<Digits, 48> =
        sets.filter(|&set| (set - offered).is_empty()).collect();
    if sets.is_empty() {
        return None;
    }
    let used = used_digits(board, &base, &sets);
    let unused = |at: usize| (base[at], board.candidates[base[at]] - used[at]);
    if (0..N).all(|at| unused(at).1.is_empty()) {
        return None;
    }
    Finding::new(board, kind, (0..N).map(unused))
}

/// Returns the digits that each of the two or three base cells has in the ways that remain
/// possible. `sets` are the candidates of the excluders.
fn used_digits(board: &Board, base: &[usize], sets: &[Digits]) -> [Digits; 3] {
    let none = Digits::default();
    let all = [0, 1, 2].map(|at| base.get(at).map_or(none, |&cell| board.candidates[cell]));
    let options = |at: usize, chosen: [Digits; 2]| {
        let taken = chosen[0] | chosen[1];
        let mut options = all[at];
        for earlier in 0..at {
            let is_peer = board.peers(base[earlier]).contains(base[at]);
            options = options - if is_peer { chosen[earlier] } else { none };
        }
        sets.iter()
            .map(|&set| set - taken)
            .fold(options, |options, left| {
                options - if left.has_several() { none } else { left }
            })
    };
    let mut used = [none; 3];
    for first in options(0, [none; 2]).iter().map(Digits::only) {
        let seconds = options(1, [first, none]);
        if base.len() == 2 && !seconds.is_empty() {
            used = [used[0] | first, used[1] | seconds, none];
            continue;
        }
        for second in seconds.iter().map(Digits::only) {
            let thirds = options(2, [first, second]);
            if !thirds.is_empty() {
                used = [used[0] | first, used[1] | second, used[2] | thirds];
                // The rest of this digit's ways can add nothing.
                if used[1..] == all[1..] {
                    break;
                }
            }
        }
    }
    used
}
