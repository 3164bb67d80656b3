//! Cells where a line meets a box, with helpers in each. If no digit of the core is in both groups
//! of helpers, and the digits are just as many as the cells, every one of them is used.

use super::choose;
use crate::budget::Interrupt;
use crate::logic::{Pattern, Step, Technique, board::Board, cell_set::CellSet};
use crate::{Digits, Size};
use itertools::{Itertools, iproduct};

pub(super) fn find(board: &Board, interrupt: Interrupt<'_>) -> Vec<Step> {
    let mut steps = Vec::new();
    for (line, square) in interrupt.cuts(iproduct!(board.lines(), board.boxes())) {
        let shared = board.open_in(line) & board.open_in(square);
        for core in (2..=shared.len().min(4))
            .flat_map(|count| shared.iter().combinations(count))
            .map(CellSet::from_iter)
        {
            let own = board.candidates_in(core);
            if own.len() < core.len() + 2 {
                continue;
            }
            let [in_line, in_box] =
                [line, square].map(|unit| helpers(board, board.open_in(unit) - core, own));
            for (&(a, a_digits), &(b, b_digits)) in iproduct!(&in_line, &in_box) {
                let digit_count = own.len() + (a_digits - own).len() + (b_digits - own).len();
                if a.meets(b)
                    || !(a_digits & b_digits & own).is_empty()
                    || digit_count != (core | a | b).len()
                {
                    continue;
                }
                let digits = [a_digits | (own - b_digits), b_digits | (own - a_digits)];
                let victims = |unit, helpers, digits| {
                    board.candidates_of(board.open_in(unit) - core - helpers, digits)
                };
                let eliminations =
                    [victims(line, a, digits[0]), victims(square, b, digits[1])].concat();
                steps.extend(Step::removing(Technique::SueDeCoq, eliminations, || {
                    Pattern::SueDeCoq {
                        core: board.cells(core),
                        units: [line, square].map(|unit| board.unit(unit)),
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
