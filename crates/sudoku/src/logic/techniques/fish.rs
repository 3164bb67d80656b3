//! Fish: the X-Wing, the swordfish and the jellyfish. If in n base lines a digit fits only n
//! crossing cover lines, it can be removed from the rest of the covers. Places in the bases outside
//! the covers are *fins*, and then only cells that see all the fins lose the digit.

use super::{InUnit, choose};
use crate::Digits;
use crate::budget::Interrupt;
use crate::logic::board::Board;
use crate::logic::cell_set::CellSet;
use crate::logic::{Pattern, Step, Technique};
use itertools::{Itertools, iproduct};

pub(super) fn plain(board: &Board, technique: Technique, size: usize, digits: Digits) -> Vec<Step> {
    find(board, technique, size, 0, digits, Interrupt::default())
}

/// Fins share a box with a cover, so they reach only so many more lines.
pub(super) fn finned(
    board: &Board,
    technique: Technique,
    size: usize,
    interrupt: Interrupt<'_>,
) -> Vec<Step> {
    find(
        board,
        technique,
        size,
        board.size.box_width() - 1,
        Digits::all(board.size),
        interrupt,
    )
}

fn find(
    board: &Board,
    technique: Technique,
    size: usize,
    extra_lines: usize,
    digits: Digits,
    interrupt: Interrupt<'_>,
) -> Vec<Step> {
    let mut steps = Vec::new();
    let directions = [
        (board.rows(), board.columns()),
        (board.columns(), board.rows()),
    ];
    let digits = board.all_digits().filter(|&digit| digits.contains(digit));
    for (digit, (parallel, crossing)) in interrupt.take_until_set(iproduct!(digits, directions)) {
        // A line's spots are the numbers of the lines that cross it.
        let fits = |crossings: Digits| crossings.has_at_most(size + extra_lines);
        let lines: InUnit<(usize, Digits)> = parallel
            .clone()
            .map(|line| (line, board.spots(line, digit)))
            .filter(|&(_, crossings)| crossings.has_several() && fits(crossings))
            .collect();
        choose(&lines, size, &fits, &mut |bases, crossings| {
            let is_shared =
                |line| !bases.contains(&line) && !(board.spots(line, digit) & crossings).is_empty();
            if (crossings.len() > size) == (extra_lines > 0) && parallel.clone().any(is_shared) {
                let covers = crossings
                    .iter()
                    .map(|number| crossing.start + usize::from(number) - 1)
                    .combinations(size);
                steps.extend(
                    covers.filter_map(|covers| step(board, technique, digit, bases, &covers)),
                );
            }
        });
    }
    steps
}

fn step(
    board: &Board,
    technique: Technique,
    digit: u8,
    bases: &[usize],
    covers: &[usize],
) -> Option<Step> {
    let places = |lines: &[usize]| {
        lines.iter().fold(CellSet::default(), |all, &line| {
            all | board.places_in(line, digit)
        })
    };
    let in_bases = places(bases);
    let in_covers = places(covers);
    let fins = in_bases - in_covers;
    if bases
        .iter()
        .any(|&base| !in_covers.meets(board.unit_cells(base)))
    {
        return None;
    }
    let targets = (in_covers - in_bases) & board.common_peers(fins);
    let units = |lines: &[usize]| lines.iter().map(|&line| board.unit(line)).collect();
    Step::removing(
        technique,
        board.candidates_of(targets, Digits::only(digit)),
        || Pattern::Fish {
            digit,
            bases: units(bases),
            covers: units(covers),
            cells: board.cells(in_bases - fins),
            fins: board.cells(fins),
        },
    )
}
