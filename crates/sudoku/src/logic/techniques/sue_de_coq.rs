//! Sue de Coq. Its *core* is some cells where a line meets a box, and it has a group of helper
//! cells in each of the two. If no digit of the core is in both groups, and there are just as many
//! digits as cells, then every digit is used.

use super::choose;
use crate::budget::Interrupt;
use crate::logic::board::Board;
use crate::logic::cell_set::CellSet;
use crate::logic::{Pattern, Step, Technique};
use crate::{Digits, Size};
use itertools::{Itertools, iproduct};

pub(super) fn find(board: &Board, interrupt: Interrupt<'_>) -> Vec<Step> {
    let mut steps = Vec::new();
    for (line, box_index) in interrupt.take_until_set(iproduct!(board.lines(), board.boxes())) {
        let shared = board.open_in(line) & board.open_in(box_index);
        for core in (2..=shared.len().min(4))
            .flat_map(|count| shared.iter().combinations(count))
            .map(CellSet::from_iter)
        {
            let core_digits = board.candidates_in(core);
            if core_digits.len() < core.len() + 2 {
                continue;
            }
            let [in_line, in_box] = [line, box_index]
                .map(|unit| helpers(board, board.open_in(unit) - core, core_digits));
            for (&(a, a_digits), &(b, b_digits)) in iproduct!(&in_line, &in_box) {
                let digit_count = core_digits.len()
                    + (a_digits - core_digits).len()
                    + (b_digits - core_digits).len();
                if a.meets(b)
                    || !(a_digits & b_digits & core_digits).is_empty()
                    || digit_count != (core | a | b).len()
                {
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
    }
    steps
}

/// Groups that bring in fewer new digits than cells.
fn helpers(board: &Board, cells: CellSet, core_digits: Digits) -> Vec<(CellSet, Digits)> {
    let largest = if board.size > Size::Nine { 2 } else { 5 };
    let cells: Vec<(usize, Digits)> = cells
        .iter()
        .map(|cell| (cell, board.candidates[cell]))
        .collect();
    let mut groups = Vec::new();
    for count in 1..=largest {
        let fits = |digits: Digits| {
            (digits - core_digits).len() < count && !(core_digits - digits).is_empty()
        };
        choose(&cells, count, &fits, &mut |cells, digits| {
            groups.push((cells.iter().copied().collect(), digits))
        });
    }
    groups
}
