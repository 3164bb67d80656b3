//! A cell with one digit left, or a digit with one cell left.

use crate::say;
use crate::sudoku::{closings::blocked_in_cage, voice::Voice};
use hamle_sudoku::{Candidate, Cell, Digits, Position, Size, Unit};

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
    position: &Position,
    v: Voice,
) -> Vec<String> {
    let size = position.size();
    let units_of = |cell| position.rules().units_of(cell);
    let blocked = blockers.iter().map(|blocker| {
        let digit = v.digit(blocker.digit);
        match units_of(cell).find(|&unit| units_of(blocker.cell).any(|own| own == unit)) {
            Some(unit) => say!(
                v.words(),
                "why-blocked",
                unit = v.unit(unit, size),
                digit = digit,
                at = v.cell(blocker.cell),
                cell = v.cell(cell)
            ),
            None => blocked_in_cage(cell, blocker.digit, v),
        }
    });
    let lacking = say!(
        v.words(),
        "why-missing",
        unit = v.unit(line, size),
        digits = v.digits(missing)
    );
    [lacking].into_iter().chain(blocked).collect()
}

/// `closed` says why the unit's other cells will not do.
pub(super) fn hidden(
    unit: Unit,
    digit: u8,
    closed: Vec<String>,
    size: Size,
    v: Voice,
) -> Vec<String> {
    let needs = say!(
        v.words(),
        "why-needs",
        unit = v.unit(unit, size),
        digit = v.digit(digit)
    );
    [vec![needs], closed, vec![say!(v.words(), "why-one-left")]].concat()
}

pub(super) fn places(digit: u8, cells: &[Cell], v: Voice) -> Vec<String> {
    vec![say!(
        v.words(),
        "why-pencil-in",
        digit = v.digit(digit),
        cells = v.cells(cells)
    )]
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
