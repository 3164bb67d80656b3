//! `canonical` and `shuffle`.

use super::files::{WithFiles, WithRows};
use super::stream::Plan;
use crate::{failure::Outcome, session::Session};
use hamle_batch::Answers;
use hamle_coach::Status;
use hamle_formats::sudoku::Puzzle;
use hamle_ops::sudoku::{Canonical, Shuffle};
use std::io::Write;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub(super) fn canonical(command: &WithRows<Canonical>, session: &Session) -> Outcome {
    let WithFiles { request, inputs } = &command.files;
    let work = |puzzles: &[&Puzzle], answers: &mut Answers<'_>| {
        hamle_batch::canonical(request, puzzles, &session.context(), answers);
    };
    Plan::new(inputs, &request.input, &work)
        .in_one_column()
        .keeping(command.keep, &["canonical"])
        .run(session)
}

pub(super) fn shuffle(
    WithFiles { request, inputs }: &WithFiles<Shuffle>,
    session: &Session,
) -> Outcome {
    let context = &session.context();
    request.copies(context)?;
    let places = AtomicU64::new(0);
    let work = |puzzles: &[&Puzzle], answers: &mut Answers<'_>| {
        for puzzle in puzzles {
            match request.run_on(puzzle, places.fetch_add(1, Relaxed), context) {
                Ok(copies) => answers.add(&copies, Status::Done, None, |text| {
                    _ = writeln!(text, "{}", copies.puzzles.join("\n"));
                }),
                Err(error) => answers.refuse(error.notice().clone()),
            }
        }
    };
    let mut plan = Plan::new(inputs, &request.input, &work).in_one_column();
    plan.is_parallel = false;
    plan.run(session)
}
