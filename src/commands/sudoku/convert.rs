use super::{files::WithFiles, stream::Plan};
use crate::{endings::SUDOKU_FILES, failure::Outcome, session::Session};
use hamle_batch::Answers;
use hamle_coach::{Notice, Status};
use hamle_formats::sudoku::{Format, Puzzle};
use hamle_ops::sudoku::Convert;
use std::sync::{Mutex, PoisonError};

pub(super) fn run(
    WithFiles { request, inputs }: &WithFiles<Convert>,
    session: &Session,
) -> Outcome {
    let context = &session.context();
    let converter = Mutex::new(request.converter());
    let converter = || converter.lock().unwrap_or_else(PoisonError::into_inner);
    let work = |puzzles: &[&Puzzle], answers: &mut Answers<'_>| {
        let mut converter = converter();
        for puzzle in puzzles {
            let converted = if session.json {
                converter.add_whole(puzzle, context)
            } else {
                converter.add(puzzle, context)
            };
            match converted {
                Ok(report) => {
                    answers.chunk.is_lossy |= !report.warnings.is_empty();
                    let remark = report.warnings.first().map(Notice::text);
                    answers.add(&report.body, Status::Done, remark, |text| {
                        text.extend_from_slice(report.body.text.as_bytes());
                    });
                }
                Err(error) => answers.refuse(error.notice().clone()),
            }
        }
    };
    let mut plan = Plan::new(inputs, &request.input, &work);
    plan.is_parallel = false;
    plan.endings = &SUDOKU_FILES;
    if !matches!(request.to.0, Format::Line | Format::Sdm) {
        plan.placeholder = "";
    }
    plan.run_and_end(session, |output| {
        output.bytes(converter().finish().as_bytes())
    })
}
