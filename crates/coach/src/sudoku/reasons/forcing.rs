//! Trying a digit and following it.

use crate::say;
use crate::sudoku::voice::Voice;
use hamle_sudoku::{Candidate, Cell, Consequence, DeadEnd, Digits, Size};

pub(super) fn contradiction(
    assumption: Candidate,
    consequences: &[Consequence],
    dead_end: DeadEnd,
    size: Size,
    v: Voice,
) -> Vec<String> {
    let words = v.words();
    let mut parts = vec![say!(
        words,
        "why-suppose",
        cell = v.cell(assumption.cell),
        digit = v.digit(assumption.digit)
    )];
    if !consequences.is_empty() {
        let forced = consequences.iter().map(|forced| match forced.unit {
            Some(unit) => say!(
                words,
                "forced-in-unit",
                placement = v.placement(forced.candidate),
                unit = v.unit(unit, size)
            ),
            None => v.placement(forced.candidate),
        });
        let placements = forced.collect::<Vec<_>>().join(", ");
        parts.push(say!(words, "why-forced", placements = placements));
    }
    parts.push(match dead_end {
        DeadEnd::Cell(cell) => say!(words, "why-dead-cell", cell = v.cell(cell)),
        DeadEnd::Digit(unit, digit) => say!(
            words,
            "why-dead-digit",
            unit = v.unit(unit, size),
            digit = v.digit(digit)
        ),
    });
    parts
}

pub(super) fn search(cell: Cell, candidates: Digits, v: Voice) -> Vec<String> {
    vec![say!(
        v.words(),
        "why-search",
        cell = v.cell(cell),
        digits = v.digits(candidates)
    )]
}
