//! `rate` and `check`.

use super::files::{WithFiles, WithRows};
use super::stream::{Answers, Plan};
use crate::failure::CommandResult;
use crate::session::Session;
use hamle_formats::sudoku::PuzzleRecord;
use hamle_ops::sudoku::{Check, Rate};
use std::io::Write;

pub(super) fn rate(command: &WithRows<Rate>, session: &Session) -> CommandResult {
    let WithFiles { request, inputs } = &command.files;
    let work = |records: &[&PuzzleRecord], answers: &mut Answers<'_>| {
        for report in request.run_all(records, &session.context()) {
            answers.add(&report, None, |text| _ = writeln!(text, "{report}"));
        }
    };
    Plan::new(inputs, &request.input, &work)
        .keeping(command.keep, &["status", "rating", "level", "hardest"])
        .run(session)
}

pub(super) fn check(
    WithFiles { request, inputs }: &WithFiles<Check>,
    session: &Session,
) -> CommandResult {
    let work = |records: &[&PuzzleRecord], answers: &mut Answers<'_>| {
        let context = session.context();
        let mut reports = request.run_all(records, &context);
        let mut records = records.iter();
        while answers.next_in_time(&mut records).is_some()
            && let Some(report) = reports.next()
        {
            let gap = answers.gap();
            answers.add(&report, None, |text| {
                for part in [gap, &report.describe(), "\n"] {
                    text.extend_from_slice(part.as_bytes());
                }
            });
        }
    };
    let mut plan = Plan::new(inputs, &request.input, &work);
    plan.options = request.options();
    plan.run(session)
}
