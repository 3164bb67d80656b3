//! A cell with one digit left, or a digit with one cell left.

use crate::say;
use crate::sudoku::voice::Voice;
use hamle_sudoku::{Candidate, Cell, Digits, Size, Unit};

pub(super) fn full_house(unit: Unit, cell: Cell, size: Size, v: Voice) -> Vec<String> {
    vec![say!(
        v.words(),
        "why-full-house",
        unit = v.unit(unit, size),
        cell = v.cell(cell)
    )]
}

pub(super) fn missing_digits(
    line: Unit,
    cell: Cell,
    missing: Digits,
    blockers: &[Candidate],
    size: Size,
    v: Voice,
) -> Vec<String> {
    let seen = blockers.iter().map(|blocker| {
        say!(
            v.words(),
            "digit-at",
            digit = v.digit(blocker.digit),
            cell = v.cell(blocker.cell)
        )
    });
    vec![
        say!(
            v.words(),
            "why-missing",
            unit = v.unit(line, size),
            digits = v.digits(missing)
        ),
        say!(
            v.words(),
            "why-missing-blocked",
            cell = v.cell(cell),
            seen = v.language.list(seen)
        ),
    ]
}

pub(super) fn hidden(
    unit: Unit,
    digit: u8,
    copies: &[Cell],
    erased: &[Cell],
    size: Size,
    v: Voice,
) -> Vec<String> {
    let words = v.words();
    let unit = v.unit(unit, size);
    let digit = v.digit(digit);
    let mut parts = vec![say!(words, "why-needs", unit = unit, digit = &*digit)];
    if !erased.is_empty() {
        let cells = v.cells(erased);
        parts.push(say!(words, "why-erased", digit = &*digit, cells = cells));
    }
    parts.push(say!(
        words,
        "why-copies",
        digit = digit,
        count = copies.len(),
        cells = v.cells(copies)
    ));
    parts
}

pub(super) fn naked(
    cell: Cell,
    ruled_out: &[(Unit, Digits)],
    in_cage: Digits,
    erased: Digits,
    v: Voice,
) -> Vec<String> {
    let words = v.words();
    let mut parts = vec![say!(words, "look-at-cell", cell = v.cell(cell))];
    let units = ruled_out
        .iter()
        .map(|&(unit, digits)| (v.kind(unit), digits));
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
                digits = v.digits(digits)
            )
        });
        let clauses = clauses.collect::<Vec<_>>().join("; ");
        parts.push(say!(words, "why-units", clauses = clauses));
    }
    if !erased.is_empty() {
        parts.push(say!(
            words,
            "why-marks-gone",
            digits = v.digits(erased),
            count = erased.len()
        ));
    }
    parts
}
