//! `canonical` and `shuffle`.

use super::files::{WithFiles, WithRows};
use super::stream::{Answers, Plan};
use crate::failure::CommandResult;
use crate::session::Session;
use hamle_formats::sudoku::PuzzleRecord;
use hamle_ops::sudoku::{Canonical, Shuffle, Shuffled};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

pub(super) fn canonical(command: &WithRows<Canonical>, session: &Session) -> CommandResult {
    let WithFiles { request, inputs } = &command.files;
    let work = |records: &[&PuzzleRecord], answers: &mut Answers<'_>| {
        for record in records {
            match request.run_on(record, &session.context()) {
                Ok(form) => answers.add(&form, None, |text| {
                    form.canonical.write_line(text);
                    text.push(b'\n');
                }),
                Err(error) => answers.refuse(error.notice().clone()),
            }
        }
    };
    Plan::new(inputs, &request.input, &work)
        .in_one_column()
        .keeping(command.keep, &["canonical"])
        .run(session)
}

pub(super) fn shuffle(
    WithFiles { request, inputs }: &WithFiles<Shuffle>,
    session: &Session,
) -> CommandResult {
    let context = &session.context();
    request.copies(context)?;
    let places = AtomicU64::new(0);
    let work = |records: &[&PuzzleRecord], answers: &mut Answers<'_>| {
        for record in records {
            match request.copies_of(record, places.fetch_add(1, Relaxed), context) {
                Ok(copies) => answers.add_long(
                    &Shuffled { puzzles: &copies },
                    |out| copies.write_lines(out),
                    || Some(copies.refuse_if_cut().err()?.notice().clone()),
                ),
                Err(error) => answers.refuse(error.notice().clone()),
            }
        }
    };
    let mut plan = Plan::new(inputs, &request.input, &work).in_one_column();
    plan.is_parallel = false;
    plan.run(session)
}
