//! `analyze`, for the heaps on the command line or for each position in files.

use crate::failure::CommandResult;
use crate::input::Input;
use crate::output::Output;
use crate::place::Place;
use crate::session::Session;
use clap::Args;
use clap::builder::{TypedValueParser, ValueParserFactory};
use hamle_coach::{Notice, say};
use hamle_formats::nim::InputFormat;
use hamle_ops::nim::{self, Heaps};
use hamle_ops::{InFile, Open, Operation, Outcome, Report, Spelled};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

#[derive(Args)]
#[group(skip)]
pub(crate) struct Analyze {
    #[arg(value_name = "HEAP|FILE", allow_negative_numbers = true, value_parser = ArgumentParser)]
    arguments: Vec<Argument>,
    #[command(flatten)]
    request: nim::Analyze,
    #[arg(long, value_name = "FORMAT")]
    from: Option<Spelled<InputFormat>>,
}

#[derive(Clone)]
enum Argument {
    Heaps(Spelled<Heaps>),
    File(PathBuf),
}

/// A mistyped heap gets the message for a number, and a mistyped name that for a missing file.
#[derive(Clone)]
struct ArgumentParser;

impl TypedValueParser for ArgumentParser {
    type Value = Argument;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Argument, clap::Error> {
        let path = Path::new(value);
        let text = value.to_string_lossy();
        let is_name = text.contains(['.', '/', '\\']) && text.contains(char::is_alphabetic);
        match Spelled::<Heaps>::value_parser().parse_ref(command, argument, value) {
            Err(_) if text == "-" || is_name || path.exists() => Ok(Argument::File(path.into())),
            heaps => heaps.map(Argument::Heaps),
        }
    }
}

impl Analyze {
    pub(super) fn run(mut self, session: &Session) -> CommandResult {
        let mut files = Vec::new();
        for argument in self.arguments.drain(..) {
            match argument {
                Argument::Heaps(heaps) => self.request.heaps.push(heaps),
                Argument::File(path) => files.push(session.inputs.named(&path)),
            }
        }
        let has_heaps = !self.request.heaps.is_empty();
        if files.is_empty() && !has_heaps && self.from.is_some() {
            files.push(session.inputs.standard());
        }
        if files.is_empty() {
            let analysis = self.request.run(&session.context())?;
            return session.report(&analysis, &analysis.text);
        }
        if has_heaps {
            return Err(session.refusal("heaps-or-files"));
        }
        self.answer_files(&files, session)
    }

    /// If no position could be read, an output file stays as it was.
    fn answer_files(&self, files: &[Input], session: &Session) -> CommandResult {
        let mut output = session.open_output()?;
        output.refuse_if_input_is_lost()?;
        let saving = output.save_at_deadline();
        let mut outcome = Outcome::Done;
        let mut answered = 0u64;
        'files: for file in files {
            let name = (files.len() > 1).then(|| file.name());
            let from = self.from.map(|Spelled(from)| from);
            let positions = match self
                .request
                .read(&file.clone().into(), from, &session.context())
            {
                Ok(read) => session.show_warnings(read),
                Err(error) => vec![Err(error)],
            };
            for position in positions {
                if answered > 0 && session.allowance.is_over() {
                    session.warn(say!(session.words, "time-ran-out", count = answered));
                    outcome = Outcome::Unproven;
                    break 'files;
                }
                if !session.json && !output.is_empty() {
                    output.line("")?;
                }
                let result = match position {
                    Ok(position) => {
                        output.place = Some(Place::of(&position, name.clone()));
                        self.answer(position, file, &mut output, session)?
                    }
                    Err(error) => refuse(error.notice(), &mut output, session)?,
                };
                answered += u64::from(result != Outcome::Invalid);
                outcome = outcome.max(result);
            }
        }
        drop(saving);
        if answered == 0 {
            return output.flush().map(|()| outcome);
        }
        output.finish_with(outcome)
    }

    fn answer(
        &self,
        position: InFile<Vec<u64>>,
        file: &Input,
        output: &mut Output<'_>,
        session: &Session,
    ) -> CommandResult {
        match self.request.run_on(position.content, &session.context()) {
            Ok(analysis) => {
                session.write_report(output, &analysis, &analysis.text)?;
                Ok(analysis.outcome())
            }
            Err(error) => {
                let notice = error.notice().clone().at(&file.name(), position.line);
                refuse(&notice.with_id(position.id.as_ref()), output, session)
            }
        }
    }
}

fn refuse(notice: &Notice, output: &mut Output<'_>, session: &Session) -> CommandResult {
    // A notice has its own place.
    output.place = None;
    session.write_report(output, notice, "invalid")?;
    session.console.notice(notice);
    Ok(Outcome::Invalid)
}
