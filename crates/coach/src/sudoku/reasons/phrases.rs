//! Sentences that several families share.

use crate::say;
use crate::sudoku::voice::Voice;
use hamle_sudoku::{Cell, Digits, Size, Unit};

pub(in crate::sudoku) fn one_of(cells: &[Cell], digit: u8, voice: Voice) -> String {
    say!(
        voice.words(),
        "why-one-of",
        cells = voice.any_cell(cells),
        digit = voice.digit(digit),
        count = cells.len()
    )
}

pub(in crate::sudoku) fn hold_only(cells: &[Cell], digits: Digits, voice: Voice) -> String {
    say!(
        voice.words(),
        "why-hold-only",
        cells = voice.cells(cells),
        digits = voice.digits(digits)
    )
}

pub(in crate::sudoku) fn fits_only(
    digit: u8,
    cells: &[Cell],
    unit: Unit,
    size: Size,
    voice: Voice,
) -> String {
    say!(
        voice.words(),
        "why-places",
        unit = voice.unit(unit, size),
        digit = voice.digit(digit),
        cells = voice.any_cell(cells)
    )
}

pub(in crate::sudoku) fn lacks(unit: Unit, digits: Digits, size: Size, voice: Voice) -> String {
    say!(
        voice.words(),
        "why-missing",
        unit = voice.unit(unit, size),
        digits = voice.digits(digits)
    )
}

pub(in crate::sudoku) fn needs(unit: Unit, digit: u8, size: Size, voice: Voice) -> String {
    say!(
        voice.words(),
        "why-needs",
        unit = voice.unit(unit, size),
        digit = voice.digit(digit)
    )
}
