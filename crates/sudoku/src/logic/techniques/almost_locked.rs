//! Almost locked sets (ALS), and the ALS-XZ rule. Such a set is n cells of one unit with n + 1
//! candidates, so it is locked once it loses any digit. A digit that two sets share is *restricted*
//! if only one of them can hold it. One restricted digit locks one of the two sets, and two lock
//! both.

use super::SizeLimit;
use super::combinations::each_group;
use crate::budget::Interrupt;
use crate::logic::board::Board;
use crate::logic::cell_set::CellSet;
use crate::logic::{AlmostLocked, Pattern, Step, Technique};
use crate::{Digits, Size};
use rustc_hash::FxHashSet;

pub(super) struct Set {
    pub(super) cells: CellSet,
    pub(super) size: usize,
    pub(super) digits: Digits,
    /// For each digit, its places outside the set that see all its places inside.
    pub(super) seeing: [CellSet; 17],
}

pub(super) fn described(board: &Board, cells: CellSet) -> AlmostLocked {
    AlmostLocked {
        cells: board.cells(cells),
        digits: board.candidates_in(cells),
    }
}

/// Lists the board's almost locked sets, the smallest first.
pub(super) fn sets(board: &Board) -> Vec<Set> {
    // Larger grids have too many large sets, and nobody would see one.
    let largest = if board.size > Size::Nine { 3 } else { 8 };
    let mut found = Vec::new();
    for unit in board.units().filter(|&unit| board.open_count(unit) > 1) {
        let largest = largest.min(board.open_count(unit) - 1);
        let may_grow = |digits: Digits| digits.len() <= largest + 1;
        each_group(board, board.open_in(unit), largest, may_grow, |group| {
            if group.digits.len() == group.size + 1 {
                found.push((group.size, group.cells(), group.digits));
            }
        });
    }
    found.sort_unstable_by_key(|&(size, cells, _)| (size, cells));
    found.dedup();
    let set = |(size, cells, digits): (usize, CellSet, Digits)| {
        let mut seeing = [CellSet::default(); 17];
        digits.iter().for_each(|digit| {
            seeing[usize::from(digit)] =
                board.common_peers(cells & board.places(digit)) & board.places(digit)
        });
        Set {
            cells,
            size,
            digits,
            seeing,
        }
    };
    found.into_iter().map(set).collect()
}

pub(super) fn find(board: &Board, limit: &mut SizeLimit, interrupt: Interrupt<'_>) -> Vec<Step> {
    let sets = sets(board);
    let mut steps = Vec::new();
    let mut results = FxHashSet::default();
    for (at, second) in interrupt.take_until_set(&sets).enumerate() {
        let room = limit.most().saturating_sub(second.size);
        let earlier = sets[..at].iter().take_while(|first| first.size <= room);
        for first in earlier.filter(|first| {
            (first.digits & second.digits).has_several() & !first.cells.meets(second.cells)
        }) {
            let shared = first.digits & second.digits;
            let is_restricted = |&digit: &u8| {
                (second.cells & board.places(digit)).is_within(first.seeing[usize::from(digit)])
            };
            let restricted: Digits = shared.iter().filter(is_restricted).collect();
            let targets = |digit: u8| {
                let [a, b] = [first, second].map(|set| set.seeing[usize::from(digit)]);
                match (restricted.len(), restricted.contains(digit)) {
                    (1, false) | (2, true) => a & b,
                    (2, false) => (a | b) - first.cells - second.cells,
                    _ => CellSet::default(),
                }
            };
            if restricted.is_empty() {
                continue;
            }
            let digits = first.digits | second.digits;
            let mut eliminations = Vec::new();
            for digit in digits.iter() {
                for cell in targets(digit).iter() {
                    eliminations.push(board.candidate(cell, digit));
                }
            }
            let size = first.size + second.size;
            if size > 2 && !eliminations.is_empty() && results.insert((size, eliminations.clone()))
            {
                limit.record(size);
                steps.extend(Step::removing(Technique::AlsXz, eliminations, || {
                    Pattern::AlmostLockedSets {
                        sets: [first, second].map(|set| described(board, set.cells)),
                        restricted,
                    }
                }));
            }
        }
    }
    steps
}
