//! Bars, cells that are marked even or odd, and units of other shapes.

use super::phrases::fits_only;
use super::singles::not_in_cell;
use crate::say;
use crate::sudoku::voice::Voice;
use hamle_sudoku::{Candidate, Cell, Digits, Parity, Position, Size, Unit};

const MOST_RUNS_NAMED: usize = 6;

pub(super) fn bar_end(
    cell: Cell,
    neighbour: Candidate,
    ruled_out: Digits,
    position: &Position,
    voice: Voice,
) -> Vec<String> {
    let words = voice.variant_words();
    let joined = say!(
        words,
        "why-bar",
        cell = voice.cell(cell),
        other = voice.cell(neighbour.cell),
        digit = voice.digit(neighbour.digit)
    );
    let gone = ruled_out
        .single()
        .map(|digit| not_in_cell(cell, digit, position, voice));
    [joined].into_iter().chain(gone).collect()
}

pub(super) fn neighbours(
    cell: Cell,
    digits: Digits,
    others: &[Cell],
    has_bar: bool,
    voice: Voice,
) -> Vec<String> {
    let words = voice.variant_words();
    vec![
        say!(
            words,
            "why-cell-is",
            cell = voice.cell(cell),
            digits = voice.any_digit(digits)
        ),
        say!(
            words,
            if has_bar {
                "why-across-bar"
            } else {
                "why-across-no-bar"
            },
            cells = voice.cells(others)
        ),
    ]
}

pub(super) fn run(cells: &[Cell], runs: &[Vec<u8>], voice: Voice) -> Vec<String> {
    let words = voice.variant_words();
    let counted = |run: &Vec<u8>| {
        run.iter()
            .map(|&digit| voice.digit(digit))
            .collect::<Vec<_>>()
            .join("-")
    };
    let named = (runs.len() <= MOST_RUNS_NAMED).then(|| {
        say!(
            words,
            "why-runs",
            runs = voice.language.alternatives(runs.iter().map(counted))
        )
    });
    let parts = [
        Some(say!(words, "why-run", cells = voice.cells(cells))),
        named,
        Some(say!(words, "why-unused")),
    ];
    parts.into_iter().flatten().collect()
}

fn kind(parity: Parity) -> &'static str {
    if parity == Parity::Even {
        "even"
    } else {
        "odd"
    }
}

pub(super) fn marked(parity: Parity, cells: &[Cell], voice: Voice) -> Vec<String> {
    vec![say!(
        voice.variant_words(),
        "why-marked",
        parity = kind(parity),
        cells = voice.cells(cells),
        count = cells.len()
    )]
}

pub(super) fn parity_count(
    unit: Unit,
    parity: Parity,
    cells: &[Cell],
    size: Size,
    voice: Voice,
) -> Vec<String> {
    vec![say!(
        voice.variant_words(),
        "why-parity-count",
        unit = voice.unit(unit, size),
        parity = kind(parity),
        cells = voice.cells(cells)
    )]
}

pub(super) fn sight(
    unit: Unit,
    digit: u8,
    cells: &[Cell],
    size: Size,
    voice: Voice,
) -> Vec<String> {
    vec![
        fits_only(digit, cells, unit, size, voice),
        say!(
            voice.variant_words(),
            "why-sight",
            digit = voice.digit(digit)
        ),
    ]
}

pub(super) fn leftovers(
    lines: &[Unit],
    [inside, outside]: [&[Cell]; 2],
    digits: Digits,
    voice: Voice,
) -> Vec<String> {
    let words = voice.variant_words();
    vec![
        say!(
            words,
            "why-leftovers",
            lines = voice.lines(lines),
            count = lines.len(),
            inside = voice.cells(inside),
            outside = voice.cells(outside)
        ),
        say!(words, "why-same-digits", digits = voice.digits(digits)),
    ]
}
