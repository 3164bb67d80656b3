//! Short patterns in one digit, built on lines where it has just two places.

use crate::logic::board::Board;
use crate::logic::cell_set::CellSet;
use crate::logic::{Pattern, Step, Technique};
use arrayvec::ArrayVec;
use itertools::Itertools;

fn both_ways((unit, [a, b]): (usize, [usize; 2])) -> [(usize, [usize; 2]); 2] {
    [(unit, [a, b]), (unit, [b, a])]
}

fn lines_with_two_places(board: &Board, digit: u8) -> ArrayVec<(usize, [usize; 2]), 32> {
    board
        .pairs(digit)
        .take_while(|(unit, _)| board.lines().contains(unit))
        .collect()
}

/// Skyscrapers join two parallel lines through a crossing line, and kites a row and a column
/// through a box. One of the two far ends holds the digit.
pub(super) fn two_lines(board: &Board, technique: Technique) -> Vec<Step> {
    let mut steps = Vec::new();
    for digit in board.all_digits() {
        let lines = lines_with_two_places(board, digit);
        let (rows, columns) =
            lines.split_at(lines.partition_point(|(line, _)| board.rows().contains(line)));
        let mut try_pair = |(one, first): (usize, [usize; 2]),
                            (other, second): (usize, [usize; 2])| {
            let share = |x: usize, y: usize, kind: usize| {
                board.units_of(x)[kind] == board.units_of(y)[kind]
            };
            let crossing = usize::from(board.rows().contains(&one));
            for [first_end, second_end] in [[0, 0], [0, 1], [1, 0], [1, 1]] {
                let [a, b] = [first[first_end], first[1 - first_end]];
                let [c, d] = [second[second_end], second[1 - second_end]];
                let fits = match technique {
                    Technique::Skyscraper => share(b, c, crossing) && !share(a, d, crossing),
                    _ => share(b, c, 2) && !share(a, b, 2) && !share(c, d, 2) && b != c,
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
        };
        for (at, &first) in lines.iter().enumerate() {
            let partners = match (technique, at < rows.len()) {
                (Technique::Skyscraper, true) => &rows[at + 1..],
                (Technique::Skyscraper, false) => &lines[at + 1..],
                (_, true) => columns,
                (_, false) => &[],
            };
            for &second in partners {
                try_pair(first, second);
            }
        }
    }
    steps
}

/// The boxes, each with those of its cells whose row and column share the digit's places there.
fn hinges(board: &Board, digit: u8) -> Vec<(usize, usize)> {
    let mut hinges = Vec::new();
    for box_index in board.boxes() {
        let cells = board.places_in(box_index, digit);
        if board
            .units_around(cells)
            .any(|unit| board.lines().contains(&unit))
            || cells.is_empty()
        {
            continue;
        }
        for hinge in board
            .members(box_index)
            .iter()
            .map(|&cell| usize::from(cell))
        {
            let [row, column, _] = board.units_of(hinge);
            if cells.is_within(board.unit_cells(row) | board.unit_cells(column)) {
                hinges.push((box_index, hinge));
            }
        }
    }
    hinges
}

pub(super) fn empty_rectangles(board: &Board) -> Vec<Step> {
    let mut steps = Vec::new();
    for digit in board.all_digits() {
        let lines = lines_with_two_places(board, digit);
        if lines.is_empty() {
            continue;
        }
        for (box_index, hinge) in hinges(board, digit) {
            let cells = board.places_in(box_index, digit);
            let [row, column, _] = board.units_of(hinge);
            let crossed = board.unit_cells(row) | board.unit_cells(column);
            let reached = crossed - board.unit_cells(box_index);
            let pairs = lines.iter().filter(|&&(unit, [one, other])| {
                (reached.contains(one) | reached.contains(other))
                    && !board.unit_cells(unit).meets(board.unit_cells(box_index))
            });
            for (unit, [near, far]) in pairs.copied().flat_map(both_ways) {
                // The pair's line crosses the first arm, and its far end is level with the victim.
                let (arms, level) = if board.columns().contains(&unit) {
                    ([row, column], 0)
                } else {
                    ([column, row], 1)
                };
                let targets = (board.places_in(arms[1], digit)
                    & board.unit_cells(board.units_of(far)[level]))
                    - board.unit_cells(box_index);
                if board.unit_cells(arms[0]).contains(near) && !targets.is_empty() {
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
