//! Where input comes from: a file, standard input, or the argument itself.

use crate::session::Session;
use hamle_coach::say;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

pub(crate) enum Input {
    Standard,
    File(PathBuf),
    Argument(String),
}

impl Input {
    pub(crate) fn from_path(path: &Path) -> Self {
        if path == Path::new("-") {
            Self::Standard
        } else {
            Self::File(path.to_owned())
        }
    }

    /// What messages call it.
    pub(crate) fn name(&self) -> String {
        match self {
            Self::Standard => "<stdin>".to_owned(),
            Self::File(path) => path.display().to_string(),
            Self::Argument(_) => "<argument>".to_owned(),
        }
    }

    pub(crate) fn is_keyboard(&self) -> bool {
        matches!(self, Self::Standard) && io::stdin().is_terminal()
    }

    /// The number of bytes, if that is known in advance.
    pub(crate) fn length(&self) -> Option<u64> {
        match self {
            Self::File(path) => path
                .metadata()
                .ok()
                .filter(|data| data.is_file())
                .map(|data| data.len()),
            Self::Standard => Some(as_file(io::stdin())?.metadata().ok()?.len()),
            Self::Argument(_) => None,
        }
    }

    pub(crate) fn open(&self, session: &Session) -> io::Result<Box<dyn Read + Send + '_>> {
        if self.is_keyboard() {
            session.console.say(&say!(
                session.words,
                "type-input",
                key = if cfg!(windows) { "Ctrl+Z" } else { "Ctrl+D" }
            ));
        }
        Ok(match self {
            Self::Standard => Box::new(io::stdin()),
            Self::File(path) => Box::new(File::open(path)?),
            Self::Argument(text) => Box::new(text.as_bytes()),
        })
    }
}

/// The plain file that the shell has put behind a standard stream, if it has.
#[cfg(unix)]
pub(crate) fn as_file(stream: impl std::os::fd::AsFd) -> Option<File> {
    let file = File::from(stream.as_fd().try_clone_to_owned().ok()?);
    file.metadata().ok()?.is_file().then_some(file)
}

#[cfg(not(unix))]
pub(crate) fn as_file<T>(_stream: T) -> Option<File> {
    None
}
