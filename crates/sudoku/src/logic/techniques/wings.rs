//! The XY-Wing, the XYZ-Wing and the W-Wing.

use crate::Digits;
use crate::logic::board::Board;
use crate::logic::cell_set::CellSet;
use crate::logic::{Pattern, Step, Technique};
use arrayvec::ArrayVec;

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
    let mut near = ArrayVec::<usize, 256>::new();
    for pivot in board.cells_with(pivot_size).iter() {
        let pivot_digits = board.candidates[pivot];
        let near_pairs = board.peers(pivot) & pairs;
        let mut once = CellSet::default();
        let mut twice = CellSet::default();
        for places in pivot_digits.iter().map(|digit| board.places(digit)) {
            twice = twice | once & places;
            once = once | places;
        }
        // A pincer has one digit of a pivot with two, and both its digits in a pivot with three.
        let fitting = if pivot_size == 2 { once - twice } else { twice };
        near.clear();
        near.extend((near_pairs & fitting).iter());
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
        if !(board.peers(ends[0]) & board.peers(ends[1])).meets(board.places(digit)) {
            return None;
        }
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
    let pairs = board.cells_with(2);
    let twins = pairs.iter().flat_map(|a| {
        let holders = board.candidates[a].iter().map(|digit| board.places(digit));
        let twins = holders.fold(pairs - board.peers(a), |twins, places| twins & places);
        twins.iter().filter(move |&b| b > a).map(move |b| (a, b))
    });
    twins
        .flat_map(|(a, b)| {
            board.candidates[a]
                .iter()
                .filter_map(move |linking| step([a, b], linking))
        })
        .collect()
}
