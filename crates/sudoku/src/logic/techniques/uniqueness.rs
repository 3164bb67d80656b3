//! Patterns that would give a puzzle a second solution. They hold even where some of a
//! rectangle's candidates are gone, since only the givens could stop the two digits from swapping.

use super::choose;
use crate::Digits;
use crate::logic::board::Board;
use crate::logic::cell_set::CellSet;
use crate::logic::{Candidate, Pattern, Rectangle, Step, Technique};
use itertools::iproduct;

/// Four empty cells in two rows, two columns and two boxes.
struct Corners<'a> {
    board: &'a Board,
    /// A cell with just the two digits, its neighbours, and the cell opposite.
    around: [usize; 4],
    cells: CellSet,
    digits: Digits,
    /// The corners with other candidates too.
    roof: CellSet,
}

fn all_corners(board: &Board) -> impl Iterator<Item = Corners<'_>> {
    board.cells_with(2).iter().flat_map(move |first| {
        let digits = board.candidates[first];
        let [row, column, box_index] = board.units_of(first);
        let fits =
            move |&cell: &usize| cell != first && !(board.candidates[cell] & digits).is_empty();
        let neighbours = iproduct!(
            board.open_in(row).iter().filter(fits),
            board.open_in(column).iter().filter(fits)
        );
        neighbours.filter_map(move |(beside, below)| {
            let around = [first, beside, below, beside + below - first];
            let in_two_boxes =
                (board.units_of(beside)[2] == box_index) != (board.units_of(below)[2] == box_index);
            let roof = around
                .into_iter()
                .filter(|&cell| !(board.candidates[cell] - digits).is_empty());
            (in_two_boxes && fits(&around[3])).then(|| Corners {
                board,
                around,
                cells: around.into_iter().collect(),
                digits,
                roof: roof.collect(),
            })
        })
    })
}

impl Corners<'_> {
    fn step(
        &self,
        technique: Technique,
        eliminations: Vec<Candidate>,
        way_out: Rectangle,
    ) -> Option<Step> {
        let [cells, roof] = [self.cells, self.roof].map(|cells| move || self.board.cells(cells));
        Step::removing(technique, eliminations, || Pattern::Rectangle {
            cells: cells(),
            digits: self.digits,
            roof: roof(),
            way_out,
        })
    }

    fn is_confined(&self, digit: u8, unit: usize) -> bool {
        let places = self.board.places_in(unit, digit);
        !places.is_empty() && places.is_within(self.cells)
    }

    fn unique_steps(&self, steps: &mut Vec<Step>) {
        let board = self.board;
        let roof = self.roof;
        let mut add = |eliminations, way_out| {
            steps.extend(self.step(Technique::UniqueRectangle, eliminations, way_out))
        };
        if roof.len() == 1 {
            return add(board.candidates_of(roof, self.digits), Rectangle::OneCorner);
        }
        let extras = board.candidates_in(roof) - self.digits;
        if let Some(extra) = extras.single() {
            add(board.seen_by_all(roof, extra), Rectangle::ExtraDigit(extra));
        }
        if roof.len() != 2 {
            return;
        }
        for unit in board.units_around(roof) {
            for digit in self
                .digits
                .iter()
                .filter(|&digit| self.is_confined(digit, unit))
            {
                add(
                    board.candidates_of(roof, self.digits - Digits::only(digit)),
                    Rectangle::Locked {
                        unit: board.unit(unit),
                        digit,
                    },
                );
            }
            let others: Vec<_> = (board.open_in(unit) - roof)
                .iter()
                .map(|cell| (cell, board.candidates[cell] | extras))
                .collect();
            for count in 1..others.len().min(6) {
                choose(
                    &others,
                    count,
                    &|digits: Digits| digits.len() <= count + 1,
                    &mut |helpers, digits| {
                        let helpers: CellSet = helpers.iter().copied().collect();
                        let targets = board.units_around(helpers | roof).flat_map(|unit| {
                            board.candidates_of(board.open_in(unit) - helpers - roof, digits)
                        });
                        if digits.len() == count + 1 && extras.len() >= 2 {
                            add(
                                targets.collect(),
                                Rectangle::Set {
                                    units: (board.units_around(helpers | roof))
                                        .map(|unit| board.unit(unit))
                                        .collect(),
                                    extras,
                                    helpers: board.cells(helpers),
                                    digits,
                                },
                            );
                        }
                    },
                );
            }
        }
        if board.units_around(roof).next().is_none() {
            let lines = || {
                roof.iter()
                    .flat_map(|cell| board.units_of(cell).into_iter().take(2))
            };
            for digit in self
                .digits
                .iter()
                .filter(|&digit| lines().all(|line| self.is_confined(digit, line)))
            {
                add(
                    board.candidates_of(roof, Digits::only(digit)),
                    Rectangle::Cross(digit),
                );
            }
        }
    }
}

pub(super) fn rectangles(board: &Board) -> Vec<Step> {
    let mut steps = Vec::new();
    all_corners(board).for_each(|corners| corners.unique_steps(&mut steps));
    steps
}

pub(super) fn hidden_rectangles(board: &Board) -> Vec<Step> {
    let mut steps = Vec::new();
    for corners in all_corners(board).filter(|corners| corners.roof.len() >= 2) {
        let [opposite, _, _, corner] = corners.around;
        let lines = &board.units_of(corner)[..2];
        for digit in corners
            .digits
            .iter()
            .filter(|&digit| lines.iter().all(|&line| corners.is_confined(digit, line)))
        {
            let eliminations =
                board.candidates_of(CellSet::of(corner), corners.digits - Digits::only(digit));
            let way_out = Rectangle::Hidden {
                corner: board.cell(corner),
                opposite: board.cell(opposite),
                digit,
            };
            steps.extend(corners.step(Technique::HiddenRectangle, eliminations, way_out));
        }
    }
    steps
}

/// Finds a BUG+1. A grid with two candidates in each cell, and two places for each in each unit,
/// has no solution or several. So the one candidate that prevents this is true.
pub(super) fn bug(board: &Board) -> Option<Step> {
    let [cell] = (board.open - board.cells_with(2))
        .exactly()
        .filter(|&[cell]| board.candidates[cell].len() == 3)?;
    let digit = board.candidates[cell].iter().find(|&digit| {
        let mut rest = board.clone();
        rest.eliminate(cell, digit);
        iproduct!(board.units(), board.all_digits())
            .all(|(unit, digit)| matches!(rest.places_in(unit, digit).len(), 0 | 2))
    })?;
    let eliminations = board.candidates_of(
        CellSet::of(cell),
        board.candidates[cell] - Digits::only(digit),
    );
    Step::removing(Technique::Bug, eliminations, || Pattern::Bug {
        cell: board.cell(cell),
        digit,
    })
}
