//! Trying a digit and following it.

use crate::say;
use crate::sudoku::voice::Voice;
use hamle_sudoku::{Candidate, Cell, Consequence, DeadEnd, Deduction, Digits, Size};

fn suppose(assumption: Candidate, v: Voice) -> String {
    say!(
        v.words(),
        "why-suppose",
        cell = v.cell(assumption.cell),
        digit = v.digit(assumption.digit)
    )
}

fn forced<'a>(consequences: impl Iterator<Item = &'a Consequence>, size: Size, v: Voice) -> String {
    let told = consequences.map(|forced| match forced.unit {
        Some(unit) => say!(
            v.words(),
            "forced-in-unit",
            placement = v.placement(forced.candidate),
            unit = v.unit(unit, size)
        ),
        None => v.placement(forced.candidate),
    });
    told.collect::<Vec<_>>().join(", ")
}

fn dead_end(end: DeadEnd, size: Size, v: Voice) -> String {
    match end {
        DeadEnd::Cell(cell) => say!(v.words(), "why-dead-cell", cell = v.cell(cell)),
        DeadEnd::Digit(unit, digit) => say!(
            v.words(),
            "why-dead-digit",
            unit = v.unit(unit, size),
            digit = v.digit(digit)
        ),
    }
}

pub(super) fn contradiction(
    assumption: Candidate,
    consequences: &[Consequence],
    end: DeadEnd,
    size: Size,
    v: Voice,
) -> Vec<String> {
    let singles = (!consequences.is_empty()).then(|| {
        say!(
            v.words(),
            "why-forced",
            placements = forced(consequences.iter(), size, v)
        )
    });
    [suppose(assumption, v)]
        .into_iter()
        .chain(singles)
        .chain([dead_end(end, size, v)])
        .collect()
}

pub(super) fn search(cell: Cell, candidates: Digits, v: Voice) -> Vec<String> {
    vec![say!(
        v.words(),
        "why-search",
        cell = v.cell(cell),
        digits = v.digits(candidates)
    )]
}

pub(super) fn nested(
    assumption: Candidate,
    deductions: &[Deduction],
    end: DeadEnd,
    size: Size,
    v: Voice,
) -> Vec<String> {
    let words = v.words();
    let is_forced = |own: &Deduction| matches!(own, Deduction::Forced(_));
    let told = deductions
        .chunk_by(|a, b| is_forced(a) && is_forced(b))
        .map(|run| match &run[0] {
            Deduction::Refuted {
                candidate,
                consequences,
                dead_end: end,
            } => say!(
                words,
                "why-refuted",
                cell = v.cell(candidate.cell),
                digit = v.digit(candidate.digit),
                count = consequences.len(),
                placements = forced(consequences.iter(), size, v),
                end = match *end {
                    DeadEnd::Cell(cell) => say!(words, "end-in-cell", cell = v.cell(cell)),
                    DeadEnd::Digit(unit, digit) => say!(
                        words,
                        "end-in-unit",
                        unit = v.unit(unit, size),
                        digit = v.digit(digit)
                    ),
                }
            ),
            Deduction::Forced(_) => {
                let singles = run.iter().filter_map(|own| {
                    if let Deduction::Forced(single) = own {
                        Some(single)
                    } else {
                        None
                    }
                });
                say!(words, "why-forced", placements = forced(singles, size, v))
            }
        });
    [suppose(assumption, v)]
        .into_iter()
        .chain(told)
        .chain([dead_end(end, size, v)])
        .collect()
}
