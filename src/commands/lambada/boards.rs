//! Answers one board after another.

use super::format;
use crate::failure::{CommandResult, Failure};
use crate::input::Input;
use crate::output::Output;
use crate::place::Place;
use crate::session::Session;
use hamle_coach::say;
use hamle_lambada::Puzzle;
use hamle_ops::lambada::{self, Format};
use hamle_ops::{Error, Open, Outcome, WithWarnings};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

pub(super) struct Boards<'a> {
    pub(super) files: &'a [PathBuf],
    pub(super) input: &'a lambada::Input,
    pub(super) format: Format,
}

type Read = Result<WithWarnings<Puzzle>, Error>;

/// The answers so far.
struct Run<'a, 'b> {
    output: Output<'b>,
    session: &'a Session,
    answer: &'a dyn Fn(&Puzzle, &mut Output<'_>) -> CommandResult,
    is_image: bool,
    count: u64,
    has_answers: bool,
    /// A record that could not be read gets a line of its own only among others.
    owes_line: bool,
    outcome: Outcome,
    failure: Option<Failure>,
}

impl Boards<'_> {
    pub(super) fn is_empty(&self) -> bool {
        self.files.is_empty() && self.input.size.is_none()
    }

    /// Answers each board, or those from `default`. If none could be read or `answer` wrote
    /// nothing, a file stays as it was.
    pub(super) fn answer_each(
        &self,
        default: &Path,
        output: Output<'_>,
        session: &Session,
        answer: impl Fn(&Puzzle, &mut Output<'_>) -> CommandResult,
    ) -> CommandResult {
        let mut run = Run {
            output,
            session,
            answer: &answer,
            is_image: format::is_image(self.format),
            count: 0,
            has_answers: false,
            owes_line: false,
            outcome: Outcome::Done,
            failure: None,
        };
        if run.is_image && self.files.len() > 1 {
            return Err(session.refusal("one-board-per-image"));
        }
        let paths = self.files.iter().map(PathBuf::as_path);
        let paths = paths.chain(self.is_empty().then_some(default));
        let inputs: Vec<Input> = paths.map(|path| session.inputs.named(path)).collect();
        run.output.refuse_if_input_is_lost()?;
        let saving = run.output.save_at_deadline();
        let context = &session.context();
        if inputs.is_empty() {
            let _ = run.take(self.input.read(context));
        }
        let _ = inputs.iter().try_for_each(|file| {
            let name = (inputs.len() > 1).then(|| file.name());
            self.input.read_each(&file.clone().into(), context, |read| {
                run.output.place = read
                    .as_ref()
                    .ok()
                    .map(|read| Place::of(&read.body, name.clone()));
                run.take(read.map(|read| read.map(|board| board.content)))
            })
        });
        drop(saving);
        run.failure.map_or(Ok(()), Err)?;
        if !run.has_answers || run.output.is_empty() {
            return Ok(run.outcome);
        }
        run.output.finish_with(run.outcome)
    }
}

impl Run<'_, '_> {
    fn take(&mut self, read: Read) -> ControlFlow<()> {
        if self.count > 0 && self.session.allowance.is_over() {
            let text = say!(self.session.words, "time-ran-out", count = self.count);
            self.session.warn(text);
            self.outcome = Outcome::Unproven;
            return ControlFlow::Break(());
        }
        self.count += 1;
        match self.write(read) {
            Ok(outcome) => self.outcome = self.outcome.max(outcome),
            Err(failure) => self.failure = Some(failure),
        }
        match self.failure {
            Some(_) => ControlFlow::Break(()),
            None => ControlFlow::Continue(()),
        }
    }

    fn write(&mut self, read: Read) -> CommandResult {
        let session = self.session;
        if self.is_image && self.count > 1 {
            return Err(session.refusal("one-board-per-image"));
        }
        if std::mem::take(&mut self.owes_line) {
            self.output.line("invalid")?;
        }
        let error = match read {
            Ok(read) => {
                self.has_answers = true;
                return (self.answer)(&session.show_warnings(read), &mut self.output);
            }
            Err(error) => error,
        };
        session.console.notice(error.notice());
        self.owes_line = !session.json && self.count == 1;
        if !self.owes_line {
            session.write_report(&mut self.output, &error, "invalid")?;
        }
        Ok(error.outcome())
    }
}
