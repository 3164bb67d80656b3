use super::files::WithFiles;
use super::round_trip;
use super::stream::{Answers, Plan};
use crate::endings::{SUDOKU_FILES, TABLES};
use crate::failure::CommandResult;
use crate::input::Input;
use crate::session::Session;
use hamle_coach::Notice;
use hamle_formats::sudoku::{Format, PuzzleRecord};
use hamle_ops::sudoku::Convert;
use std::sync::{Mutex, PoisonError};

pub(super) fn run(
    WithFiles { request, inputs }: &WithFiles<Convert>,
    session: &Session,
) -> CommandResult {
    let context = &session.context();
    let converter = Mutex::new(request.converter());
    let converter = || converter.lock().unwrap_or_else(PoisonError::into_inner);
    let work = |records: &[&PuzzleRecord], answers: &mut Answers<'_>| {
        let mut converter = converter();
        for record in records {
            let converted = if session.json {
                converter.add_whole(record, context)
            } else {
                converter.add(record, context)
            };
            match converted {
                Ok(report) => {
                    let remark = report.warnings.first().map(Notice::text);
                    answers.add(&report.body, remark, |text| {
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
