//! A file without a name, which can take the place of another. Nothing of it is left if the program
//! is ended, however that happens.

use atomic_write_file::AtomicWriteFile;
use std::fs::File;
use std::io::{self, Seek};
use std::path::{Path, PathBuf};

pub(crate) enum Draft {
    /// Linux can give such a file a name when it is whole.
    Linked(AtomicWriteFile),
    /// Other systems cannot, so there it is copied.
    Copied { file: File, target: PathBuf },
}

impl Draft {
    /// `target` is a full path, and no link.
    pub(crate) fn open(target: &Path) -> io::Result<Self> {
        if cfg!(target_os = "linux") {
            return AtomicWriteFile::options()
                .read(true)
                .open(target)
                .map(Self::Linked);
        }
        Ok(Self::Copied {
            file: tempfile::tempfile_in(target.parent().unwrap_or(target))?,
            target: target.to_owned(),
        })
    }

    pub(crate) fn file(&self) -> &File {
        match self {
            Self::Linked(file) => file,
            Self::Copied { file, .. } => file,
        }
    }

    /// Replaces the target whole, or not at all.
    pub(crate) fn commit(self) -> io::Result<()> {
        match self {
            Self::Linked(file) => file.commit(),
            Self::Copied { mut file, target } => {
                let mut named = AtomicWriteFile::open(target)?;
                file.rewind()?;
                io::copy(&mut file, &mut named)?;
                named.commit()
            }
        }
    }
}
