//! Patterns that would give the puzzle a second solution.

use super::match_every::match_every;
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
    v: Voice,
) -> Vec<String> {
    vec![
        say!(
            v.words(),
            "why-rectangle",
            cells = v.cells(cells),
            digits = v.digits(digits)
        ),
        way_out_of(digits, roof, way_out, size, v),
    ]
}

fn way_out_of(pair: Digits, roof: &[Cell], way_out: &Rectangle, size: Size, v: Voice) -> String {
    let words = v.words();
    let other = |digit: u8| v.digits(pair - Digits::only(digit));
    match_every!(Rectangle in way_out, {
        OneCorner => say!(words, "why-one-corner", cell = v.cells(roof)),
        ExtraDigit(digit) => {
            let extra = say!(words, "why-extra-digit", digit = v.digit(*digit));
            format!("{extra} {}", one_of(roof, *digit, v))
        },
        Set { unit, extras, helpers, digits } => say!(
            words,
            "why-roof-set",
            roof = v.any_cell(roof),
            extras = v.any_digit(*extras),
            helpers = v.cells(helpers),
            digits = v.digits(*digits),
            unit = v.unit(*unit, size)
        ),
        Locked { unit, digit } => say!(
            words,
            "why-roof-locked",
            unit = v.unit(*unit, size),
            digit = v.digit(*digit),
            roof = v.any_cell(roof),
            other = other(*digit)
        ),
        Cross(digit) => say!(
            words,
            "why-cross",
            digit = v.digit(*digit),
            roof = v.any_cell(roof),
            other = other(*digit)
        ),
        Hidden { corner, opposite, digit } => say!(
            words,
            "why-hidden-rectangle",
            corner = v.cell(*corner),
            opposite = v.cell(*opposite),
            digit = v.digit(*digit),
            other = other(*digit)
        ),
    })
}

pub(super) fn bug(cell: Cell, digit: u8, v: Voice) -> Vec<String> {
    vec![say!(
        v.words(),
        "why-bug",
        cell = v.cell(cell),
        digit = v.digit(digit)
    )]
}

pub(super) fn avoidable(
    cells: &[Cell],
    digits: Digits,
    open: &[Cell],
    extra: Option<u8>,
    v: Voice,
) -> Vec<String> {
    let words = v.words();
    let mut parts = vec![
        say!(words, "why-no-givens", cells = v.cells(cells)),
        say!(
            words,
            "why-rectangle",
            cells = v.cells(cells),
            digits = v.digits(digits)
        ),
    ];
    match extra {
        Some(digit) => parts.push(super::phrases::one_of(open, digit, v)),
        None => parts.push(say!(words, "why-last-corner", cell = v.cells(open))),
    }
    parts
}
