//! Runs a command over a stream of puzzles: on all threads, in input order, in bounded memory.
//!
//! A command says in a [`Plan`] what to do with a batch of puzzles. `batch_reader` reads the batches,
//! `pipeline` spreads them over the threads and writes their results in order, and `answers` turns the
//! reports of one batch into text, with a placeholder for each record that could not be read.

mod answers;
mod batch;
mod batch_reader;
mod pipeline;

pub(super) use answers::Answers;

use super::files::inputs_of;
use crate::endings::TABLES;
use crate::failure::{CommandResult, Failure};
use crate::input::Input;
use crate::output::Output;
use crate::session::Session;
use batch::Work;
use batch_reader::BatchReader;
use hamle_coach::say;
use hamle_formats::sudoku::Options;
use hamle_ops::{Outcome, sudoku};
use pipeline::{OrderedOutput, Pipeline};
use std::path::PathBuf;
use std::sync::atomic::AtomicU64;
use std::sync::{Condvar, Mutex, PoisonError};

/// What a command does with the puzzles of its arguments.
pub(super) struct Plan<'a> {
    arguments: &'a [PathBuf],
    work: &'a Work<'a>,
    pub(super) options: Options,
    /// The endings of the files that it can write, besides those of plain text.
    pub(super) endings: &'a [&'a str],
    /// False for work that must see the puzzles one after another.
    pub(super) is_parallel: bool,
    /// What stands in the output for a record that cannot be read.
    pub(super) placeholder: &'static str,
    /// Tells whether the result will hold everything that this file does.
    pub(super) holds_all_of: &'a (dyn Fn(&Input) -> bool + Sync),
    /// The keys of the report that are added to the input's own rows, if those are kept.
    columns: &'a [&'a str],
}

impl<'a> Plan<'a> {
    pub(super) fn new(
        arguments: &'a [PathBuf],
        input: &'a sudoku::Input,
        work: &'a Work<'a>,
    ) -> Self {
        Self {
            arguments,
            work,
            options: input.options(),
            endings: &[],
            is_parallel: true,
            placeholder: "invalid\n",
            holds_all_of: &|_| false,
            columns: &[],
        }
    }

    /// With `keeps_rows`, the output is the input with these keys of each report added to its rows.
    pub(super) fn keeping(mut self, keeps_rows: bool, columns: &'a [&'a str]) -> Self {
        if keeps_rows {
            self.columns = columns;
            self.endings = &TABLES;
            self.holds_all_of = &|_| true;
        }
        self
    }

    /// For answers of one value a line, which any table may hold.
    pub(super) fn in_one_column(mut self) -> Self {
        self.endings = &TABLES;
        self
    }

    pub(super) fn run(&self, session: &Session) -> CommandResult {
        self.run_and_end(session, |_| Ok(()))
    }

    /// Writes the answers, and then `ending`. If no puzzle could be read, a file stays as it was.
    pub(super) fn run_and_end(
        &self,
        session: &Session,
        ending: impl FnOnce(&mut Output<'_>) -> Result<(), Failure>,
    ) -> CommandResult {
        let mut inputs = inputs_of(self.arguments, session);
        if inputs.is_empty() {
            inputs.push(session.inputs.standard());
        }
        let keeps_rows = !self.columns.is_empty();
        if keeps_rows && inputs.len() > 1 {
            return Err(session.refusal("keep-one-file"));
        }
        let mut output = session.open_output_for(self.endings)?;
        if output.is_input()
            && let Some(path) = &session.output
        {
            output.set_holds_input((self.holds_all_of)(&session.inputs.file(path)));
        }
        output.refuse_if_input_is_lost()?;
        let saving = output.save_at_deadline();
        let length: Option<u64> = inputs.iter().map(Input::length).sum();
        // Starting a thread takes longer than most puzzles.
        let is_one_puzzle = matches!(&inputs[..], [input] if input.is_shorter_than(2 * 81));
        let bytes_read = &AtomicU64::new(0);
        let pipeline = Pipeline {
            reader: Mutex::new(BatchReader::new(
                &inputs,
                Options {
                    with_ids: session.json && !keeps_rows,
                    ..self.options.clone()
                },
                keeps_rows,
                bytes_read,
            )),
            ordered: Mutex::new(OrderedOutput::new(output)),
            written: Condvar::new(),
            work: self.work,
            columns: self.columns,
            placeholder: self.placeholder,
            has_several_inputs: inputs.len() > 1,
            is_parallel: self.is_parallel,
            threads: if self.is_parallel && !is_one_puzzle {
                session.allowance.threads()
            } else {
                1
            },
            writes_blocks: length.is_some() && !session.allowance.is_timed(),
            bytes_read,
            session,
        };
        if inputs.iter().any(Input::is_keyboard) {
            pipeline.run_on_this_thread();
        } else {
            let label = || say!(session.words, "progress-puzzles", count = 0u64);
            session
                .console
                .progress
                .during(length, label, || pipeline.run_on_all_threads());
        }

        let OrderedOutput {
            mut output,
            outcome,
            puzzles,
            failure,
            has_refusals,
            ..
        } = pipeline
            .ordered
            .into_inner()
            .unwrap_or_else(PoisonError::into_inner);
        if let Some(failure) = failure {
            return Err(failure);
        }
        output.flush()?;
        drop(saving);
        if outcome == Outcome::Unproven && session.allowance.is_over() {
            session.warn(say!(session.words, "time-ran-out", count = puzzles));
        }
        ending(&mut output)?;
        if puzzles == 0 && outcome == Outcome::Invalid {
            return Ok(outcome);
        }
        if has_refusals {
            output.set_holds_input(false);
        }
        output.finish_with(outcome)
    }
}
