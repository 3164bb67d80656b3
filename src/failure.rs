//! Why a command stops early.

use hamle_coach::{Notice, Words, say};
use hamle_ops::Outcome;
use std::io;

/// How a command ended, or why it stopped early.
pub(crate) type CommandResult = Result<Outcome, Failure>;

pub(crate) enum Failure {
    /// Nobody is reading any more, which is no error.
    PipeClosed,
    Error(hamle_ops::Error),
}

impl From<hamle_ops::Error> for Failure {
    fn from(error: hamle_ops::Error) -> Self {
        Self::Error(error)
    }
}

impl From<Notice> for Failure {
    fn from(notice: Notice) -> Self {
        Self::Error(notice.into())
    }
}

pub(crate) fn cannot_read(name: &str, error: &io::Error, words: Words) -> Notice {
    let text = say!(
        words,
        "cannot-read",
        file = name,
        reason = reason(error, words)
    );
    Notice::error(text, words.language())
}

pub(crate) fn cannot_write(name: &str, error: &io::Error, words: Words) -> Failure {
    match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::PipeClosed,
        _ => Notice::error(write_failure(name, error, words), words.language()).into(),
    }
}

pub(crate) fn write_failure(name: &str, error: &io::Error, words: Words) -> String {
    say!(
        words,
        "cannot-write",
        file = name,
        reason = reason(error, words)
    )
}

fn reason(error: &io::Error, words: Words) -> String {
    let id = match error.kind() {
        io::ErrorKind::NotFound => "io-not-found",
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => "io-denied",
        io::ErrorKind::IsADirectory => "io-folder",
        io::ErrorKind::StorageFull => "io-full",
        _ => return error.to_string(),
    };
    say!(words, id)
}
