//! The commands that take only microseconds for a puzzle. The functions of `hamle-ops` and
//! `hamle-coach` that they call for each one are `#[inline]`, and so are optimised here.

use crate::answers::Answers;
use hamle_coach::sudoku::{CountStatus, SolveReport};
use hamle_coach::{Notice, Status};
use hamle_formats::sudoku::Puzzle;
use hamle_ops::Context;
use hamle_ops::sudoku::{Canonical, Count, Solve};
use std::io::Write;

/// Gives the report of a puzzle that is alone in its batch.
pub fn solve(
    request: &Solve,
    puzzles: &[&Puzzle],
    context: &Context<'_>,
    answers: &mut Answers<'_>,
) -> Option<SolveReport> {
    for report in request.run_all(puzzles, context) {
        answers.add(&report, report.status(), report.remark(), |text| {
            report.write_line(text);
            text.push(b'\n');
        });
        if puzzles.len() == 1 {
            return Some(report);
        }
    }
    None
}

/// Gives the first warning.
pub fn count(
    request: &Count,
    puzzles: &[&Puzzle],
    context: &Context<'_>,
    answers: &mut Answers<'_>,
) -> Option<Notice> {
    let mut warning = None;
    for report in request.run_all(puzzles, context) {
        warning = warning.or_else(|| request.warning(&report, context));
        let status = request.status(&report);
        answers.add(&report, status, report.remark.as_deref(), |text| {
            let is_cut = report.finding() == CountStatus::Unknown;
            _ = writeln!(text, "{}{}", report.count, if is_cut { "+" } else { "" });
        });
    }
    warning
}

pub fn canonical(
    request: &Canonical,
    puzzles: &[&Puzzle],
    context: &Context<'_>,
    answers: &mut Answers<'_>,
) {
    for puzzle in puzzles {
        match request.run_on(puzzle, context) {
            Ok(form) => answers.add(&form, Status::Done, None, |text| {
                form.canonical.write_line(text);
                text.push(b'\n');
            }),
            Err(error) => answers.refuse(error.notice().clone()),
        }
    }
}
