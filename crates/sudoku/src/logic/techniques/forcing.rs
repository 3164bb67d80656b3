//! Supposes a candidate and follows the singles, nearest first, until a dead end. Only the
//! placements that the dead end depends on are kept.
//!
//! The rating has a search like this in `rating/forest.rs`, which must count chains exactly as its scale
//! does and knows only the classic units. This one follows a variant's marks too, and looks for the
//! chain that is shortest to read.

use crate::Digits;
use crate::budget::Interrupt;
use crate::logic::board::Board;
use crate::logic::cell_set::CellSet;
use crate::logic::{Consequence, DeadEnd, Pattern, Step, Technique};
use std::collections::VecDeque;

/// A cell's candidates or a digit's places in a unit, of which one must be true.
#[derive(Clone, Copy)]
enum Choice {
    Cell(usize),
    Digit { unit: usize, digit: u8 },
}

impl Choice {
    fn options(self, board: &Board) -> impl Iterator<Item = (usize, u8)> {
        self.left(board).iter().map(move |number| match self {
            Self::Cell(cell) => (cell, number),
            Self::Digit { unit, digit } => {
                (board.members(unit)[usize::from(number) - 1].into(), digit)
            }
        })
    }

    /// The digits of the cell or the spots of the digit. It has none once the choice has been made.
    fn left(self, board: &Board) -> Digits {
        match self {
            Self::Cell(cell) => board.candidates[cell],
            Self::Digit { unit, digit } => board.spots(unit, digit),
        }
    }

    fn is_made(self, board: &Board) -> bool {
        match self {
            Self::Cell(cell) => !board.open.contains(cell),
            Self::Digit { unit, digit } => board.placed_cells(digit).meets(board.unit_cells(unit)),
        }
    }
}

/// A cell, its digit, and the choice that forced it.
type Placement = (usize, u8, Option<Choice>);

pub(super) fn find(board: &Board, interrupt: Interrupt<'_>) -> Vec<Step> {
    let step = |cell: usize, digit: u8| {
        let (placements, dead_end) = follow(board, cell, digit)?;
        let assumption = board.candidate(cell, digit);
        Step::removing(Technique::ForcingChain, vec![assumption], || {
            Pattern::Contradiction {
                assumption,
                consequences: needed(board, &placements, dead_end),
                dead_end: match dead_end {
                    Choice::Cell(cell) => DeadEnd::Cell(board.cell(cell)),
                    Choice::Digit { unit, digit } => DeadEnd::Digit(board.unit(unit), digit),
                },
            }
        })
    };
    interrupt
        .take_until_set(board.open.iter())
        .flat_map(|cell| {
            board.candidates[cell]
                .iter()
                .filter_map(move |digit| step(cell, digit))
        })
        .collect()
}

/// The candidates that a digit rules out beside its cell, under the consecutive rule.
fn barred(board: &Board, cell: usize, digit: u8) -> impl Iterator<Item = (usize, u8)> {
    let neighbours = board.map().neighbours.get(cell).into_iter().flatten();
    neighbours.flat_map(move |&(other, has_bar)| {
        let breaks = move |neighbour_digit: &u8| (neighbour_digit.abs_diff(digit) == 1) != has_bar;
        board.candidates[usize::from(other)]
            .iter()
            .filter(breaks)
            .map(move |neighbour_digit| (other.into(), neighbour_digit))
    })
}

fn follow(start: &Board, cell: usize, digit: u8) -> Option<(Vec<Placement>, Choice)> {
    let mut board = start.clone();
    let mut placements = Vec::new();
    let mut removed = Vec::new();
    let mut queue: VecDeque<Placement> = VecDeque::from([(cell, digit, None)]);
    while let Some(placement @ (cell, digit, _)) = queue.pop_front() {
        if !board.candidates[cell].contains(digit) {
            continue;
        }
        let rivals = board.candidates[cell];
        let peers = board.peers(cell) & board.places(digit);
        board.place(cell, digit);
        placements.push(placement);
        removed.clear();
        removed.extend(peers.iter().map(|peer| (peer, digit)));
        removed.extend(rivals.iter().map(|rival| (cell, rival)));
        let by_placing = removed.len();
        removed.extend(barred(&board, cell, digit));
        for &(cell, digit) in &removed[by_placing..] {
            board.eliminate(cell, digit);
        }
        let mut is_dead_end = |choice: Choice| {
            let left = choice.left(&board);
            if left.has_several() || choice.is_made(&board) {
                return false;
            }
            for (cell, digit) in choice.options(&board) {
                queue.push_back((cell, digit, Some(choice)));
            }
            left.is_empty()
        };
        for &(cell, digit) in &removed {
            if is_dead_end(Choice::Cell(cell)) {
                return Some((placements, Choice::Cell(cell)));
            }
            let mut in_units = start
                .units_through(cell)
                .map(|unit| Choice::Digit { unit, digit });
            if let Some(choice) = in_units.find(|&choice| is_dead_end(choice)) {
                return Some((placements, choice));
            }
        }
    }
    None
}

/// Works back from the dead end, and returns just the placements that it depends on.
fn needed(board: &Board, placements: &[Placement], dead_end: Choice) -> Vec<Consequence> {
    let mut kept = CellSet::default();
    let keep_causes = |kept: &mut CellSet, choice: Choice, earlier: &[Placement]| {
        for (cell, digit) in choice.options(board) {
            let mut causes = earlier.iter().filter(|other| {
                (other.0 == cell) != (other.1 == digit)
                    && (other.0 == cell || board.peers(cell).contains(other.0))
                    || barred(board, other.0, other.1).any(|gone| gone == (cell, digit))
            });
            // A placement that is needed anyway makes the chain no longer.
            if !causes.clone().any(|cause| kept.contains(cause.0))
                && let Some(cause) = causes.next()
            {
                kept.insert(cause.0);
            }
        }
    };
    keep_causes(&mut kept, dead_end, placements);
    let mut consequences = Vec::new();
    for (at, &(cell, digit, choice)) in placements.iter().enumerate().rev() {
        if let Some(choice) = choice
            && kept.contains(cell)
        {
            keep_causes(&mut kept, choice, &placements[..at]);
            let unit = if let Choice::Digit { unit, .. } = choice {
                Some(board.unit(unit))
            } else {
                None
            };
            consequences.push(Consequence {
                candidate: board.candidate(cell, digit),
                unit,
            });
        }
    }
    consequences.reverse();
    consequences
}
