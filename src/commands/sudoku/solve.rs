//! `solve` and `count`.

use super::{
    answers::Answers,
    files::{WithFiles, WithRows},
    stream::Plan,
};
use crate::{failure::Outcome, session::Session};
use hamle_coach::sudoku::CountStatus;
use hamle_formats::sudoku::{Format, Puzzle, Symbols, Writer};
use hamle_ops::sudoku::{Count, Solve};
use hamle_sudoku::Position;
use std::io::Write;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub(super) fn solve(command: &WithRows<Solve>, session: &Session) -> Outcome {
    let WithFiles { request, inputs } = &command.files;
    let context = &session.context();
    let seen = AtomicUsize::new(0);
    let lone_solution = OnceLock::new();
    let work = |puzzles: &[&Puzzle], answers: &mut Answers<'_>| {
        seen.fetch_add(puzzles.len(), Relaxed);
        for report in request.run_all(puzzles, context) {
            answers.add(&report, report.status(), report.remark(), |text| {
                report.write_line(text);
                text.push(b'\n');
            });
            if let [puzzle] = puzzles
                && puzzle.symbols() == Symbols::Usual
            {
                lone_solution.get_or_init(|| report.solution().cloned());
            }
        }
    };
    let plan =
        Plan::new(inputs, &request.input, &work).keeping(command.keep, &["status", "solution"]);
    plan.run_and_end(session, |output| {
        // A person who gave one puzzle also gets its solution as a grid.
        let is_drawn =
            output.is_terminal() && !session.json && !command.keep && seen.load(Relaxed) == 1;
        let solution = lone_solution.get().cloned().flatten().filter(|_| is_drawn);
        match solution.and_then(|solution| Writer::new(Format::Grid).next(&Position::new(solution)))
        {
            Some(drawing) => output.write(|out| write!(out, "\n{drawing}")),
            None => Ok(()),
        }
    })
}

pub(super) fn count(
    WithFiles { request, inputs }: &WithFiles<Count>,
    session: &Session,
) -> Outcome {
    let context = &session.context();
    let first_warning = OnceLock::new();
    let work = |puzzles: &[&Puzzle], answers: &mut Answers<'_>| {
        for report in request.run_all(puzzles, context) {
            if let Some(warning) = request.warning(&report, context) {
                first_warning.get_or_init(|| warning);
            }
            answers.add(
                &report,
                request.status(&report),
                report.remark.as_deref(),
                |text| {
                    let is_cut = report.finding() == CountStatus::Unknown;
                    _ = writeln!(text, "{}{}", report.count, if is_cut { "+" } else { "" });
                },
            );
        }
    };
    Plan::new(inputs, &request.input, &work).run_and_end(session, |_| {
        if let Some(warning) = first_warning.get() {
            session.console.notice(warning);
        }
        Ok(())
    })
}
