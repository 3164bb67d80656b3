//! Fish: the X-Wing, the swordfish and the jellyfish. If in n base lines a digit fits only n
//! crossing cover lines, it can be removed from the rest of the covers. Places in the bases outside
//! the covers are *fins*, and then only cells that see all the fins lose the digit.

use super::combinations::choose_sets;
use super::{InUnit, choose};
use crate::Digits;
use crate::budget::Interrupt;
use crate::logic::board::Board;
use crate::logic::cell_set::CellSet;
use crate::logic::{Pattern, Step, Technique};
use std::ops::Range;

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
    for digit in interrupt.take_until_set((digits & Digits::all(board.size)).iter()) {
        for (parallel, crossing) in [
            (board.rows(), board.columns()),
            (board.columns(), board.rows()),
        ] {
            // A line's spots are the numbers of the lines that cross it.
            let mut by_line = [Digits::default(); 16];
            for (spots, line) in by_line.iter_mut().zip(parallel.clone()) {
                *spots = board.spots(line, digit);
            }
            choose_sets(&by_line, size, size + extra_lines, |bases, crossings| {
                let mut elsewhere = Digits::default();
                for (number, &spots) in (1..).zip(&by_line) {
                    elsewhere = elsewhere
                        | if bases.contains(number) {
                            Digits::default()
                        } else {
                            spots
                        };
                }
                let is_finned = crossings.len() > size;
                if (elsewhere & crossings).is_empty()
                    || crossings.len() < size
                    || is_finned != (extra_lines > 0)
                {
                    return;
                }
                let bases = numbered(&parallel, bases);
                let crossings = numbered(&crossing, crossings);
                for covers in useful_covers(board, digit, &bases, &crossings) {
                    steps.extend(step(board, technique, digit, &bases, &covers));
                }
            });
        }
    }
    steps
}

/// The lines with these numbers, from 1.
fn numbered(lines: &Range<usize>, numbers: Digits) -> InUnit<usize> {
    numbers
        .iter()
        .map(|number| lines.start + usize::from(number) - 1)
        .collect()
}

fn places_along(board: &Board, digit: u8, lines: &[usize]) -> CellSet {
    let cells = lines.iter().map(|&line| board.unit_cells(line));
    cells.fold(CellSet::default(), |all, cells| all | cells) & board.places(digit)
}

/// The choices of covers among the `crossings` in which some place sees all the fins. The lines with
/// the fins are chosen and not the covers, since each of them leaves few such places.
fn useful_covers(
    board: &Board,
    digit: u8,
    bases: &[usize],
    crossings: &[usize],
) -> Vec<InUnit<usize>> {
    let in_bases = places_along(board, digit, bases);
    let targets = places_along(board, digit, crossings) - in_bases;
    let mut spared_by = InUnit::new();
    for &line in crossings {
        let cells = board.unit_cells(line);
        let spared = targets - (board.common_peers(in_bases & cells) - cells);
        if spared != targets {
            spared_by.push((line, spared));
        }
    }
    let mut choices = Vec::new();
    choose(
        &spared_by,
        crossings.len() - bases.len(),
        &|spared| spared != targets,
        &mut |finned, _| {
            let covers = crossings
                .iter()
                .copied()
                .filter(|line| !finned.contains(line));
            choices.push(covers.collect());
        },
    );
    // The earliest covers go with the latest fins.
    choices.reverse();
    choices
}

fn step(
    board: &Board,
    technique: Technique,
    digit: u8,
    bases: &[usize],
    covers: &[usize],
) -> Option<Step> {
    let in_bases = places_along(board, digit, bases);
    let in_covers = places_along(board, digit, covers);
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
