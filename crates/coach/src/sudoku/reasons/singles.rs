//! A cell with one digit left, or a digit with one cell left.

use crate::say;
use crate::sudoku::closings::blocked_in_cage;
use crate::sudoku::voice::Voice;
use hamle_sudoku::{Candidate, Cell, Digits, Position, Size, Unit};

pub(super) fn full_house(unit: Unit, cell: Cell, size: Size, voice: Voice) -> Vec<String> {
    vec![say!(
        voice.words(),
        "why-full-house",
        unit = voice.unit(unit, size),
        cell = voice.cell(cell)
    )]
}

pub(super) fn missing_digits(
    line: Unit,
    cell: Cell,
    missing: Digits,
    blockers: &[Candidate],
    position: &Position,
    voice: Voice,
) -> Vec<String> {
    let size = position.size();
    let blocked = blockers.iter().map(|blocker| {
        let digit = voice.digit(blocker.digit);
        match position
            .rules()
            .units_of(cell)
            .find(|&unit| position.rules().is_in(blocker.cell, unit))
        {
            Some(unit) => say!(
                voice.words(),
                "why-blocked",
                unit = voice.unit(unit, size),
                digit = digit,
                at = voice.cell(blocker.cell),
                cell = voice.cell(cell)
            ),
            None => blocked_in_cage(cell, blocker.digit, voice),
        }
    });
    let lacking = say!(
        voice.words(),
        "why-missing",
        unit = voice.unit(line, size),
        digits = voice.digits(missing)
    );
    [lacking].into_iter().chain(blocked).collect()
}

/// `closed` says why the unit's other cells will not do.
pub(super) fn hidden(
    unit: Unit,
    digit: u8,
    closed: Vec<String>,
    size: Size,
    voice: Voice,
) -> Vec<String> {
    let needs = say!(
        voice.words(),
        "why-needs",
        unit = voice.unit(unit, size),
        digit = voice.digit(digit)
    );
    [
        vec![needs],
        closed,
        vec![say!(voice.words(), "why-one-left")],
    ]
    .concat()
}

pub(super) fn places(digit: u8, cells: &[Cell], voice: Voice) -> Vec<String> {
    vec![say!(
        voice.words(),
        "why-pencil-in",
        digit = voice.digit(digit),
        cells = voice.cells(cells)
    )]
}

pub(super) fn naked(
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
