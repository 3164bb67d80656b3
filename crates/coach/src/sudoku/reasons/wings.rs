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
    voice: Voice,
) -> Vec<String> {
    let mut parts = vec![say!(
        voice.words(),
        "why-pivot",
        cell = voice.cell(pivot),
        digits = voice.any_digit(digits)
    )];
    let mut holders = Vec::new();
    if digits.contains(digit) {
        holders.push(pivot);
    }
    for pincer in pincers {
        parts.push(say!(
            voice.words(),
            "why-pincer",
            own = voice.digit(pincer.digit),
            cell = voice.cell(pincer.cell),
            digit = voice.digit(digit)
        ));
        holders.push(pincer.cell);
    }
    parts.push(one_of(&holders, digit, voice));
    parts
}

pub(super) fn w_wing(
    ends: &[Cell],
    digit: u8,
    linking: u8,
    unit: Unit,
    bridge: &[Cell],
    size: Size,
    voice: Voice,
) -> Vec<String> {
    vec![
        hold_only(ends, Digits::from_iter([digit, linking]), voice),
        fits_only(linking, bridge, unit, size, voice),
        say!(voice.words(), "why-w-wing", digit = voice.digit(linking)),
        one_of(ends, digit, voice),
    ]
}
