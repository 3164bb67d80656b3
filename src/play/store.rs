//! The saved game of each kind: `{"version":1,"game":…}` in the platform's state folder.

use crate::failure::{Failure, cannot_read, cannot_write};
use crate::session::Session;
use atomic_write_file::AtomicWriteFile;
use hamle_coach::say;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::io::Write;
use std::path::PathBuf;
use std::{fs, io};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct File<T> {
    version: u64,
    game: T,
}

pub(super) struct Store {
    game: &'static str,
    path: PathBuf,
    written: Vec<u8>,
}

impl Store {
    pub(super) fn of(game: &'static str) -> Self {
        let folder = dirs::state_dir()
            .or_else(dirs::data_local_dir)
            .unwrap_or_default();
        Self::at(folder.join("hamle"), game)
    }

    pub(super) fn at(folder: PathBuf, game: &'static str) -> Self {
        Self {
            game,
            path: folder.join(format!("{game}.json")),
            written: Vec::new(),
        }
    }

    pub(super) fn game(&self) -> &'static str {
        self.game
    }

    pub(super) fn name(&self) -> String {
        self.path.display().to_string()
    }

    /// The saved game, unless a new one is wanted. A file that cannot be read is never written
    /// over: it is an error, or for a new game it is moved aside.
    pub(super) fn load<T: DeserializeOwned, S>(
        &self,
        wants_new: bool,
        restore: impl FnOnce(T) -> Option<S>,
        session: &Session,
    ) -> Result<Option<S>, Failure> {
        let bytes = match fs::read(&self.path) {
            Err(error)
                if matches!(
                    error.kind(),
                    io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
                ) =>
            {
                return Ok(None);
            }
            read => read.map_err(|error| cannot_read(&self.name(), &error, session.words))?,
        };
        let file = serde_json::from_slice::<File<serde_json::Value>>(&bytes).ok();
        let is_newer = file.as_ref().is_some_and(|file| file.version > VERSION);
        let game = match file {
            Some(file) if !is_newer => serde_json::from_value(file.game).ok(),
            _ => None,
        };
        match (game.and_then(restore), wants_new) {
            (Some(screen), false) => Ok(Some(screen)),
            (Some(_), true) => {
                // A folder that cannot be written shows as a warning at the first save.
                let _ = fs::write(self.path.with_extension("previous.json"), bytes);
                Ok(None)
            }
            (None, true) => fs::rename(&self.path, self.path.with_extension("json.bak"))
                .map(|()| None)
                .map_err(|error| cannot_write(&self.name(), &error, session.words)),
            (None, false) => {
                let id = if is_newer {
                    "saved-game-newer"
                } else {
                    "saved-game-damaged"
                };
                Err(session
                    .error(say!(session.words, id, file = self.name()))
                    .into())
            }
        }
    }

    pub(super) fn save(&mut self, game: &impl Serialize) -> io::Result<()> {
        let bytes = serde_json::to_vec(&File {
            version: VERSION,
            game,
        })?;
        if bytes != self.written {
            self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
            let mut file = AtomicWriteFile::open(&self.path)?;
            file.write_all(&bytes)?;
            file.commit()?;
            self.written = bytes;
        }
        Ok(())
    }
}
