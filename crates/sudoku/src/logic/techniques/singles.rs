//! Singles, which place a digit by looking at one cell or one unit.

use crate::Digits;
use crate::logic::board::Board;
use crate::logic::cell_set::CellSet;
use crate::logic::{Pattern, Step, Technique};
use std::cmp::Reverse;

pub(super) fn full_houses(board: &Board) -> Vec<Step> {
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
    board.units().filter_map(step).collect()
}

/// Finds singles in lines that lack two or three digits. People do this without pencil marks, so
/// only placed digits count as reasons.
pub(super) fn missing_digits(board: &Board) -> Vec<Step> {
    let mut lines: Vec<usize> = board
        .lines()
        .filter(|&line| (2..=3).contains(&board.open_in(line).len()))
        .collect();
    lines.sort_by_key(|&line| board.open_in(line).len());
    let step = |line: usize, cell: usize| {
        let missing = Digits::all(board.size) - board.placed_in(line);
        let digit = board.candidates[cell].single()?;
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
    lines
        .into_iter()
        .flat_map(|line| {
            board
                .open_in(line)
                .iter()
                .filter_map(move |cell| step(line, cell))
        })
        .collect()
}

/// Finds hidden singles in the order in which people look: the most frequent digit first, and for
/// each digit the boxes first.
pub(super) fn hidden(board: &Board) -> Vec<Step> {
    let mut digits: Vec<u8> = board.all_digits().collect();
    digits.sort_by_key(|&digit| Reverse(board.placed_cells(digit).len()));
    let step = |digit: u8, unit: usize| {
        let [cell] = board.places_in(unit, digit).exactly()?;
        let (copies, erased) = blockers(board, board.open_in(unit) - CellSet::of(cell), digit);
        let copies = board.cells(copies);
        let erased = board.cells(erased);
        let pattern = Pattern::HiddenSingle {
            unit: board.unit(unit),
            cell: board.cell(cell),
            digit,
            copies,
            erased,
        };
        Some(Step::placing(
            Technique::HiddenSingle,
            board.candidate(cell, digit),
            pattern,
        ))
    };
    digits
        .into_iter()
        .flat_map(|digit| board.units().filter_map(move |unit| step(digit, unit)))
        .collect()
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

pub(super) fn naked(board: &Board) -> Vec<Step> {
    let step = |cell: usize| {
        let digit = board.candidates[cell].single()?;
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
        let pattern = Pattern::NakedSingle {
            cell: board.cell(cell),
            ruled_out,
            in_cage,
            erased: erased - in_cage,
        };
        Some(Step::placing(
            Technique::NakedSingle,
            board.candidate(cell, digit),
            pattern,
        ))
    };
    board.open.iter().filter_map(step).collect()
}
