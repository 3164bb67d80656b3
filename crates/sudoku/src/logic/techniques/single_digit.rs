//! Short patterns in one digit, built on lines where it has just two places.

use crate::logic::board::Board;
use crate::logic::cell_set::CellSet;
use crate::logic::{Pattern, Step, Technique};
use itertools::{Itertools, iproduct};

fn both_ways((unit, [a, b]): (usize, [usize; 2])) -> [(usize, [usize; 2]); 2] {
    [(unit, [a, b]), (unit, [b, a])]
}

fn lines_with_two_places(board: &Board, digit: u8) -> Vec<(usize, [usize; 2])> {
    board
        .pairs(digit)
        .filter(|(unit, _)| board.lines().contains(unit))
        .collect()
}

/// Skyscrapers join two parallel lines through a crossing line, and kites a row and a column
/// through a box. One of the two far ends holds the digit.
pub(super) fn two_lines(board: &Board, technique: Technique) -> Vec<Step> {
    let mut steps = Vec::new();
    for digit in board.all_digits() {
        for (first, second) in lines_with_two_places(board, digit)
            .into_iter()
            .tuple_combinations()
        {
            for ((one, [a, b]), (other, [c, d])) in iproduct!(both_ways(first), both_ways(second)) {
                let share = |x: usize, y: usize, kind: usize| {
                    board.units_of(x)[kind] == board.units_of(y)[kind]
                };
                let [is_row, other_is_row] = [one, other].map(|line| board.rows().contains(&line));
                let crossing = usize::from(is_row);
                let fits = match technique {
                    Technique::Skyscraper => {
                        is_row == other_is_row && share(b, c, crossing) && !share(a, d, crossing)
                    }
                    _ => {
                        is_row != other_is_row
                            && share(b, c, 2)
                            && !share(a, b, 2)
                            && !share(c, d, 2)
                            && b != c
                    }
                };
                if !fits {
                    continue;
                }
                let eliminations = board.seen_by_all(CellSet::from_iter([a, d]), digit);
                steps.extend(Step::removing(technique, eliminations, || Pattern::Chain {
                    nodes: [a, b, c, d].map(|cell| board.candidate(cell, digit)).into(),
                    reasons: vec![Some(board.unit(one)), Some(board.unit(other))],
                }));
            }
        }
    }
    steps
}

pub(super) fn empty_rectangles(board: &Board) -> Vec<Step> {
    let mut steps = Vec::new();
    for digit in board.all_digits() {
        let pairs: Vec<_> = lines_with_two_places(board, digit)
            .into_iter()
            .flat_map(both_ways)
            .collect();
        for (box_index, hinge) in board.boxes().flat_map(|box_index| {
            board
                .unit_cells(box_index)
                .iter()
                .map(move |cell| (box_index, cell))
        }) {
            let cells = board.places_in(box_index, digit);
            let [row, column, _] = board.units_of(hinge);
            let within = |lines: &[usize]| {
                lines
                    .iter()
                    .fold(cells, |rest, &line| rest - board.unit_cells(line))
                    .is_empty()
            };
            if !within(&[row, column]) || within(&[row]) || within(&[column]) {
                continue;
            }
            for &(unit, [near, far]) in pairs
                .iter()
                .filter(|(unit, _)| !board.unit_cells(*unit).meets(board.unit_cells(box_index)))
            {
                // The pair's line crosses the first arm, and its far end is level with the victim.
                let (arms, level) = if board.columns().contains(&unit) {
                    ([row, column], 0)
                } else {
                    ([column, row], 1)
                };
                let targets = (board.places_in(arms[1], digit)
                    & board.unit_cells(board.units_of(far)[level]))
                    - board.unit_cells(box_index);
                if board.unit_cells(arms[0]).contains(near) {
                    let eliminations = targets
                        .iter()
                        .map(|cell| board.candidate(cell, digit))
                        .collect();
                    steps.extend(Step::removing(
                        Technique::EmptyRectangle,
                        eliminations,
                        || Pattern::EmptyRectangle {
                            digit,
                            square: board.unit(box_index),
                            cells: board.cells(cells),
                            arms: arms.map(|arm| board.unit(arm)),
                            unit: board.unit(unit),
                            pair: [near, far].map(|cell| board.cell(cell)),
                        },
                    ));
                }
            }
        }
    }
    steps
}

/// Adds a dual step for every two steps that share their central cells and remove different
/// candidates.
pub(super) fn with_duals(mut steps: Vec<Step>) -> Vec<Step> {
    let hinge = |step: &Step| {
        let mut cells = match &step.pattern {
            Pattern::Chain { nodes, .. } => nodes[1..3].iter().map(|node| node.cell).collect(),
            Pattern::EmptyRectangle { cells, pair, .. } => [&cells[..], pair].concat(),
            _ => Vec::new(),
        };
        cells.sort_unstable();
        (step.eliminations[0].digit, cells)
    };
    let pairs = steps.iter().tuple_combinations().filter(|(one, other)| {
        one.eliminations != other.eliminations && hinge(one) == hinge(other)
    });
    let dual = |(one, other): (&Step, &Step)| {
        let eliminations = [&one.eliminations[..], &other.eliminations].concat();
        Step::removing(one.technique, eliminations, || Pattern::Dual {
            halves: Box::new([one.clone(), other.clone()]),
        })
    };
    let duals: Vec<Step> = pairs.filter_map(dual).collect();
    steps.extend(duals);
    steps
}
