//! Aligned pair and triple exclusion. A way to fill two or three *base* cells is impossible if it
//! takes every candidate from an *excluder*, which is a cell with few candidates that sees them
//! all. A candidate that occurs in no possible way is removed.
//!
//! Whatever one excluder alone removes is a naked set or a wing, and those come earlier on the scale.
//! So only bases with two excluders are tried.

use super::Finding;
use crate::logic::board::Board;
use crate::logic::cell_set::CellSet;
use crate::{Digits, Method};

pub(super) fn pair(board: &Board, changed: CellSet) -> Option<Finding> {
    let small = board.cells_with(2);
    // Each base cell has to take a digit from the excluder.
    pairs(board, small, |cell| {
        board.places_of_any(board.candidates[cell])
    })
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
    let twos = board.cells_with(2);
    let small = twos | board.cells_with(3);
    // An excluder with three candidates has to lose one to each base cell.
    let sharing = |cell: usize| twos | board.places_of_any(board.candidates[cell]);
    pairs(board, small, sharing).find_map(|([one, other], excluders)| {
        let mut left = small & (board.peers(one) | board.peers(other));
        if !has_changed([one, other], excluders, changed) {
            left = left & changed;
            if left.is_empty() {
                return None;
            }
        }
        let offered = board.candidates[one] | board.candidates[other];
        let mut once = CellSet::default();
        let mut twice = CellSet::default();
        for excluder in excluders.iter() {
            // The third cell can take only one digit from it.
            let beyond = board.candidates[excluder] - offered;
            if beyond.has_several() {
                continue;
            }
            let peers = board.peers(excluder);
            let thirds = beyond
                .single()
                .map_or(peers, |digit| peers & board.places(digit));
            twice = twice | once & thirds;
            once = once | thirds;
        }
        left = left & twice;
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

/// Yields each two empty cells that have at least two of the `small` cells as excluders in common,
/// with those. `fitting` narrows the excluders that a base cell can use.
fn pairs(
    board: &Board,
    small: CellSet,
    fitting: impl Fn(usize) -> CellSet,
) -> impl Iterator<Item = ([usize; 2], CellSet)> {
    let mut excluders_of = vec![CellSet::default(); board.size.cell_count()];
    let mut users_of = excluders_of.clone();
    let mut laters = board.open.iter();
    let mut later = 0;
    let mut earlier = CellSet::default().iter();
    std::iter::from_fn(move || {
        loop {
            if let Some(cell) = earlier.next() {
                return Some(([cell, later], excluders_of[cell] & excluders_of[later]));
            }
            later = laters.next()?;
            excluders_of[later] = small & board.peers(later) & fitting(later);
            let mut once = CellSet::default();
            let mut twice = CellSet::default();
            for excluder in excluders_of[later].iter() {
                twice = twice | once & users_of[excluder];
                once = once | users_of[excluder];
                users_of[excluder] = users_of[excluder] | CellSet::of(later);
            }
            earlier = twice.iter();
        }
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
    // Every set is written, and the count advances only past those that the base can empty. That
    // avoids a branch that the processor could not predict.
    let mut sets = [Digits::default(); 64];
    let mut count = 0;
    for cell in excluders.iter() {
        sets[count % 64] = board.candidates[cell];
        count += usize::from((board.candidates[cell] - offered).is_empty());
    }
    let sets = &sets[..count];
    if sets.len() < 2 {
        return None;
    }
    let used = used_digits(board, &base, sets);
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
