//! Almost locked sets (ALS), and the ALS-XZ rule. Such a set is n cells of one unit with n + 1
//! candidates, so it is locked once it loses any digit. A digit that two sets share is *restricted*
//! if only one of them can hold it. One restricted digit locks one of the two sets, and two lock
//! both.

use super::choose;
use crate::budget::Interrupt;
use crate::logic::board::Board;
use crate::logic::cell_set::CellSet;
use crate::logic::{AlmostLocked, Pattern, Step, Technique};
use crate::{Digits, Size};
use std::collections::{BTreeMap, HashSet};

pub(super) struct Set {
    pub(super) cells: CellSet,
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
    let mut found = BTreeMap::new();
    for unit in board.units() {
        let cells: Vec<(usize, Digits)> = board
            .open_in(unit)
            .iter()
            .map(|cell| (cell, board.candidates[cell]))
            .collect();
        for count in 1..cells.len().min(largest + 1) {
            choose(
                &cells,
                count,
                &|digits: Digits| digits.len() <= count + 1,
                &mut |cells, digits| {
                    if digits.len() == count + 1 {
                        found.insert((count, cells.iter().copied().collect::<CellSet>()), digits);
                    }
                },
            );
        }
    }
    let set = |((_, cells), digits): ((usize, CellSet), Digits)| {
        let mut seeing = [CellSet::default(); 17];
        digits.iter().for_each(|digit| {
            seeing[usize::from(digit)] =
                board.common_peers(cells & board.places(digit)) & board.places(digit)
        });
        Set {
            cells,
            digits,
            seeing,
        }
    };
    found.into_iter().map(set).collect()
}

pub(super) fn find(board: &Board, interrupt: Interrupt<'_>) -> Vec<Step> {
    let sets = sets(board);
    let mut steps = Vec::new();
    let mut results = HashSet::new();
    for (at, second) in interrupt.take_until_set(&sets).enumerate() {
        for first in sets[..at].iter().filter(|first| {
            (first.digits & second.digits).len() >= 2 && !first.cells.meets(second.cells)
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
            let eliminations: Vec<_> = digits
                .iter()
                .flat_map(|digit| {
                    targets(digit)
                        .iter()
                        .map(move |cell| board.candidate(cell, digit))
                })
                .collect();
            let size = first.cells.len() + second.cells.len();
            if size > 2 && !eliminations.is_empty() && results.insert((size, eliminations.clone()))
            {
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
