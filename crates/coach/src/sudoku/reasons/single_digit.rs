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
    voice: Voice,
) -> Vec<String> {
    let digit = voice.digit(digit);
    let covers = voice.lines(covers);
    let places = say!(
        voice.words(),
        "why-fish-places",
        bases = voice.lines(bases),
        digit = &*digit,
        cells = voice.cells(&[cells, fins].concat())
    );
    let argument = if fins.is_empty() {
        say!(
            voice.words(),
            "why-fish",
            covers = covers,
            digit = digit,
            count = bases.len()
        )
    } else {
        say!(
            voice.words(),
            "why-finned-fish",
            covers = covers,
            digit = digit,
            fins = voice.any_cell(fins),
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
    voice: Voice,
) -> Vec<String> {
    let [one, other] = arms.map(|arm| voice.unit(arm, size));
    vec![
        say!(
            voice.words(),
            "why-arms",
            square = voice.unit(square, size),
            digit = voice.digit(digit),
            one = one,
            other = &*other
        ),
        fits_only(digit, &[near, far], unit, size, voice),
        say!(
            voice.words(),
            "why-empty-rectangle",
            near = voice.cell(near),
            far = voice.cell(far),
            digit = voice.digit(digit),
            arm = other
        ),
    ]
}

pub(super) fn colours(
    digit: u8,
    sides: &[Vec<Cell>; 2],
    clash: Option<[Cell; 2]>,
    voice: Voice,
) -> Vec<String> {
    let sides = say!(
        voice.words(),
        "why-colours",
        digit = voice.digit(digit),
        one = voice.cells(&sides[0]),
        other = voice.cells(&sides[1])
    );
    let argument = match clash {
        Some(pair) => say!(
            voice.words(),
            "why-colour-clash",
            cells = voice.cells(&pair)
        ),
        None => say!(voice.words(), "why-colour-trap", digit = voice.digit(digit)),
    };
    vec![sides, argument]
}

pub(super) fn two_colourings(
    digit: u8,
    sides: &[Vec<Cell>; 4],
    sees_both: bool,
    voice: Voice,
) -> Vec<String> {
    let words = voice.words();
    let digit = voice.digit(digit);
    let [a, b, c, d] = sides.each_ref().map(|side| voice.cells(side));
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
