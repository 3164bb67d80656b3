//! Sue de Coq. Its *core* is some cells where a line meets a box, and it has a group of helper
//! cells in each of the two. If no digit of the core is in both groups, and there are just as many
//! digits as cells, then every digit is used.

use super::combinations::each_group;
use crate::budget::Interrupt;
use crate::logic::board::Board;
use crate::logic::cell_set::CellSet;
use crate::logic::{Pattern, Step, Technique};
use crate::{Digits, Size};
use itertools::iproduct;

pub(super) fn find(board: &Board, interrupt: Interrupt<'_>) -> Vec<Step> {
    let mut steps = Vec::new();
    for line in interrupt.take_until_set(board.lines()) {
        for box_index in board.boxes() {
            let shared = board.open_in(line) & board.unit_cells(box_index);
            if shared.is_empty() {
                continue;
            }
            let mut cores = Vec::new();
            each_group(
                board,
                shared,
                4,
                |_| true,
                |core| {
                    if core.size >= 2 && core.digits.len() >= core.size + 2 {
                        cores.push(core.cells());
                    }
                },
            );
            cores.sort_by_key(|core| core.len());
            for core in cores {
                add_steps(board, core, [line, box_index], &mut steps);
            }
        }
    }
    steps
}

fn add_steps(board: &Board, core: CellSet, [line, box_index]: [usize; 2], steps: &mut Vec<Step>) {
    let core_digits = board.candidates_in(core);
    let in_line = helpers(board, board.open_in(line) - core, core_digits);
    if in_line.is_empty() {
        return;
    }
    let in_box = helpers(board, board.open_in(box_index) - core, core_digits);
    let disjoint =
        iproduct!(&in_line, &in_box).filter(|(a, b)| (a.2 & b.2 & core_digits).is_empty());
    for (&(a_size, a, a_digits), &(b_size, b, b_digits)) in disjoint {
        let digit_count =
            core_digits.len() + (a_digits - core_digits).len() + (b_digits - core_digits).len();
        if a.meets(b) || digit_count != core.len() + a_size + b_size {
            continue;
        }
        let digits = [
            a_digits | (core_digits - b_digits),
            b_digits | (core_digits - a_digits),
        ];
        let targets = |unit, helpers, digits| {
            board.candidates_of(board.open_in(unit) - core - helpers, digits)
        };
        let eliminations = [
            targets(line, a, digits[0]),
            targets(box_index, b, digits[1]),
        ]
        .concat();
        steps.extend(Step::removing(Technique::SueDeCoq, eliminations, || {
            Pattern::SueDeCoq {
                core: board.cells(core),
                units: [line, box_index].map(|unit| board.unit(unit)),
                helpers: [a, b].map(|cells| board.cells(cells)),
                digits,
            }
        }));
    }
}

/// Groups that bring in fewer new digits than cells, each with its size, the smallest first.
fn helpers(board: &Board, cells: CellSet, core_digits: Digits) -> Vec<(usize, CellSet, Digits)> {
    let largest = if board.size > Size::Nine { 2 } else { 5 };
    let leaves_some = |digits: Digits| !(core_digits - digits).is_empty();
    let mut groups = Vec::new();
    each_group(board, cells, largest, leaves_some, |group| {
        if leaves_some(group.digits) && (group.digits - core_digits).len() < group.size {
            groups.push((group.size, group.cells(), group.digits));
        }
    });
    groups.sort_by_key(|&(size, ..)| size);
    groups
}
