//! The new contents of a file, which stay aside until they are whole.

use crate::deadline;
use crate::draft::Draft;
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// Dropping it leaves an existing file as it was.
pub(crate) struct Replacement {
    draft: Draft,
    /// The file that it is to replace, which need not exist.
    pub(crate) path: PathBuf,
    length: u64,
    /// The length of the draft when it last ended with a whole answer.
    whole_length: Arc<AtomicU64>,
}

/// The whole answers in a draft, as another thread may save them.
pub(crate) struct Partial {
    draft: File,
    path: PathBuf,
    length: Arc<AtomicU64>,
}

impl Replacement {
    pub(crate) fn open(path: &Path) -> io::Result<Self> {
        // A link keeps pointing at the file that is replaced.
        let target = end_of_links(path)?;
        Ok(Self {
            draft: Draft::open(&target)?,
            path: path.to_owned(),
            length: 0,
            whole_length: Arc::default(),
        })
    }

    /// Whether there is anything that replacing the file would lose.
    pub(crate) fn has_earlier_contents(&self) -> bool {
        fs::metadata(&self.path).is_ok_and(|earlier| earlier.len() > 0)
    }

    /// Notes that what has been written ends with a whole answer.
    pub(crate) fn end_answer(&self) {
        self.whole_length.store(self.length, Relaxed);
    }

    pub(crate) fn partial(&self) -> io::Result<Partial> {
        Ok(Partial {
            draft: self.draft.file().try_clone()?,
            path: self.path.clone(),
            length: self.whole_length.clone(),
        })
    }

    pub(crate) fn commit(self) -> io::Result<()> {
        deadline::cancel();
        self.draft.commit()
    }
}

impl Write for Replacement {
    /// The deadline may come between any two of these, since nobody sees the half of an answer.
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = deadline::uninterrupted(|| self.draft.file().write(bytes))?;
        self.length += written as u64;
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.draft.file().flush()
    }
}

impl Partial {
    pub(crate) fn is_empty(&self) -> bool {
        self.length.load(Relaxed) == 0
    }

    /// Copies it to a new file beside the one that was asked for, and gives that file's name:
    /// `rated.partial.csv` for `rated.csv`, or `rated.partial-2.csv` if that is taken.
    pub(crate) fn save(mut self) -> io::Result<PathBuf> {
        let mut name = partial_name(&self.path, "partial");
        let mut number = 1u64;
        let mut file = loop {
            match File::create_new(&name) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                    number += 1;
                    name = partial_name(&self.path, &format!("partial-{number}"));
                }
                created => break created?,
            }
        };
        // What was private stays so.
        if let Ok(earlier) = fs::metadata(&self.path) {
            file.set_permissions(earlier.permissions())?;
        }
        self.draft.rewind()?;
        io::copy(&mut self.draft.take(self.length.load(Relaxed)), &mut file)?;
        Ok(name)
    }
}

/// The ending stays last, so that the same programs open the file.
fn partial_name(path: &Path, mark: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!(".{mark}"));
    path.with_file_name(name)
        .with_added_extension(path.extension().unwrap_or_default())
}

/// The one true name of the file that a path leads to, which need not exist yet.
pub(crate) fn end_of_links(path: &Path) -> io::Result<PathBuf> {
    match (fs::canonicalize(path), fs::read_link(path)) {
        (Err(error), Ok(target)) if error.kind() == io::ErrorKind::NotFound => {
            end_of_links(&path.with_file_name(target))
        }
        (Err(error), Err(_)) if error.kind() == io::ErrorKind::NotFound => {
            let path = std::path::absolute(path)?;
            let (folder, name) = path.parent().zip(path.file_name()).ok_or(error)?;
            Ok(fs::canonicalize(folder)?.join(name))
        }
        (resolved, _) => resolved,
    }
}
