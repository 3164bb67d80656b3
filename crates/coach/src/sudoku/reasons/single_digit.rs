//! Patterns in the places of one digit.

use super::phrases::fits_only;
use crate::say;
use crate::sudoku::voice::Voice;
use hamle_sudoku::{Cell, Size, Unit};

pub(super) fn fish(
    digit: u8,
    bases: &[Unit],
    covers: &[Unit],
    cells: &[Cell],
    fins: &[Cell],
    v: Voice,
) -> Vec<String> {
    let digit = v.digit(digit);
    let covers = v.lines(covers);
    let places = say!(
        v.words(),
        "why-fish-places",
        bases = v.lines(bases),
        digit = &*digit,
        cells = v.cells(&[cells, fins].concat())
    );
    let argument = if fins.is_empty() {
        say!(
            v.words(),
            "why-fish",
            covers = covers,
            digit = digit,
            count = bases.len()
        )
    } else {
        say!(
            v.words(),
            "why-finned-fish",
            covers = covers,
            digit = digit,
            fins = v.any_cell(fins),
            count = fins.len()
        )
    };
    vec![places, argument]
}

pub(super) fn empty_rectangle(
    digit: u8,
    square: Unit,
    arms: [Unit; 2],
    unit: Unit,
    [near, far]: [Cell; 2],
    size: Size,
    v: Voice,
) -> Vec<String> {
    let [one, other] = arms.map(|arm| v.unit(arm, size));
    vec![
        say!(
            v.words(),
            "why-arms",
            square = v.unit(square, size),
            digit = v.digit(digit),
            one = one,
            other = &*other
        ),
        fits_only(digit, &[near, far], unit, size, v),
        say!(
            v.words(),
            "why-empty-rectangle",
            near = v.cell(near),
            far = v.cell(far),
            digit = v.digit(digit),
            arm = other
        ),
    ]
}

pub(super) fn colours(
    digit: u8,
    sides: &[Vec<Cell>; 2],
    clash: Option<[Cell; 2]>,
    v: Voice,
) -> Vec<String> {
    let sides = say!(
        v.words(),
        "why-colours",
        digit = v.digit(digit),
        one = v.cells(&sides[0]),
        other = v.cells(&sides[1])
    );
    let argument = match clash {
        Some(pair) => say!(v.words(), "why-colour-clash", cells = v.cells(&pair)),
        None => say!(v.words(), "why-colour-trap", digit = v.digit(digit)),
    };
    vec![sides, argument]
}

pub(super) fn two_colourings(
    digit: u8,
    sides: &[Vec<Cell>; 4],
    sees_both: bool,
    v: Voice,
) -> Vec<String> {
    let words = v.words();
    let digit = v.digit(digit);
    let [a, b, c, d] = sides.each_ref().map(|side| v.cells(side));
    vec![
        say!(words, "why-colours", digit = &*digit, one = a, other = b),
        say!(
            words,
            "why-more-colours",
            digit = &*digit,
            one = c,
            other = d
        ),
        say!(
            words,
            if sees_both {
                "why-sees-both-colours"
            } else {
                "why-colours-meet"
            },
            digit = digit
        ),
    ]
}
