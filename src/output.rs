//! Where results go. A file is replaced whole or not at all.

use crate::failure::{Failure, cannot_write};
use crate::{deadline, input::as_file, progress::Progress};
use atomic_write_file::AtomicWriteFile;
use hamle_batch::write_json;
use hamle_coach::Words;
use serde::Serialize;
use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

const BLOCK: usize = 128 << 10;

/// Dropping it without `finish` leaves an existing file as it was.
pub(crate) struct Output<'a> {
    sink: BufWriter<Sink>,
    name: String,
    is_terminal: bool,
    is_file: bool,
    is_empty: bool,
    progress: &'a Progress,
    words: Words,
}

pub(crate) enum Sink {
    Standard(io::Stdout),
    /// Standard output when it is a file, without the line buffer in between.
    Redirected(File),
    Replacement(AtomicWriteFile),
    /// A device or a named pipe, which must not be replaced.
    Special(File),
}

impl<'a> Output<'a> {
    pub(crate) fn open(
        path: Option<&Path>,
        progress: &'a Progress,
        words: Words,
    ) -> Result<Self, Failure> {
        let name = path.map_or_else(|| "<stdout>".to_owned(), |path| path.display().to_string());
        let sink = path
            .map_or_else(|| Ok(Sink::standard()), Sink::file)
            .map_err(|error| cannot_write(&name, &error, words))?;
        let is_file = matches!(sink, Sink::Replacement(_) | Sink::Redirected(_));
        let is_terminal = path.is_none() && io::stdout().is_terminal();
        Ok(Self {
            sink: BufWriter::with_capacity(BLOCK, sink),
            name,
            is_terminal,
            is_file,
            is_empty: true,
            progress,
            words,
        })
    }

    /// Whether a person is reading, so that drawings are welcome.
    pub(crate) fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    pub(crate) fn is_file(&self) -> bool {
        self.is_file
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.is_empty
    }

    /// Runs `write` and passes on what it wrote at once.
    pub(crate) fn write(
        &mut self,
        write: impl FnOnce(&mut BufWriter<Sink>) -> io::Result<()>,
    ) -> Result<(), Failure> {
        self.is_empty = false;
        let write =
            || deadline::deferred(|| write(&mut self.sink).and_then(|()| self.sink.flush()));
        let result = if self.is_terminal {
            self.progress.suspend(write)
        } else {
            write()
        };
        result.map_err(|error| cannot_write(&self.name, &error, self.words))
    }

    /// Writes bytes that are already gathered, without copying them.
    pub(crate) fn bytes(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        self.write(|sink| sink.flush().and_then(|()| sink.get_mut().write_all(bytes)))
    }

    /// Like `bytes`, but a file may get the last of them with the next write. Whole, aligned blocks
    /// cost the system half as much.
    pub(crate) fn bytes_in_blocks(&mut self, mut bytes: &[u8]) -> Result<(), Failure> {
        if !self.is_file {
            return self.bytes(bytes);
        }
        while !bytes.is_empty() {
            let (part, rest) = bytes.split_at(bytes.len().min(BLOCK - self.sink.buffer().len()));
            if self.sink.buffer().len() + part.len() == BLOCK {
                self.write(|sink| sink.write_all(part))?;
            } else {
                let kept = self.sink.write_all(part);
                kept.map_err(|error| cannot_write(&self.name, &error, self.words))?;
            }
            bytes = rest;
            self.is_empty = false;
        }
        Ok(())
    }

    pub(crate) fn line(&mut self, text: &str) -> Result<(), Failure> {
        self.write(|sink| writeln!(sink, "{text}"))
    }

    pub(crate) fn json(&mut self, value: &impl Serialize) -> Result<(), Failure> {
        self.write(|sink| write_json(value, sink))
    }

    pub(crate) fn finish(self) -> Result<(), Failure> {
        match self.sink.into_parts().0 {
            Sink::Replacement(file) => deadline::deferred(|| file.commit())
                .map_err(|error| cannot_write(&self.name, &error, self.words)),
            _ => Ok(()),
        }
    }
}

impl Sink {
    fn standard() -> Self {
        as_file(io::stdout()).map_or(Self::Standard(io::stdout()), Self::Redirected)
    }

    fn file(path: &Path) -> io::Result<Self> {
        // `/dev/stdout` may lead to a plain file that the shell has open.
        if path.starts_with("/dev") && !path.starts_with("/dev/shm")
            || fs::metadata(path).is_ok_and(|data| !data.is_file())
        {
            return File::options().append(true).open(path).map(Self::Special);
        }
        // A link keeps pointing at the file that is replaced.
        AtomicWriteFile::open(end_of_links(path)?).map(Self::Replacement)
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Standard(out) => out,
            Self::Replacement(file) => file,
            Self::Redirected(file) | Self::Special(file) => file,
        }
    }
}

/// The file that a path leads to, which need not exist yet.
fn end_of_links(path: &Path) -> io::Result<PathBuf> {
    match (fs::canonicalize(path), fs::read_link(path)) {
        (Err(error), Ok(target)) if error.kind() == io::ErrorKind::NotFound => {
            end_of_links(&path.with_file_name(target))
        }
        (Err(error), Err(_)) if error.kind() == io::ErrorKind::NotFound => Ok(path.to_owned()),
        (resolved, _) => resolved,
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}
