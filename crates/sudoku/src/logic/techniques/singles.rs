//! Singles, which place a digit by looking at one cell or one unit.
//!
//! Most steps of a solution are singles, and only the first that is found is taken. So the finders
//! are lazy, and gather the evidence for a single only once it is asked for.

use super::InUnit;
use crate::Digits;
use crate::logic::board::Board;
use crate::logic::cell_set::CellSet;
use crate::logic::{Pattern, Step, Technique};
use std::cmp::Reverse;

/// A hidden or a naked single, without its evidence.
#[derive(Clone, Copy)]
pub(in crate::logic) struct Single {
    pub(super) cell: usize,
    pub(super) digit: u8,
    /// The unit in which it is hidden. A naked single has none.
    pub(super) unit: Option<usize>,
}

impl Single {
    pub(super) fn step(self, board: &Board) -> Step {
        let (technique, pattern) = match self.unit {
            Some(unit) => (
                Technique::HiddenSingle,
                hidden_pattern(board, unit, self.cell, self.digit),
            ),
            None => (
                Technique::NakedSingle,
                naked_pattern(board, self.cell, self.digit),
            ),
        };
        Step::placing(technique, board.candidate(self.cell, self.digit), pattern)
    }
}

/// The first instances of a kind of single, at most `most` of them.
pub(super) fn find(board: &Board, technique: Technique, most: usize) -> Vec<Step> {
    let step = |single: Single| single.step(board);
    match technique {
        Technique::FullHouse => full_houses(board).take(most).collect(),
        Technique::MissingDigits => missing_digits(board).take(most).collect(),
        Technique::HiddenSingle => hidden(board).take(most).map(step).collect(),
        _ => naked(board).take(most).map(step).collect(),
    }
}

fn full_houses(board: &Board) -> impl Iterator<Item = Step> {
    let step = |unit| {
        let [cell] = board.open_in(unit).exactly()?;
        let pattern = Pattern::FullHouse {
            unit: board.unit(unit),
            cell: board.cell(cell),
        };
        Some(Step::placing(
            Technique::FullHouse,
            board.candidate(cell, board.candidates[cell].single()?),
            pattern,
        ))
    };
    board
        .units()
        .filter(|&unit| board.open_count(unit) == 1)
        .filter_map(step)
}

/// Finds singles in lines that lack two or three digits. People do this without pencil marks, so
/// only placed digits count as reasons.
fn missing_digits(board: &Board) -> impl Iterator<Item = Step> {
    let lacking = move |count| {
        board
            .lines()
            .filter(move |&line| board.open_count(line) == count)
    };
    let step = move |line: usize, cell: usize| {
        let digit = board.candidates[cell].single()?;
        let missing = Digits::all(board.size) - board.placed_in(line);
        let blocker = |other| {
            let copies = board
                .units_through(cell)
                .flat_map(|unit| (board.placed_cells(other) & board.unit_cells(unit)).iter());
            copies.map(|copy| board.candidate(copy, other)).next()
        };
        let blockers = (missing - Digits::only(digit))
            .iter()
            .map(blocker)
            .collect::<Option<_>>()?;
        let pattern = Pattern::MissingDigits {
            line: board.unit(line),
            cell: board.cell(cell),
            missing,
            blockers,
        };
        Some(Step::placing(
            Technique::MissingDigits,
            board.candidate(cell, digit),
            pattern,
        ))
    };
    lacking(2).chain(lacking(3)).flat_map(move |line| {
        board
            .open_in(line)
            .iter()
            .filter_map(move |cell| step(line, cell))
    })
}

/// Finds hidden singles in the order in which people look: the most frequent digit first, and for
/// each digit the boxes first.
pub(super) fn hidden(board: &Board) -> impl Iterator<Item = Single> {
    let mut digits: InUnit<(Reverse<usize>, u8)> = board
        .all_digits()
        .filter(|&digit| !board.places(digit).is_empty())
        .map(|digit| (Reverse(board.placed_cells(digit).len()), digit))
        .collect();
    digits.sort_unstable();
    digits.into_iter().flat_map(move |(_, digit)| {
        board.units().filter_map(move |unit| {
            let spot = board.spots(unit, digit).single()?;
            Some(Single {
                cell: board.members(unit)[usize::from(spot) - 1].into(),
                digit,
                unit: Some(unit),
            })
        })
    })
}

fn hidden_pattern(board: &Board, unit: usize, cell: usize, digit: u8) -> Pattern {
    let (copies, erased) = blockers(board, board.open_in(unit) - CellSet::of(cell), digit);
    Pattern::HiddenSingle {
        unit: board.unit(unit),
        cell: board.cell(cell),
        digit,
        copies: board.cells(copies),
        erased: board.cells(erased),
    }
}

/// Greedily picks cells holding `digit` that between them see as many of `cells` as possible.
/// Returns those, and the cells that none of them sees.
fn blockers(board: &Board, mut cells: CellSet, digit: u8) -> (CellSet, CellSet) {
    let mut copies = CellSet::default();
    let best = |cells: CellSet| {
        let useful = board
            .placed_cells(digit)
            .iter()
            .filter(|&copy| board.peers(copy).meets(cells));
        useful.min_by_key(|&copy| Reverse((board.peers(copy) & cells).len()))
    };
    while let Some(copy) = best(cells) {
        copies = copies | CellSet::of(copy);
        cells = cells - board.peers(copy);
    }
    (copies, cells)
}

pub(super) fn naked(board: &Board) -> impl Iterator<Item = Single> {
    board.open.iter().filter_map(|cell| {
        let digit = board.candidates[cell].single()?;
        Some(Single {
            cell,
            digit,
            unit: None,
        })
    })
}

fn naked_pattern(board: &Board, cell: usize, digit: u8) -> Pattern {
    let mut erased = Digits::all(board.size) - Digits::only(digit);
    let mut ruled_out = Vec::new();
    for unit in board.units_through(cell) {
        let digits = erased & board.placed_in(unit);
        if !digits.is_empty() {
            ruled_out.push((board.unit(unit), digits));
        }
        erased = erased - digits;
    }
    let in_cage = erased
        & board
            .peers(cell)
            .iter()
            .map(|peer| board.digits[peer])
            .collect();
    Pattern::NakedSingle {
        cell: board.cell(cell),
        ruled_out,
        in_cage,
        erased: erased - in_cage,
    }
}
