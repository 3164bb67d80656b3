//! Answers one board after another.

use crate::failure::Outcome;
use crate::{input::Input, output::Output, session::Session};
use hamle_coach::{Status, say};
use hamle_lambada::Puzzle;
use hamle_ops::lambada::{self, Format};
use hamle_ops::{Error, Report};
use std::path::PathBuf;

pub(super) struct Boards<'a> {
    pub(super) files: &'a [PathBuf],
    pub(super) input: &'a lambada::Input,
    pub(super) format: Format,
}

impl Boards<'_> {
    pub(super) fn is_empty(&self) -> bool {
        self.files.is_empty() && self.input.size.is_none()
    }

    /// Answers each board, or the one from `default`. If none could be read or `answer` wrote
    /// nothing, a file stays as it was.
    pub(super) fn answer_each(
        &self,
        default: Input,
        mut output: Output<'_>,
        session: &Session,
        answer: impl Fn(&Puzzle, &mut Output<'_>) -> Outcome,
    ) -> Outcome {
        let are_several = self.files.len() > 1;
        if are_several && matches!(self.format, Format::Pbm | Format::Svg) {
            return Err(session
                .error(say!(session.words, "one-board-per-image"))
                .into());
        }
        let mut status = Status::Done;
        let mut has_answers = false;
        for read in self.read(default, session) {
            has_answers |= read.is_ok();
            status = status.max(match read {
                Ok(read) => answer(&session.heed(read), &mut output)?,
                Err(error) => {
                    session.console.notice(error.notice());
                    if session.json || are_several {
                        session.write_report(&mut output, &error, "invalid")?;
                    }
                    error.status()
                }
            });
        }
        if has_answers && !output.is_empty() {
            output.finish()?;
        }
        Ok(status)
    }

    fn read(
        &self,
        default: Input,
        session: &Session,
    ) -> impl Iterator<Item = Result<Report<Puzzle>, Error>> {
        let context = session.context();
        let mut inputs: Vec<Input> = self
            .files
            .iter()
            .map(|path| Input::named(path, session.words))
            .collect();
        if self.is_empty() {
            inputs.push(default);
        }
        let of_size = inputs.is_empty().then(|| self.input.read(&context));
        let of_files = inputs
            .into_iter()
            .map(move |file| self.input.read_from(&file.into(), &context));
        of_size.into_iter().chain(of_files)
    }
}
