//! What every command shares: the language, the limits, and where results go.

use crate::console::Console;
use crate::failure::Failure;
use crate::output::{Output, write_json};
use crate::words::WORDS;
use hamle_coach::{Allowance, Language, Notice, Words, say};
use hamle_ops::{Context, Error, Report};
use serde::Serialize;
use std::path::{Path, PathBuf};

pub(crate) struct Session {
    pub(crate) language: Language,
    pub(crate) words: Words,
    pub(crate) json: bool,
    pub(crate) output: Option<PathBuf>,
    pub(crate) allowance: Allowance,
    pub(crate) console: Console,
    pub(crate) seed: u64,
    /// The user chose the seed.
    #[cfg_attr(not(feature = "terminal"), expect(dead_code))]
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
        Self {
            language,
            words: WORDS.words(language),
            json: false,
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

    /// Runs `work`, with a spinner and this message if it takes long.
    pub(crate) fn spinning<T>(&self, message: &str, work: impl FnOnce() -> T) -> T {
        self.console
            .progress
            .during(None, || say!(self.words, message), work)
    }

    /// Shows a report's warnings, and gives its body.
    pub(crate) fn heed<T>(&self, report: Report<T>) -> T {
        report
            .warnings
            .iter()
            .for_each(|warning| self.console.notice(warning));
        report.body
    }

    /// Writes a command's one report, as JSON or as its text.
    pub(crate) fn report(&self, report: &impl Serialize, text: &str) -> Result<(), Failure> {
        let mut output = self.open_output()?;
        self.write_report(&mut output, report, text)?;
        output.finish()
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

    pub(crate) fn warn(&self, text: String) {
        self.console.notice(&self.error(text).as_warning());
    }

    /// Whether the output file has this ending.
    pub(crate) fn writes(&self, ending: &str) -> bool {
        let own = self.output.as_deref().and_then(Path::extension);
        own.is_some_and(|own| own.eq_ignore_ascii_case(ending))
    }

    pub(crate) fn open_output(&self) -> Result<Output<'_>, Failure> {
        self.open(self.output.as_deref())
    }

    /// Another file, or for `None` standard output.
    pub(crate) fn open(&self, path: Option<&Path>) -> Result<Output<'_>, Failure> {
        Output::open(path, &self.console.progress, self.words)
    }
}
