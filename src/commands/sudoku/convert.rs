use super::{files::WithFiles, round_trip, stream::Plan};
use crate::endings::{SUDOKU_FILES, TABLES};
use crate::{failure::Outcome, input::Input, session::Session};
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
                    let remark = report.warnings.first().map(Notice::text);
                    answers.add(&report.body, Status::Done, remark, |text| {
                        text.extend_from_slice(report.body.text.as_bytes());
                    });
                }
                Err(error) => answers.refuse(error.notice().clone()),
            }
        }
    };
    let to = request.to.0;
    let holds_all_of = |file: &Input| round_trip::loses_nothing(file, &request.input.options(), to);
    let tables: &[&str] = match to {
        Format::Csv => &["csv"],
        Format::Tsv => &["tsv"],
        Format::Line | Format::Sdm => &TABLES,
        _ => &[],
    };
    let endings = [&SUDOKU_FILES, tables].concat();
    let mut plan = Plan::new(inputs, &request.input, &work);
    plan.is_parallel = false;
    plan.endings = &endings;
    plan.holds_all_of = &holds_all_of;
    if !matches!(to, Format::Line | Format::Sdm) {
        plan.placeholder = "";
    }
    plan.run_and_end(session, |output| {
        output.bytes(converter().finish().as_bytes())
    })
}
