use crate::deadline;
use crate::failure::{CommandResult, cannot_write};
use crate::session::Session;
use clap::Args;
use hamle_coach::{printable, say};
use hamle_ops::Outcome;
use hamle_ops::lambada::{self, Scoring};
use serde_json::json;
use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{fs, io};
use tempfile::TempDir;

/// The folder in which a package is put together.
const DRAFT: &str = ".hamle-draft";

#[derive(Args)]
pub(crate) struct Package {
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[arg(long)]
    pass_fail: bool,
}

impl Package {
    pub(super) fn run(self, session: &Session) -> CommandResult {
        let name = self.folder.display().to_string();
        if is_in_use(&self.folder) {
            return Err(session
                .error(say!(session.words, "folder-in-use", folder = name))
                .into());
        }
        let mut output = session.open_output()?;
        let scoring = if self.pass_fail {
            Scoring::PassFail
        } else {
            Scoring::Partial
        };
        let files = lambada::package(scoring, session.seed);
        deadline::uninterrupted(|| write_whole(&self.folder, &files))
            .map_err(|error| cannot_write(&name, &error, session.words))?;
        let paths: Vec<&String> = files.keys().collect();
        let tests = paths.iter().filter(|path| path.ends_with(".in")).count();
        let report =
            json!({ "folder": name, "seed": session.seed, "tests": tests, "files": paths });
        let text = say!(
            session.words,
            "package-written",
            folder = printable(&name),
            tests = tests
        );
        session.write_report(&mut output, &report, &text)?;
        output.finish()?;
        Ok(Outcome::Done)
    }
}

/// Whether something stands there, other than the draft of a run that was killed.
fn is_in_use(folder: &Path) -> bool {
    match fs::read_dir(folder) {
        Ok(mut entries) => {
            entries.any(|entry| !entry.is_ok_and(|entry| entry.file_name() == DRAFT))
        }
        Err(_) => folder.exists(),
    }
}

/// Writes everything aside first, so that a full disk or a kill leaves no half package to upload.
fn write_whole(folder: &Path, files: &BTreeMap<String, Vec<u8>>) -> io::Result<()> {
    // A folder that is there may be a mount or the working directory, so it is filled, not replaced.
    if folder.exists() {
        let draft = write_draft(folder, DRAFT.as_ref(), files)?;
        let entries: Vec<_> = fs::read_dir(&draft)?.collect::<io::Result<_>>()?;
        return (entries.iter())
            .try_for_each(|entry| fs::rename(entry.path(), folder.join(entry.file_name())));
    }
    let folder = std::path::absolute(folder)?;
    let (parent, name) =
        (folder.parent().zip(folder.file_name())).ok_or(io::ErrorKind::NotFound)?;
    fs::create_dir_all(parent)?;
    let draft_name = OsString::from_iter([DRAFT.as_ref(), "-".as_ref(), name]);
    fs::rename(write_draft(parent, &draft_name, files)?.path(), &folder)
}

/// It takes the place of a draft that a killed run has left, and is removed when it is dropped.
fn write_draft(
    parent: &Path,
    name: &OsStr,
    files: &BTreeMap<String, Vec<u8>>,
) -> io::Result<TempDir> {
    if parent.join(name).exists() {
        fs::remove_dir_all(parent.join(name))?;
    }
    let draft = tempfile::Builder::new()
        .prefix(name)
        .rand_bytes(0)
        .tempdir_in(parent)?;
    for (path, bytes) in files {
        let path = draft.path().join(path);
        fs::create_dir_all(path.parent().unwrap_or(draft.path()))?;
        fs::write(path, bytes)?;
    }
    Ok(draft)
}
