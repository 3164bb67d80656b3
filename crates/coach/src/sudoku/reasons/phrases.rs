//! Sentences that several families share.

use crate::say;
use crate::sudoku::voice::Voice;
use hamle_sudoku::{Cell, Digits, Size, Unit};

pub(super) fn one_of(cells: &[Cell], digit: u8, v: Voice) -> String {
    say!(
        v.words(),
        "why-one-of",
        cells = v.any_cell(cells),
        digit = v.digit(digit),
        count = cells.len()
    )
}

pub(super) fn hold_only(cells: &[Cell], digits: Digits, v: Voice) -> String {
    say!(
        v.words(),
        "why-hold-only",
        cells = v.cells(cells),
        digits = v.digits(digits)
    )
}

pub(super) fn fits_only(digit: u8, cells: &[Cell], unit: Unit, size: Size, v: Voice) -> String {
    say!(
        v.words(),
        "why-places",
        unit = v.unit(unit, size),
        digit = v.digit(digit),
        cells = v.any_cell(cells)
    )
}
