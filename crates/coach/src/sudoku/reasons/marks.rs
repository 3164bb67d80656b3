//! Bars, cells that are marked even or odd, and units of other shapes.

use super::phrases::fits_only;
use crate::say;
use crate::sudoku::voice::Voice;
use hamle_sudoku::{Candidate, Cell, Digits, Parity, Size, Unit};

const MOST_RUNS_NAMED: usize = 6;

pub(super) fn bar_end(
    cell: Cell,
    neighbour: Candidate,
    ruled_out: Digits,
    v: Voice,
) -> Vec<String> {
    let words = v.variant_words();
    let joined = say!(
        words,
        "why-bar",
        cell = v.cell(cell),
        other = v.cell(neighbour.cell),
        digit = v.digit(neighbour.digit)
    );
    let gone = ruled_out
        .single()
        .map(|digit| say!(words, "why-one-side-gone", digit = v.digit(digit)));
    [joined].into_iter().chain(gone).collect()
}

pub(super) fn neighbours(
    cell: Cell,
    digits: Digits,
    others: &[Cell],
    has_bar: bool,
    v: Voice,
) -> Vec<String> {
    let words = v.variant_words();
    vec![
        say!(
            words,
            "why-cell-is",
            cell = v.cell(cell),
            digits = v.any_digit(digits)
        ),
        say!(
            words,
            if has_bar {
                "why-across-bar"
            } else {
                "why-across-no-bar"
            },
            cells = v.cells(others)
        ),
    ]
}

pub(super) fn run(cells: &[Cell], runs: &[Vec<u8>], v: Voice) -> Vec<String> {
    let words = v.variant_words();
    let counted = |run: &Vec<u8>| {
        run.iter()
            .map(|&digit| v.digit(digit))
            .collect::<Vec<_>>()
            .join("-")
    };
    let named = (runs.len() <= MOST_RUNS_NAMED).then(|| {
        say!(
            words,
            "why-runs",
            runs = v.language.alternatives(runs.iter().map(counted))
        )
    });
    let parts = [
        Some(say!(words, "why-run", cells = v.cells(cells))),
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

pub(super) fn marked(parity: Parity, cells: &[Cell], v: Voice) -> Vec<String> {
    vec![say!(
        v.variant_words(),
        "why-marked",
        parity = kind(parity),
        cells = v.cells(cells),
        count = cells.len()
    )]
}

pub(super) fn parity_count(
    unit: Unit,
    parity: Parity,
    cells: &[Cell],
    size: Size,
    v: Voice,
) -> Vec<String> {
    vec![say!(
        v.variant_words(),
        "why-parity-count",
        unit = v.unit(unit, size),
        parity = kind(parity),
        cells = v.cells(cells)
    )]
}

pub(super) fn sight(unit: Unit, digit: u8, cells: &[Cell], size: Size, v: Voice) -> Vec<String> {
    vec![
        fits_only(digit, cells, unit, size, v),
        say!(v.variant_words(), "why-sight", digit = v.digit(digit)),
    ]
}

pub(super) fn leftovers(
    lines: &[Unit],
    [inside, outside]: [&[Cell]; 2],
    digits: Digits,
    v: Voice,
) -> Vec<String> {
    let words = v.variant_words();
    vec![
        say!(
            words,
            "why-leftovers",
            lines = v.lines(lines),
            count = lines.len(),
            inside = v.cells(inside),
            outside = v.cells(outside)
        ),
        say!(words, "why-same-digits", digits = v.digits(digits)),
    ]
}
