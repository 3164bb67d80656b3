//! The database's location, and the lock file that keeps a second server off a SQLite database.

use crate::error::Error;
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

/// Where the database is.
#[derive(Clone, PartialEq, Eq)]
pub enum Location {
    /// A SQLite file, for one node.
    File(PathBuf),
    /// The URL of a PostgreSQL database, which any number of nodes may share.
    Postgres(String),
}

impl Location {
    pub(crate) fn is_postgres(&self) -> bool {
        matches!(self, Self::Postgres(_))
    }

    pub(crate) fn url(&self) -> Result<String, Error> {
        sqlx::any::install_default_drivers();
        match self {
            Self::File(path) => {
                let path = create_if_missing(path)?;
                let bytes = path.as_os_str().as_encoded_bytes();
                Ok(format!(
                    "sqlite:{}",
                    percent_encode(bytes, NON_ALPHANUMERIC)
                ))
            }
            Self::Postgres(url) => Ok(url.clone()),
        }
    }

    /// Locks a file beside a SQLite database, until the result is dropped or the process dies.
    /// Locking the database itself would get in the way of SQLite's own locks.
    pub(crate) fn lock_for_serving(&self) -> Result<Option<File>, Error> {
        let Self::File(path) = self else {
            return Ok(None);
        };
        let mut name = fs::canonicalize(create_if_missing(path)?)?.into_os_string();
        name.push("-lock");
        let file = private_file().open(name)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(file)),
            Err(TryLockError::WouldBlock) => Err(Error::AlreadyServed),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }
}

/// Returns the absolute path. The file is created here, and not by SQLite, so that only its owner can
/// read the password hashes.
fn create_if_missing(path: &Path) -> Result<PathBuf, Error> {
    let path = std::path::absolute(path)?;
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    // An existing file is not opened, because closing it would release SQLite's POSIX locks on it.
    if !path.exists() {
        private_file().open(&path)?;
    }
    Ok(path)
}

fn private_file() -> fs::OpenOptions {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(false);
    options
}
