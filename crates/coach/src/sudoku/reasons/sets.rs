//! Digits that are locked, or almost locked, into a few cells.

use super::phrases::{fits_only, hold_only};
use crate::say;
use crate::sudoku::{closings::ruled_out, voice::Voice};
use hamle_sudoku::{AlmostLocked, Candidate, Cell, Digits, Position, Size, Unit};

pub(super) fn intersection(
    digit: u8,
    source: Unit,
    target: Unit,
    cells: &[Cell],
    size: Size,
    v: Voice,
) -> Vec<String> {
    vec![
        fits_only(digit, cells, source, size, v),
        say!(
            v.words(),
            "why-intersection",
            unit = v.unit(target, size),
            source = v.kind(source),
            count = cells.len(),
            digit = v.digit(digit)
        ),
    ]
}

pub(super) fn naked(
    units: &[Unit],
    cells: &[Cell],
    digits: Digits,
    position: &Position,
    v: Voice,
) -> Vec<String> {
    let units = units.iter().map(|&unit| v.unit(unit, position.size()));
    // A pair is found by eye, and a larger set from the pencil marks.
    let looks = cells.iter().filter(|_| cells.len() == 2).flat_map(|&cell| {
        let (by_unit, in_cage, erased) = ruled_out(position, cell, digits);
        super::singles::naked(cell, &by_unit, in_cage, erased, v)
    });
    looks
        .chain([
            hold_only(cells, digits, v),
            say!(
                v.words(),
                "why-naked-set",
                count = cells.len(),
                units = v.language.list(units)
            ),
        ])
        .collect()
}

pub(super) fn hidden(
    unit: Unit,
    cells: &[Cell],
    digits: Digits,
    size: Size,
    v: Voice,
) -> Vec<String> {
    vec![
        say!(
            v.words(),
            "why-confined",
            unit = v.unit(unit, size),
            digits = v.digits(digits),
            cells = v.cells(cells)
        ),
        say!(v.words(), "why-hidden-set", count = cells.len()),
    ]
}

pub(super) fn almost_locked(
    sets: &[AlmostLocked; 2],
    restricted: Digits,
    eliminations: &[Candidate],
    v: Voice,
) -> Vec<String> {
    let set = |at: usize| {
        say!(
            v.words(),
            "why-set",
            first = at,
            cells = v.cells(&sets[at].cells),
            digits = v.digits(sets[at].digits)
        )
    };
    let removed = eliminations.iter().map(|candidate| candidate.digit);
    vec![
        set(0),
        set(1),
        say!(
            v.words(),
            "why-sets",
            count = restricted.len(),
            shared = v.digits(restricted),
            removed = v.digits(removed.collect())
        ),
    ]
}

pub(super) fn sue_de_coq(
    core: &[Cell],
    units: [Unit; 2],
    helpers: &[Vec<Cell>; 2],
    digits: [Digits; 2],
    size: Size,
    v: Voice,
) -> Vec<String> {
    let words = v.words();
    let [line, square] = units.map(|unit| v.unit(unit, size));
    vec![
        say!(
            words,
            "why-core",
            core = v.cells(core),
            line = &*line,
            square = &*square
        ),
        say!(
            words,
            "why-helpers",
            in_line = v.cells(&helpers[0]),
            in_box = v.cells(&helpers[1])
        ),
        say!(
            words,
            "why-sue-de-coq",
            line = line,
            line_digits = v.digits(digits[0]),
            square = square,
            box_digits = v.digits(digits[1])
        ),
    ]
}
