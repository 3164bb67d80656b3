//! Digits that are locked, or almost locked, into a few cells.

use super::phrases::{fits_only, hold_only};
use crate::say;
use crate::sudoku::closings::ruled_out;
use crate::sudoku::voice::Voice;
use hamle_sudoku::{AlmostLocked, Candidate, Cell, Digits, Position, Size, Unit};

pub(in crate::sudoku) fn intersection(
    digit: u8,
    source: Unit,
    target: Unit,
    cells: &[Cell],
    size: Size,
    voice: Voice,
) -> Vec<String> {
    vec![
        fits_only(digit, cells, source, size, voice),
        say!(
            voice.words(),
            "why-intersection",
            unit = voice.unit(target, size),
            source = voice.kind(source),
            count = cells.len(),
            digit = voice.digit(digit)
        ),
    ]
}

pub(in crate::sudoku) fn naked(
    units: &[Unit],
    cells: &[Cell],
    digits: Digits,
    position: &Position,
    voice: Voice,
) -> Vec<String> {
    let units = units.iter().map(|&unit| voice.unit(unit, position.size()));
    let mut parts = Vec::new();
    // A pair is found by eye, so each of its cells is explained. A larger set is read off the pencil marks.
    if cells.len() == 2 {
        for &cell in cells {
            let (by_unit, in_cage, erased) = ruled_out(position, cell, digits);
            parts.extend(super::singles::naked(
                cell, &by_unit, in_cage, erased, voice,
            ));
        }
    }
    parts.push(hold_only(cells, digits, voice));
    parts.push(say!(
        voice.words(),
        "why-naked-set",
        count = cells.len(),
        units = voice.language.list(units)
    ));
    parts
}

pub(in crate::sudoku) fn hidden(
    unit: Unit,
    cells: &[Cell],
    digits: Digits,
    size: Size,
    voice: Voice,
) -> Vec<String> {
    vec![
        say!(
            voice.words(),
            "why-confined",
            unit = voice.unit(unit, size),
            digits = voice.digits(digits),
            cells = voice.cells(cells)
        ),
        say!(voice.words(), "why-hidden-set", count = cells.len()),
    ]
}

pub(in crate::sudoku) fn almost_locked(
    sets: &[AlmostLocked; 2],
    restricted: Digits,
    eliminations: &[Candidate],
    voice: Voice,
) -> Vec<String> {
    let set = |at: usize| {
        say!(
            voice.words(),
            "why-set",
            first = at,
            cells = voice.cells(&sets[at].cells),
            digits = voice.digits(sets[at].digits)
        )
    };
    let removed = eliminations.iter().map(|candidate| candidate.digit);
    vec![
        set(0),
        set(1),
        say!(
            voice.words(),
            "why-sets",
            count = restricted.len(),
            shared = voice.digits(restricted),
            removed = voice.digits(removed.collect())
        ),
    ]
}

pub(in crate::sudoku) fn sue_de_coq(
    core: &[Cell],
    units: [Unit; 2],
    helpers: &[Vec<Cell>; 2],
    digits: [Digits; 2],
    size: Size,
    voice: Voice,
) -> Vec<String> {
    let words = voice.words();
    let [line, square] = units.map(|unit| voice.unit(unit, size));
    vec![
        say!(
            words,
            "why-core",
            core = voice.cells(core),
            line = &*line,
            square = &*square
        ),
        say!(
            words,
            "why-helpers",
            in_line = voice.cells(&helpers[0]),
            in_box = voice.cells(&helpers[1])
        ),
        say!(
            words,
            "why-sue-de-coq",
            line = line,
            line_digits = voice.digits(digits[0]),
            square = square,
            box_digits = voice.digits(digits[1])
        ),
    ]
}
