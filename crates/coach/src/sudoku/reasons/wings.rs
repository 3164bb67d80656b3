//! A few cells with few candidates, of which one must take a digit.

use super::phrases::{fits_only, hold_only, one_of};
use crate::say;
use crate::sudoku::voice::Voice;
use hamle_sudoku::{Candidate, Cell, Digits, Size, Unit};

pub(super) fn wing(
    pivot: Cell,
    digits: Digits,
    pincers: [Candidate; 2],
    digit: u8,
    v: Voice,
) -> Vec<String> {
    let mut parts = vec![say!(
        v.words(),
        "why-pivot",
        cell = v.cell(pivot),
        digits = v.any_digit(digits)
    )];
    let mut holders = Vec::new();
    if digits.contains(digit) {
        holders.push(pivot);
    }
    for pincer in pincers {
        parts.push(say!(
            v.words(),
            "why-pincer",
            own = v.digit(pincer.digit),
            cell = v.cell(pincer.cell),
            digit = v.digit(digit)
        ));
        holders.push(pincer.cell);
    }
    parts.push(one_of(&holders, digit, v));
    parts
}

pub(super) fn w_wing(
    ends: &[Cell],
    digit: u8,
    linking: u8,
    unit: Unit,
    bridge: &[Cell],
    size: Size,
    v: Voice,
) -> Vec<String> {
    vec![
        hold_only(ends, Digits::from_iter([digit, linking]), v),
        fits_only(linking, bridge, unit, size, v),
        say!(v.words(), "why-w-wing", digit = v.digit(linking)),
        one_of(ends, digit, v),
    ]
}
