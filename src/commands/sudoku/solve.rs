//! `solve` and `count`.

use super::files::{WithFiles, WithRows};
use super::stream::{Answers, Plan};
use crate::failure::CommandResult;
use crate::session::Session;
use hamle_formats::sudoku::{Format, PuzzleRecord, Symbols, Writer};
use hamle_ops::sudoku::{Count, CountStatus, GridText, Solve};
use hamle_sudoku::Position;
use std::io::Write;
use std::sync::OnceLock;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

pub(super) fn solve(command: &WithRows<Solve>, session: &Session) -> CommandResult {
    let WithFiles { request, inputs } = &command.files;
    let context = &session.context();
    let seen = AtomicUsize::new(0);
    let lone_solution = OnceLock::new();
    let work = |records: &[&PuzzleRecord], answers: &mut Answers<'_>| {
        seen.fetch_add(records.len(), Relaxed);
        for report in &request.run_all(records, context) {
            answers.add(report, report.remark.as_deref(), |text| {
                report.write_line(text);
                text.push(b'\n');
            });
            if records.len() == 1 {
                lone_solution.get_or_init(|| report.solution.clone());
            }
        }
    };
    let plan = Plan::new(inputs, &request.input, &work)
        .in_one_column()
        .keeping(command.keep, &["status", "solution"]);
    plan.run_and_end(session, |output| {
        // A person who gave one puzzle also gets its solution as a grid.
        let is_drawn =
            output.is_terminal() && !session.json && !command.keep && seen.load(Relaxed) == 1;
        match lone_solution.get() {
            Some(Some(GridText {
                grid,
                symbols: Symbols::Usual,
            })) if is_drawn => {
                let drawing = Writer::new(Format::Grid).next(&Position::new(grid.clone()));
                output.write(|out| write!(out, "\n{}", drawing.unwrap_or_default()))
            }
            _ => Ok(()),
        }
    })
}

pub(super) fn count(
    WithFiles { request, inputs }: &WithFiles<Count>,
    session: &Session,
) -> CommandResult {
    let context = &session.context();
    let first_warning = OnceLock::new();
    let work = |records: &[&PuzzleRecord], answers: &mut Answers<'_>| {
        for report in request.run_all(records, context) {
            if first_warning.get().is_none()
                && let Some(warning) = report.warning(context)
            {
                first_warning.get_or_init(|| warning);
            }
            let more = if report.status == CountStatus::Unknown {
                "+"
            } else {
                ""
            };
            answers.add(&report, report.remark.as_deref(), |text| {
                _ = writeln!(text, "{}{more}", report.count);
            });
        }
    };
    Plan::new(inputs, &request.input, &work)
        .in_one_column()
        .run_and_end(session, |_| {
            if let Some(warning) = first_warning.get() {
                session.console.notice(warning);
            }
            Ok(())
        })
}
