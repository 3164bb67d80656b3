//! A cell with one digit left, or a digit with one cell left.

use super::phrases::{lacks, needs};
use crate::say;
use crate::sudoku::closings::{blocked_in_cage, crossed_out};
use crate::sudoku::voice::Voice;
use hamle_sudoku::{Candidate, Cell, Digits, Position, Size, Unit};

pub(in crate::sudoku) fn full_house(
    unit: Unit,
    cell: Cell,
    size: Size,
    voice: Voice,
) -> Vec<String> {
    vec![say!(
        voice.words(),
        "why-full-house",
        unit = voice.unit(unit, size),
        cell = voice.cell(cell)
    )]
}

pub(in crate::sudoku) fn missing_digits(
    line: Unit,
    cell: Cell,
    missing: Digits,
    blockers: &[Candidate],
    position: &Position,
    voice: Voice,
) -> Vec<String> {
    let lacking = lacks(line, missing, position.size(), voice);
    let blocked = blockers
        .iter()
        .map(|blocker| not_in_cell(cell, blocker.digit, position, voice));
    [lacking].into_iter().chain(blocked).collect()
}

/// Why a digit that is no candidate of a cell cannot go there.
pub(in crate::sudoku) fn not_in_cell(
    cell: Cell,
    digit: u8,
    position: &Position,
    voice: Voice,
) -> String {
    let size = position.size();
    let rules = position.rules();
    let is_copy = |other: &Cell| position.filled().get(*other) == Some(digit);
    let copy_in = |unit| Some((unit, rules.cells_in(unit).find(is_copy)?));
    if let Some((unit, copy)) = rules.units_of(cell).find_map(copy_in) {
        return say!(
            voice.words(),
            "why-blocked",
            unit = voice.unit(unit, size),
            digit = voice.digit(digit),
            at = voice.cell(copy),
            cell = voice.cell(cell)
        );
    }
    if size
        .cells()
        .filter(is_copy)
        .any(|copy| rules.are_peers(cell, copy))
    {
        return blocked_in_cage(cell, digit, voice);
    }
    crossed_out(&[cell], digit, voice)
}

/// `closed` says why the unit's other cells will not do.
pub(in crate::sudoku) fn hidden(
    unit: Unit,
    digit: u8,
    closed: Vec<String>,
    size: Size,
    voice: Voice,
) -> Vec<String> {
    [
        vec![needs(unit, digit, size, voice)],
        closed,
        vec![say!(voice.words(), "why-one-left")],
    ]
    .concat()
}

pub(in crate::sudoku) fn places(digit: u8, cells: &[Cell], voice: Voice) -> Vec<String> {
    vec![say!(
        voice.words(),
        "why-pencil-in",
        digit = voice.digit(digit),
        cells = voice.cells(cells)
    )]
}

pub(in crate::sudoku) fn naked(
    cell: Cell,
    ruled_out: &[(Unit, Digits)],
    in_cage: Digits,
    erased: Digits,
    voice: Voice,
) -> Vec<String> {
    let words = voice.words();
    let mut parts = vec![say!(words, "look-at-cell", cell = voice.cell(cell))];
    let units = ruled_out
        .iter()
        .map(|&(unit, digits)| (voice.kind(unit), digits));
    let holders: Vec<_> = units
        .chain((!in_cage.is_empty()).then_some(("cage", in_cage)))
        .collect();
    if !holders.is_empty() {
        let clauses = holders.iter().enumerate().map(|(at, &(kind, digits))| {
            say!(
                words,
                "unit-has",
                first = at,
                unit = kind,
                digits = voice.digits(digits)
            )
        });
        let clauses = clauses.collect::<Vec<_>>().join("; ");
        parts.push(say!(words, "why-units", clauses = clauses));
    }
    if !erased.is_empty() {
        parts.push(say!(
            words,
            "why-marks-gone",
            digits = voice.digits(erased),
            count = erased.len()
        ));
    }
    parts
}
