//! Colouring. The units in which a digit has two places link those places into two sides, of which
//! exactly one holds the digit.

use crate::Digits;
use crate::logic::board::Board;
use crate::logic::cell_set::CellSet;
use crate::logic::{Pattern, Step, Technique};
use itertools::iproduct;

pub(super) fn find(board: &Board) -> Vec<Step> {
    let mut steps = Vec::new();
    for digit in board.all_digits() {
        let mut pairs: Vec<[usize; 2]> = board.pairs(digit).map(|(_, pair)| pair).collect();
        while let Some(&[start, _]) = pairs.first() {
            let (sides, used) = colour_from(start, &mut pairs);
            if used.len() >= 2 {
                steps.extend(conclusions(board, digit, sides, &used));
            }
        }
    }
    steps
}

/// Takes the pairs that connect to `start` out of `pairs`. Returns the two sides, and the pairs
/// that coloured them.
fn colour_from(start: usize, pairs: &mut Vec<[usize; 2]>) -> ([CellSet; 2], Vec<[usize; 2]>) {
    let mut sides = [CellSet::of(start), CellSet::default()];
    let mut used = Vec::new();
    while let Some(at) = pairs.iter().position(|pair| {
        pair.iter()
            .any(|&cell| (sides[0] | sides[1]).contains(cell))
    }) {
        let pair = pairs.remove(at);
        if let Some([new]) = (CellSet::from_iter(pair) - sides[0] - sides[1]).exactly() {
            let side = usize::from(pair.iter().any(|&cell| sides[0].contains(cell)));
            sides[side] = sides[side] | CellSet::of(new);
            used.push(pair);
        }
    }
    (sides, used)
}

fn conclusions(
    board: &Board,
    digit: u8,
    [one, other]: [CellSet; 2],
    pairs: &[[usize; 2]],
) -> impl Iterator<Item = Step> {
    let step = |targets: CellSet, sides: [CellSet; 2], clash: Option<[usize; 2]>| {
        Step::removing(
            Technique::SimpleColors,
            board.candidates_of(targets, Digits::only(digit)),
            || Pattern::Colours {
                digit,
                sides: sides.map(|side| board.cells(side)),
                pairs: pairs
                    .iter()
                    .map(|pair| pair.map(|cell| board.cell(cell)))
                    .collect(),
                clash: clash.map(|pair| pair.map(|cell| board.cell(cell))),
            },
        )
    };
    let wrap = |sides: [CellSet; 2]| {
        let clash = sides[0]
            .iter()
            .find_map(|cell| Some([cell, (board.peers(cell) & sides[0]).iter().next()?]))?;
        step(sides[0], sides, Some(clash))
    };
    let trap = step(
        (board.peers_of_any(one) & board.peers_of_any(other)) - one - other,
        [one, other],
        None,
    );
    [wrap([one, other]), wrap([other, one]), trap]
        .into_iter()
        .flatten()
}

/// Two colourings of one digit, where a side of the first sees a side of the second.
pub(super) fn multiple(board: &Board) -> Vec<Step> {
    let mut steps = Vec::new();
    for digit in board.all_digits() {
        let mut pairs: Vec<[usize; 2]> = board.pairs(digit).map(|(_, pair)| pair).collect();
        let mut colourings = Vec::new();
        while let Some(&[start, _]) = pairs.first() {
            let ([one, other], used) = colour_from(start, &mut pairs);
            colourings.extend([([one, other], used.clone()), ([other, one], used)]);
        }
        let seen = |side: CellSet| board.peers_of_any(side);
        for (([a, b], first), ([c, d], second)) in iproduct!(&colourings, &colourings) {
            if first == second || !seen(*a).meets(*c) {
                continue;
            }
            let sees_both = seen(*a).meets(*d);
            let targets = if sees_both { *a } else { seen(*b) & seen(*d) };
            steps.extend(Step::removing(
                Technique::MultiColors,
                board.candidates_of(targets, Digits::only(digit)),
                || Pattern::TwoColourings {
                    digit,
                    sides: [a, b, c, d].map(|side| board.cells(*side)),
                    pairs: first
                        .iter()
                        .chain(second)
                        .map(|pair| pair.map(|cell| board.cell(cell)))
                        .collect(),
                    sees_both,
                },
            ));
        }
    }
    steps
}
