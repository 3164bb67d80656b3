//! What every command shares: the language, the limits, and where results go.

use crate::console::Console;
use crate::failure::{CommandResult, Failure};
use crate::input::Inputs;
use crate::output::{Output, write_json};
use crate::words::WORDS;
use crate::{deadline, endings};
use hamle_coach::{Language, Notice, Words, say};
use hamle_ops::{Allowance, Context, Error, Report, WithWarnings};
use serde::Serialize;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub(crate) struct Session {
    pub(crate) language: Language,
    pub(crate) words: Words,
    pub(crate) json: bool,
    pub(crate) inputs: Inputs,
    pub(crate) output: Option<PathBuf>,
    pub(crate) allowance: Allowance,
    pub(crate) console: Console,
    pub(crate) seed: u64,
    /// The user chose the seed.
    pub(crate) is_seeded: bool,
}

/// What the command line calls a field of a request.
fn flag(field: &str) -> String {
    match field {
        "puzzle" | "puzzles" => "FILE".to_owned(),
        "heaps" => "HEAP".to_owned(),
        _ => format!("--{}", field.replace('_', "-")),
    }
}

impl Session {
    /// Plain text to standard output, on one thread.
    pub(crate) fn new(language: Language) -> Self {
        let words = WORDS.words(language);
        Self {
            language,
            words,
            json: false,
            inputs: Inputs::new(words),
            output: None,
            allowance: Allowance::default(),
            console: Console::default(),
            seed: 0,
            is_seeded: false,
        }
    }

    pub(crate) fn context(&self) -> Context<'_> {
        Context::new(self.language, &self.allowance, self.seed).with_naming(flag)
    }

    /// Ends the program after this time, whatever it is doing.
    pub(crate) fn end_after(&self, time: Duration) {
        let words = self.words;
        deadline::enforce(time, move || {
            Notice::error(say!(words, "time-is-up"), words.language())
        });
    }

    /// Runs `work`, with a spinner and this message if it takes long.
    pub(crate) fn spinning<T>(&self, message: &str, work: impl FnOnce() -> T) -> T {
        self.console
            .progress
            .during(None, || say!(self.words, message), work)
    }

    /// Shows a report's warnings, and gives its body.
    pub(crate) fn show_warnings<T>(&self, report: WithWarnings<T>) -> T {
        report
            .warnings
            .iter()
            .for_each(|warning| self.console.notice(warning));
        report.body
    }

    /// Writes a command's one report, as JSON or as its text.
    pub(crate) fn report(&self, report: &impl Report, text: &str) -> CommandResult {
        let mut output = self.open_output()?;
        self.write_report(&mut output, report, text)?;
        output.finish_with(report.outcome())
    }

    /// The report as JSON if that was asked for, and otherwise its text.
    pub(crate) fn write_report(
        &self,
        output: &mut Output<'_>,
        report: &impl Serialize,
        text: &str,
    ) -> Result<(), Failure> {
        if self.json {
            output.json(report)
        } else {
            output.line(text)
        }
    }

    pub(crate) fn report_error(&self, error: &Error) {
        if let Some(background) = error.background() {
            self.console.say(background);
        }
        self.console.notice(error.notice());
        if self.json && self.output.is_none() {
            // If nobody reads it, standard error and the exit code have said the same.
            let _ = write_json(error, &mut std::io::stdout());
        }
    }

    pub(crate) fn error(&self, text: String) -> Notice {
        Notice::error(text, self.language)
    }

    /// The failure that the message with this id explains.
    pub(crate) fn refusal(&self, id: &str) -> Failure {
        self.error(say!(self.words, id)).into()
    }

    pub(crate) fn warn(&self, text: String) {
        self.console.notice(&self.error(text).as_warning());
    }

    /// Whether the output file has this ending.
    pub(crate) fn writes(&self, ending: &str) -> bool {
        let extension = self.output.as_deref().and_then(Path::extension);
        extension.is_some_and(|extension| extension.eq_ignore_ascii_case(ending))
    }

    /// For plain text or JSON.
    pub(crate) fn open_output(&self) -> Result<Output<'_>, Failure> {
        self.open_output_for(&[])
    }

    /// Refuses a file whose ending promises something else than text, or than these, unless JSON
    /// was asked for.
    pub(crate) fn open_output_for(&self, endings: &[&str]) -> Result<Output<'_>, Failure> {
        let ending = self
            .output
            .as_deref()
            .and_then(Path::extension)
            .unwrap_or_default();
        let ending = ending.to_string_lossy().to_ascii_lowercase();
        let is_fitting = self.json || endings.contains(&ending.as_str());
        match endings::advice_for(&ending) {
            Some(id) if !is_fitting => {
                let advice = say!(self.words, id);
                Err(self
                    .error(say!(
                        self.words,
                        "wrong-ending",
                        ending = ending,
                        advice = advice
                    ))
                    .into())
            }
            _ => self.open(self.output.as_deref()),
        }
    }

    /// Another file, or for `None` standard output.
    pub(crate) fn open(&self, path: Option<&Path>) -> Result<Output<'_>, Failure> {
        Output::open(path, &self.inputs, &self.console, self.words)
    }
}
