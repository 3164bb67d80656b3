//! Writes a file for each contestant, with the reason for every point that was lost.

use crate::failure::{Failure, cannot_write};
use crate::session::Session;
use hamle_coach::say;
use hamle_ops::lambada::Ranking;
use std::collections::HashSet;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

/// Every such file starts with this, and so may be replaced when the answers are judged again.
const FIRST_WORDS: &str = "Lambada · ";

/// The next run would take such a folder for a contestant.
pub(super) fn refuse_among(
    answers: &[PathBuf],
    folder: &Path,
    session: &Session,
) -> Result<(), Failure> {
    let folder = std::path::absolute(folder).unwrap_or_default();
    let existing = folder
        .ancestors()
        .find_map(|part| fs::canonicalize(part).ok())
        .unwrap_or_default();
    let mut others = answers
        .iter()
        .filter_map(|path| fs::canonicalize(path).ok());
    if others.any(|other| existing.starts_with(other)) {
        return Err(session.refusal("feedback-among-answers"));
    }
    Ok(())
}

pub(super) fn write(ranking: &Ranking, folder: &Path, session: &Session) -> Result<(), Failure> {
    let mut taken = HashSet::new();
    let mut files = Vec::new();
    for (name, text) in ranking.feedback(session.language) {
        let path = folder.join(file_name(name, &mut taken));
        if path.exists() && !is_feedback(&path) {
            let file = path.display().to_string();
            return Err(session
                .error(say!(session.words, "file-in-the-way", file = file))
                .into());
        }
        files.push((path, text));
    }
    fs::create_dir_all(folder)
        .map_err(|error| cannot_write(&folder.display().to_string(), &error, session.words))?;
    for (path, text) in files {
        let mut output = session.open(Some(&path))?;
        output.line(&format!("{FIRST_WORDS}{text}"))?;
        output.finish()?;
    }
    Ok(())
}

/// A contestant's name may be a path, and two may differ only in letter case, which some disks ignore.
fn file_name(contestant: &str, taken: &mut HashSet<String>) -> String {
    let stem = contestant
        .trim_start_matches(['.', '/', '\\'])
        .replace(['/', '\\', ':'], "-");
    let mut name = format!("{stem}.txt");
    for copy in 2.. {
        if taken.insert(name.to_lowercase()) {
            break;
        }
        name = format!("{stem} ({copy}).txt");
    }
    name
}

fn is_feedback(path: &Path) -> bool {
    let mut start = [0; FIRST_WORDS.len()];
    path.is_file()
        && fs::File::open(path)
            .and_then(|mut file| file.read_exact(&mut start))
            .is_ok()
        && start == FIRST_WORDS.as_bytes()
}
