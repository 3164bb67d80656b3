//! The new contents of a file, which stay aside until they are whole.

use atomic_write_file::AtomicWriteFile;
use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};

/// Dropping it leaves an existing file as it was.
pub(crate) struct Replacement {
    pub(crate) draft: AtomicWriteFile,
    /// The file that it is to replace, which need not exist.
    pub(crate) path: PathBuf,
}

impl Replacement {
    pub(crate) fn open(path: &Path) -> io::Result<Self> {
        // A link keeps pointing at the file that is replaced.
        let target = end_of_links(path)?;
        Ok(Self {
            draft: AtomicWriteFile::options().read(true).open(target)?,
            path: path.to_owned(),
        })
    }

    /// Whether there is anything that replacing the file would lose.
    pub(crate) fn has_earlier_contents(&self) -> bool {
        fs::metadata(&self.path).is_ok_and(|earlier| earlier.len() > 0)
    }
}

/// Copies an incomplete draft to a new file beside `path`, and gives that file's name:
/// `rated.partial.csv` for `rated.csv`, or `rated.partial-2.csv` if that is taken.
pub(crate) fn save_partial(mut draft: &File, path: &Path) -> io::Result<PathBuf> {
    let mut name = partial_name(path, "partial");
    let mut number = 1u64;
    let mut file = loop {
        match File::create_new(&name) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                number += 1;
                name = partial_name(path, &format!("partial-{number}"));
            }
            created => break created?,
        }
    };
    // The draft has the earlier file's permissions, and what was private stays so.
    file.set_permissions(draft.metadata()?.permissions())?;
    draft.rewind()?;
    io::copy(&mut draft, &mut file)?;
    Ok(name)
}

/// The ending stays last, so that the same programs open the file.
fn partial_name(path: &Path, mark: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!(".{mark}"));
    path.with_file_name(name)
        .with_added_extension(path.extension().unwrap_or_default())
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
