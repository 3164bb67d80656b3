//! Where input comes from: a file, standard input, or the argument itself.

use crate::console::Console;
use crate::failure::cannot_read;
use hamle_coach::{Notice, Words, say};
use hamle_ops::{Open, Source};
use same_file::Handle;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Makes every input of a command, and so knows which files its output must not replace.
pub(crate) struct Inputs {
    made: Mutex<Vec<Input>>,
    words: Words,
}

#[derive(Clone)]
pub(crate) struct Input {
    place: Place,
    has_failed: Arc<AtomicBool>,
    words: Words,
}

#[derive(Clone)]
enum Place {
    Standard,
    File(PathBuf),
    Argument(String),
}

impl Inputs {
    pub(crate) fn new(words: Words) -> Self {
        Self {
            made: Mutex::default(),
            words,
        }
    }

    pub(crate) fn standard(&self) -> Input {
        self.add(Place::Standard)
    }

    pub(crate) fn file(&self, path: &Path) -> Input {
        self.add(Place::File(path.to_owned()))
    }

    pub(crate) fn argument(&self, text: String) -> Input {
        self.add(Place::Argument(text))
    }

    /// A file, or for `-` standard input.
    pub(crate) fn named(&self, path: &Path) -> Input {
        if path == Path::new("-") {
            self.standard()
        } else {
            self.file(path)
        }
    }

    /// Whether this file is one of them, under whatever name.
    pub(crate) fn include(&self, file: &Handle) -> bool {
        self.made().iter().any(|input| input.is(file))
    }

    /// Whether one of them could not be read to its end.
    pub(crate) fn has_any_failed(&self) -> bool {
        self.made()
            .iter()
            .any(|input| input.has_failed.load(Relaxed))
    }

    fn add(&self, place: Place) -> Input {
        let input = Input {
            place,
            has_failed: Arc::default(),
            words: self.words,
        };
        self.made().push(input.clone());
        input
    }

    fn made(&self) -> MutexGuard<'_, Vec<Input>> {
        self.made.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Input {
    pub(crate) fn is_keyboard(&self) -> bool {
        matches!(self.place, Place::Standard) && io::stdin().is_terminal()
    }

    pub(crate) fn is_argument(&self) -> bool {
        matches!(self.place, Place::Argument(_))
    }

    fn is(&self, file: &Handle) -> bool {
        let handle = match &self.place {
            // Opening a named pipe again would wait for a writer.
            Place::File(path) if path.is_file() => Handle::from_path(path),
            Place::Standard => Handle::stdin(),
            _ => return false,
        };
        handle.is_ok_and(|handle| handle == *file)
    }

    pub(crate) fn is_shorter_than(&self, bytes: u64) -> bool {
        match &self.place {
            Place::Argument(text) => (text.len() as u64) < bytes,
            _ => self.length().is_some_and(|length| length < bytes),
        }
    }

    /// The number of bytes, if that is known in advance.
    pub(crate) fn length(&self) -> Option<u64> {
        match &self.place {
            Place::File(path) => path
                .metadata()
                .ok()
                .filter(|data| data.is_file())
                .map(|data| data.len()),
            Place::Standard => Some(as_file(io::stdin())?.metadata().ok()?.len()),
            Place::Argument(_) => None,
        }
    }
}

impl Open for Input {
    fn name(&self) -> String {
        match &self.place {
            Place::Standard => "<stdin>".to_owned(),
            Place::File(path) => path.display().to_string(),
            Place::Argument(_) => "<argument>".to_owned(),
        }
    }

    fn open(&self) -> io::Result<Box<dyn Read + Send + '_>> {
        if self.is_keyboard() {
            let key = if cfg!(windows) { "Ctrl+Z" } else { "Ctrl+D" };
            Console::default().say(&say!(self.words, "type-input", key = key));
        }
        Ok(match &self.place {
            Place::Standard => Box::new(io::stdin()),
            Place::File(path) => Box::new(File::open(path)?),
            Place::Argument(text) => Box::new(text.as_bytes()),
        })
    }

    fn failure(&self, error: &io::Error) -> Notice {
        self.has_failed.store(true, Relaxed);
        cannot_read(&self.name(), error, self.words)
    }
}

impl From<Input> for Source {
    fn from(input: Input) -> Self {
        Self::file(input)
    }
}

/// The plain file that the shell has put behind a standard stream, if it has.
#[cfg(unix)]
pub(crate) fn as_file(stream: impl std::os::fd::AsFd) -> Option<File> {
    let file = File::from(stream.as_fd().try_clone_to_owned().ok()?);
    file.metadata().ok()?.is_file().then_some(file)
}

#[cfg(windows)]
pub(crate) fn as_file(stream: impl std::os::windows::io::AsHandle) -> Option<File> {
    let file = File::from(stream.as_handle().try_clone_to_owned().ok()?);
    // By its metadata a pipe would pass for a file.
    winapi_util::file::typ(&file)
        .ok()?
        .is_disk()
        .then_some(file)
}
