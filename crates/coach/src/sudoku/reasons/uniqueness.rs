//! Patterns that would give the puzzle a second solution.

use super::phrases::one_of;
use crate::say;
use crate::sudoku::voice::Voice;
use hamle_sudoku::{Cell, Digits, Rectangle, Size};

pub(super) fn rectangle(
    cells: &[Cell],
    digits: Digits,
    roof: &[Cell],
    way_out: &Rectangle,
    size: Size,
    voice: Voice,
) -> Vec<String> {
    vec![
        say!(
            voice.words(),
            "why-rectangle",
            cells = voice.cells(cells),
            digits = voice.digits(digits)
        ),
        way_out_of(digits, roof, way_out, size, voice),
    ]
}

fn way_out_of(
    pair: Digits,
    roof: &[Cell],
    way_out: &Rectangle,
    size: Size,
    voice: Voice,
) -> String {
    let words = voice.words();
    let other = |digit: u8| voice.digits(pair - Digits::only(digit));
    match way_out {
        Rectangle::OneCorner => say!(words, "why-one-corner", cell = voice.cells(roof)),
        Rectangle::ExtraDigit(digit) => {
            let extra = say!(words, "why-extra-digit", digit = voice.digit(*digit));
            format!("{extra} {}", one_of(roof, *digit, voice))
        }
        Rectangle::Set {
            units,
            extras,
            helpers,
            digits,
        } => say!(
            words,
            "why-roof-set",
            roof = voice.any_cell(roof),
            extras = voice.any_digit(*extras),
            helpers = voice.cells(helpers),
            digits = voice.digits(*digits),
            places = voice.in_units(units, size)
        ),
        Rectangle::Locked { unit, digit } => say!(
            words,
            "why-roof-locked",
            unit = voice.unit(*unit, size),
            digit = voice.digit(*digit),
            roof = voice.any_cell(roof),
            other = other(*digit)
        ),
        Rectangle::Cross(digit) => say!(
            words,
            "why-cross",
            digit = voice.digit(*digit),
            roof = voice.any_cell(roof),
            other = other(*digit)
        ),
        Rectangle::Hidden {
            corner,
            opposite,
            digit,
        } => say!(
            words,
            "why-hidden-rectangle",
            corner = voice.cell(*corner),
            opposite = voice.cell(*opposite),
            digit = voice.digit(*digit),
            other = other(*digit)
        ),
    }
}

pub(super) fn bug(cell: Cell, digit: u8, voice: Voice) -> Vec<String> {
    vec![say!(
        voice.words(),
        "why-bug",
        cell = voice.cell(cell),
        digit = voice.digit(digit)
    )]
}

pub(super) fn avoidable(
    cells: &[Cell],
    digits: Digits,
    open: &[Cell],
    extra: Option<u8>,
    voice: Voice,
) -> Vec<String> {
    let words = voice.words();
    let mut parts = vec![
        say!(words, "why-no-givens", cells = voice.cells(cells)),
        say!(
            words,
            "why-rectangle",
            cells = voice.cells(cells),
            digits = voice.digits(digits)
        ),
    ];
    match extra {
        Some(digit) => parts.push(super::phrases::one_of(open, digit, voice)),
        None => parts.push(say!(words, "why-last-corner", cell = voice.cells(open))),
    }
    parts
}
