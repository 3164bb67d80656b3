//! The XY-Wing, the XYZ-Wing and the W-Wing.

use crate::Digits;
use crate::logic::board::Board;
use crate::logic::cell_set::CellSet;
use crate::logic::{Pattern, Step, Technique};
use arrayvec::ArrayVec;
use itertools::Itertools;

/// The XY-Wing has a pivot of two candidates, and the XYZ-Wing one of three.
pub(super) fn with_pivot(board: &Board, technique: Technique, pivot_size: usize) -> Vec<Step> {
    let pairs = board.cells_with(2);
    let step = |pivot: usize, (one, other): (usize, usize)| {
        let [digits, first_digits, second_digits] =
            [pivot, one, other].map(|cell| board.candidates[cell]);
        let digit = (first_digits & second_digits)
            .single()
            .filter(|&digit| first_digits | second_digits == digits | Digits::only(digit))?;
        let pincer = |cell: usize| {
            Some(board.candidate(
                cell,
                (board.candidates[cell] - Digits::only(digit)).single()?,
            ))
        };
        let pincers = [pincer(one)?, pincer(other)?];
        let eliminations = board.seen_by_all(
            CellSet::from_iter([pivot, one, other]) & board.places(digit),
            digit,
        );
        Step::removing(technique, eliminations, || Pattern::Wing {
            pivot: board.cell(pivot),
            digits,
            pincers,
            digit,
        })
    };
    let mut steps = Vec::new();
    for pivot in board.cells_with(pivot_size).iter() {
        let pivot_digits = board.candidates[pivot];
        let fits =
            |&cell: &usize| (board.candidates[cell] - pivot_digits).has_at_most(3 - pivot_size);
        let near: ArrayVec<usize, 256> = (board.peers(pivot) & pairs).iter().filter(fits).collect();
        for (at, &one) in near.iter().enumerate() {
            steps.extend(
                near[at + 1..]
                    .iter()
                    .filter_map(|&other| step(pivot, (one, other))),
            );
        }
    }
    steps
}

pub(super) fn w_wings(board: &Board) -> Vec<Step> {
    let step = |ends: [usize; 2], linking: u8| {
        let digit = (board.candidates[ends[0]] - Digits::only(linking)).single()?;
        let mut bridges = board
            .pairs(linking)
            .flat_map(|(unit, [a, b])| [(unit, [a, b]), (unit, [b, a])]);
        let joins = |bridge: &[usize; 2]| {
            (0..2)
                .all(|at| board.peers(ends[at]).contains(bridge[at]) && !ends.contains(&bridge[at]))
        };
        let (unit, bridge) = bridges.find(|(_, bridge)| joins(bridge))?;
        Step::removing(
            Technique::WWing,
            board.seen_by_all(CellSet::from_iter(ends), digit),
            || {
                let [ends, bridge] = [ends, bridge].map(|pair| pair.map(|cell| board.cell(cell)));
                Pattern::WWing {
                    ends,
                    digit,
                    linking,
                    unit: board.unit(unit),
                    bridge,
                }
            },
        )
    };
    let twins = board
        .cells_with(2)
        .iter()
        .tuple_combinations()
        .filter(|&(a, b)| {
            board.candidates[a] == board.candidates[b] && !board.peers(a).contains(b)
        });
    twins
        .flat_map(|(a, b)| {
            board.candidates[a]
                .iter()
                .filter_map(move |linking| step([a, b], linking))
        })
        .collect()
}
