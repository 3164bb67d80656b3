//! `rate` and `check`.

use super::source::Puzzles;
use super::stream::{self, Answers, Plan};
use crate::{commands::Outcome, session::Session};
use hamle_coach::sudoku::{self, Voice};
use hamle_formats::sudoku::Puzzle;
use std::io::Write;

pub(super) fn rate(puzzles: &Puzzles, session: &Session) -> Outcome {
    let work = |puzzles: &[&Puzzle], answers: &mut Answers<'_>| {
        for report in sudoku::rate(puzzles, &session.allowance) {
            answers.add(&report, report.status(), None, |text| {
                _ = writeln!(text, "{report}")
            });
        }
    };
    stream::run(puzzles, &Plan::parallel(&work), session, |_| Ok(()))
}

pub(super) fn check(puzzles: &Puzzles, voice: Voice, session: &Session) -> Outcome {
    let work = |puzzles: &[&Puzzle], answers: &mut Answers<'_>| {
        for puzzle in puzzles {
            let report = sudoku::check(puzzle, &session.allowance, voice);
            let gap = if answers.is_first() { "" } else { "\n" };
            answers.add(&report, report.outcome, None, |text| {
                _ = writeln!(text, "{gap}{}", report.describe());
            });
        }
    };
    stream::run(puzzles, &Plan::parallel(&work), session, |_| Ok(()))
}
