//! Trying a digit and following it.

use crate::say;
use crate::sudoku::voice::Voice;
use hamle_sudoku::{Candidate, Cell, Consequence, DeadEnd, Deduction, Digits, Size};

fn suppose(assumption: Candidate, voice: Voice) -> String {
    say!(
        voice.words(),
        "why-suppose",
        cell = voice.cell(assumption.cell),
        digit = voice.digit(assumption.digit)
    )
}

fn forced<'a>(
    consequences: impl Iterator<Item = &'a Consequence>,
    size: Size,
    voice: Voice,
) -> String {
    let told = consequences.map(|forced| match forced.unit {
        Some(unit) => say!(
            voice.words(),
            "forced-in-unit",
            placement = voice.placement(forced.candidate),
            unit = voice.unit(unit, size)
        ),
        None => voice.placement(forced.candidate),
    });
    told.collect::<Vec<_>>().join(", ")
}

fn dead_end(end: DeadEnd, size: Size, voice: Voice) -> String {
    match end {
        DeadEnd::Cell(cell) => say!(voice.words(), "why-dead-cell", cell = voice.cell(cell)),
        DeadEnd::Digit(unit, digit) => say!(
            voice.words(),
            "why-dead-digit",
            unit = voice.unit(unit, size),
            digit = voice.digit(digit)
        ),
    }
}

pub(super) fn contradiction(
    assumption: Candidate,
    consequences: &[Consequence],
    end: DeadEnd,
    size: Size,
    voice: Voice,
) -> Vec<String> {
    let singles = (!consequences.is_empty()).then(|| {
        say!(
            voice.words(),
            "why-forced",
            placements = forced(consequences.iter(), size, voice)
        )
    });
    [suppose(assumption, voice)]
        .into_iter()
        .chain(singles)
        .chain([dead_end(end, size, voice)])
        .collect()
}

pub(super) fn search(cell: Cell, candidates: Digits, voice: Voice) -> Vec<String> {
    vec![say!(
        voice.words(),
        "why-search",
        cell = voice.cell(cell),
        digits = voice.digits(candidates)
    )]
}

pub(super) fn nested(
    assumption: Candidate,
    deductions: &[Deduction],
    end: DeadEnd,
    size: Size,
    voice: Voice,
) -> Vec<String> {
    let words = voice.words();
    let is_forced = |deduction: &Deduction| matches!(deduction, Deduction::Forced(_));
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
                cell = voice.cell(candidate.cell),
                digit = voice.digit(candidate.digit),
                count = consequences.len(),
                placements = forced(consequences.iter(), size, voice),
                end = match *end {
                    DeadEnd::Cell(cell) => say!(words, "end-in-cell", cell = voice.cell(cell)),
                    DeadEnd::Digit(unit, digit) => say!(
                        words,
                        "end-in-unit",
                        unit = voice.unit(unit, size),
                        digit = voice.digit(digit)
                    ),
                }
            ),
            Deduction::Forced(_) => {
                let singles = run.iter().filter_map(|deduction| match deduction {
                    Deduction::Forced(single) => Some(single),
                    Deduction::Refuted { .. } => None,
                });
                say!(
                    words,
                    "why-forced",
                    placements = forced(singles, size, voice)
                )
            }
        });
    [suppose(assumption, voice)]
        .into_iter()
        .chain(told)
        .chain([dead_end(end, size, voice)])
        .collect()
}
