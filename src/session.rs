//! What every command shares: the language, the limits, and where results go.

use crate::{WORDS, cli, console::Console, output::Output};
use hamle_coach::{Allowance, Language, Notice, Words, say};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::{io, thread};

pub(crate) struct Session {
    pub(crate) language: Language,
    pub(crate) words: Words,
    pub(crate) json: bool,
    pub(crate) output: Option<PathBuf>,
    pub(crate) allowance: Allowance,
    pub(crate) console: Console,
    seed: Option<u64>,
}

/// Why a command stopped early.
pub(crate) enum Failure {
    /// Nobody is reading any more, which is no error.
    PipeClosed,
    Error(Box<Notice>),
}

impl From<Notice> for Failure {
    fn from(notice: Notice) -> Self {
        Self::Error(Box::new(notice))
    }
}

impl From<Box<Notice>> for Failure {
    fn from(notice: Box<Notice>) -> Self {
        Self::Error(notice)
    }
}

impl Session {
    /// More threads than this only cost memory.
    const MOST_THREADS: NonZeroUsize = NonZeroUsize::new(128).unwrap();

    pub(crate) fn new(shared: cli::Shared) -> Self {
        let language = shared.lang.unwrap_or_else(cli::locale_language);
        let threads = shared
            .threads
            .or_else(|| thread::available_parallelism().ok())
            .unwrap_or(NonZeroUsize::MIN);
        let mut allowance = Allowance::default().with_threads(threads.min(Self::MOST_THREADS));
        if let Some(time) = shared.time_limit {
            allowance = allowance.with_time(time);
        }
        let output = shared.output.filter(|path| path != Path::new("-"));
        Self {
            language,
            words: WORDS.words(language),
            json: shared.json,
            output,
            allowance,
            console: Console::default(),
            seed: shared.seed,
        }
    }

    /// The seed asked for, or a new one that is small enough for any JSON reader.
    pub(crate) fn seed(&self) -> Result<u64, Failure> {
        let seed = self
            .seed
            .map_or_else(|| getrandom::u64().map(|seed| seed >> 11), Ok);
        seed.map_err(|error| self.error(error.to_string()).into())
    }

    #[cfg(feature = "terminal")]
    pub(crate) fn is_seeded(&self) -> bool {
        self.seed.is_some()
    }

    /// Writes a command's one report, as JSON or as its text.
    pub(crate) fn report(&self, report: &impl serde::Serialize, text: &str) -> Result<(), Failure> {
        let mut output = self.open_output()?;
        output.report(report, text)?;
        output.finish()
    }

    pub(crate) fn error(&self, text: String) -> Notice {
        Notice::error(text, self.language)
    }

    pub(crate) fn warn(&self, text: String) {
        self.console.notice(&self.error(text).as_warning());
    }

    /// Whether the output file has this ending.
    pub(crate) fn writes(&self, ending: &str) -> bool {
        self.output
            .as_deref()
            .and_then(Path::extension)
            .is_some_and(|own| own.eq_ignore_ascii_case(ending))
    }

    pub(crate) fn open_output(&self) -> Result<Output<'_>, Failure> {
        Output::open(self.output.as_deref(), self)
    }

    pub(crate) fn cannot_read(&self, name: &str, error: &io::Error) -> Notice {
        self.error(say!(
            self.words,
            "cannot-read",
            file = name,
            reason = self.reason(error)
        ))
    }

    pub(crate) fn cannot_write(&self, name: &str, error: &io::Error) -> Failure {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::PipeClosed,
            _ => self.error(self.write_failure(name, error)).into(),
        }
    }

    pub(crate) fn write_failure(&self, name: &str, error: &io::Error) -> String {
        say!(
            self.words,
            "cannot-write",
            file = name,
            reason = self.reason(error)
        )
    }

    fn reason(&self, error: &io::Error) -> String {
        let id = match error.kind() {
            io::ErrorKind::NotFound => "io-not-found",
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => "io-denied",
            io::ErrorKind::IsADirectory => "io-folder",
            io::ErrorKind::StorageFull => "io-full",
            _ => return error.to_string(),
        };
        say!(self.words, id)
    }
}
