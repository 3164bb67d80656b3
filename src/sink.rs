//! The places that output can go to.

use crate::input::as_file;
use crate::replacement::Replacement;
use hamle_coach::printable;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{self, Component, Path, Prefix};

pub(crate) enum Sink {
    /// A pipe or a device, which must not be replaced.
    Stream(Box<dyn Write + Send>),
    /// It would obey the escape sequences in a user's text, so it never gets one.
    Terminal(Box<dyn Write + Send>),
    /// Standard output when it is a file, without the line buffer in between.
    Redirected(File),
    Replacement(Replacement),
}

impl Sink {
    pub(crate) fn standard() -> Self {
        as_file(io::stdout()).map_or_else(|| Self::stream(io::stdout()), Self::Redirected)
    }

    pub(crate) fn file(path: &Path) -> io::Result<Self> {
        if names_device(path) || fs::metadata(path).is_ok_and(|data| !data.is_file()) {
            return File::options().append(true).open(path).map(Self::stream);
        }
        Replacement::open(path).map(Self::Replacement)
    }

    fn stream(stream: impl Write + IsTerminal + Send + 'static) -> Self {
        if stream.is_terminal() {
            Self::Terminal(Box::new(stream))
        } else {
            Self::Stream(Box::new(stream))
        }
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Stream(stream) | Self::Terminal(stream) => stream,
            Self::Redirected(file) => file,
            Self::Replacement(replacement) => replacement,
        }
    }
}

/// Only the name tells: `/dev/stdout` may lead to a plain file that the shell has open, and Windows has
/// no metadata for `NUL`, whose full name is `\\.\NUL`.
fn names_device(path: &Path) -> bool {
    if cfg!(windows) {
        let is_device = |part: Component<'_>| matches!(part, Component::Prefix(prefix) if matches!(prefix.kind(), Prefix::DeviceNS(_)));
        return path::absolute(path).is_ok_and(|path| path.components().any(is_device));
    }
    path.starts_with("/dev") && !path.starts_with("/dev/shm")
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let Self::Terminal(terminal) = self else {
            return self.writer().write(bytes);
        };
        terminal.write_all(printable_table(&String::from_utf8_lossy(bytes)).as_bytes())?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}

/// Like [`printable`], but line ends and tabs stay.
fn printable_table(text: &str) -> String {
    let line = |line: &str| {
        line.split('\t')
            .map(printable)
            .collect::<Vec<_>>()
            .join("\t")
    };
    let text = text.replace("\r\n", "\n");
    text.split('\n').map(line).collect::<Vec<_>>().join("\n")
}
