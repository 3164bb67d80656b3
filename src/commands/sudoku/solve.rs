//! `solve` and `count`.

use super::{
    files::{WithFiles, WithRows},
    stream::Plan,
};
use crate::{failure::Outcome, session::Session};
use hamle_batch::Answers;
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
        if let Some(report) = hamle_batch::solve(request, puzzles, context, answers)
            && puzzles[0].symbols() == Symbols::Usual
        {
            lone_solution.get_or_init(|| report.solution().cloned());
        }
    };
    let plan = Plan::new(inputs, &request.input, &work)
        .in_one_column()
        .keeping(command.keep, &["status", "solution"]);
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
        if let Some(warning) = hamle_batch::count(request, puzzles, context, answers) {
            first_warning.get_or_init(|| warning);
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
