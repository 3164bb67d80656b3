//! `rate` and `check`.

use super::{
    files::{WithFiles, WithRows},
    stream::Plan,
};
use crate::{failure::Outcome, session::Session};
use hamle_batch::Answers;
use hamle_formats::sudoku::Puzzle;
use hamle_ops::sudoku::{Check, Rate};
use std::io::Write;

pub(super) fn rate(command: &WithRows<Rate>, session: &Session) -> Outcome {
    let WithFiles { request, inputs } = &command.files;
    let work = |puzzles: &[&Puzzle], answers: &mut Answers<'_>| {
        for report in request.run_all(puzzles, &session.context()) {
            answers.add(&report, report.status(), None, |text| {
                _ = writeln!(text, "{report}")
            });
        }
    };
    Plan::new(inputs, &request.input, &work)
        .keeping(command.keep, &["status", "rating", "level", "hardest"])
        .run(session)
}

pub(super) fn check(
    WithFiles { request, inputs }: &WithFiles<Check>,
    session: &Session,
) -> Outcome {
    let work = |puzzles: &[&Puzzle], answers: &mut Answers<'_>| {
        let mut puzzles = puzzles.iter();
        while let Some(puzzle) = answers.next_in_time(&mut puzzles) {
            let report = request.run_on(puzzle, &session.context());
            let gap = answers.gap();
            answers.add(&report, report.outcome, None, |text| {
                _ = writeln!(text, "{gap}{}", report.describe());
            });
        }
    };
    let mut plan = Plan::new(inputs, &request.input, &work);
    plan.options = request.options();
    plan.run(session)
}
