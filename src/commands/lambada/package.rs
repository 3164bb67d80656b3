use crate::failure::{Outcome, cannot_write};
use crate::{deadline, session::Session};
use clap::Args;
use hamle_coach::lambada::{self, Scoring};
use hamle_coach::{Status, printable, say};
use serde_json::json;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// The folder inside a package's in which it is put together.
const DRAFT: &str = ".hamle-draft";

#[derive(Args)]
pub(crate) struct Package {
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[arg(long)]
    pass_fail: bool,
}

impl Package {
    pub(super) fn run(self, session: &Session) -> Outcome {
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
        deadline::deferred(|| write_whole(&self.folder, &files))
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
        Ok(Status::Done)
    }
}

/// Whether something stands there, other than the draft of a run that was killed.
fn is_in_use(folder: &Path) -> bool {
    match fs::read_dir(folder) {
        Ok(mut entries) => entries.any(|entry| !entry.is_ok_and(|own| own.file_name() == DRAFT)),
        Err(_) => folder.exists(),
    }
}

/// Writes everything aside first, so that a full disk leaves no half package to upload.
fn write_whole(folder: &Path, files: &BTreeMap<String, Vec<u8>>) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    if folder.join(DRAFT).exists() {
        fs::remove_dir_all(folder.join(DRAFT))?;
    }
    let draft = tempfile::Builder::new()
        .prefix(DRAFT)
        .rand_bytes(0)
        .tempdir_in(folder)?;
    for (path, bytes) in files {
        let path = draft.path().join(path);
        fs::create_dir_all(path.parent().unwrap_or(draft.path()))?;
        fs::write(path, bytes)?;
    }
    let entries: Vec<_> = fs::read_dir(&draft)?.collect::<io::Result<_>>()?;
    entries
        .iter()
        .try_for_each(|entry| fs::rename(entry.path(), folder.join(entry.file_name())))
}
