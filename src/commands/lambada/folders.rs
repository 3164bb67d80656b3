//! What the files in an organiser's folders are called.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

pub(super) const TEST_ENDINGS: [&str; 2] = ["gir", "in"];
/// Notepad adds an ending of its own.
pub(super) const ANSWER_ENDINGS: [&str; 5] = ["cik", "out", "txt", "cik.txt", "out.txt"];

/// What the statement calls a test and its answer. Each test then has a folder of its own.
const STATEMENT_NAME: &str = "lambada";

/// A board in the organiser's folder.
pub(super) struct Test {
    pub(super) name: OsString,
    pub(super) file: PathBuf,
}

impl Test {
    /// It is `NAME.gir`, or `NAME/lambada.gir`.
    pub(super) fn at(path: &Path) -> Option<Self> {
        if !path.is_dir() {
            let name = path
                .file_stem()
                .filter(|_| has_ending(path, &TEST_ENDINGS))?;
            return Some(Self {
                name: name.to_owned(),
                file: path.to_owned(),
            });
        }
        let is_board = |file: &PathBuf| {
            TEST_ENDINGS
                .iter()
                .any(|ending| folded(file.file_name()) == format!("{STATEMENT_NAME}.{ending}"))
        };
        let file = entries(path, 1).ok()?.into_iter().find(is_board)?;
        Some(Self {
            name: path.file_name()?.to_owned(),
            file,
        })
    }

    /// Where a contestant's folder may have the answer, the most usual place first.
    pub(super) fn answer_paths(&self) -> Vec<PathBuf> {
        let with_ending = |stem: &OsStr, ending: &str| {
            let mut name = stem.to_owned();
            name.push(format!(".{ending}"));
            PathBuf::from(name)
        };
        let folder = Path::new(&self.name);
        let beside = ANSWER_ENDINGS.map(|ending| with_ending(&self.name, ending));
        let inside = [STATEMENT_NAME.as_ref(), self.name.as_os_str()]
            .map(|stem| ANSWER_ENDINGS.map(|ending| folder.join(with_ending(stem, ending))));
        [&beside[..], &inside.concat()].concat()
    }
}

/// By name, and without hidden ones.
pub(super) fn entries(folder: &Path, depth: usize) -> io::Result<Vec<PathBuf>> {
    WalkDir::new(folder)
        .min_depth(1)
        .max_depth(depth)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|entry| !is_hidden(entry.file_name()))
        .map(|entry| Ok(entry?.into_path()))
        .collect()
}

/// The contestant's file that is named after the test, or what it would usually be called.
pub(super) fn claim_answer(
    test: &Test,
    contestant: &Path,
    unclaimed: &mut BTreeMap<String, PathBuf>,
) -> PathBuf {
    let usual = test.answer_paths();
    let key = |path: &PathBuf| folded(Some(path.as_os_str()));
    let answer = (usual.iter().find(|path| contestant.join(path).exists()))
        .or_else(|| usual.iter().find_map(|path| unclaimed.get(&key(path))))
        .unwrap_or(&usual[0])
        .clone();
    unclaimed.remove(&key(&answer));
    answer
}

/// On a Turkish keyboard the capital of `i` is `İ`, and the small letter of `I` is `ı`.
pub(super) fn folded(name: Option<&OsStr>) -> String {
    text_of(name).replace(['İ', 'ı'], "i").to_lowercase()
}

/// Hidden files, and what Windows, macOS and Office leave in folders and archives.
fn is_hidden(name: &OsStr) -> bool {
    const LITTER: [&str; 7] = [
        "thumbs.db",
        "ehthumbs.db",
        "desktop.ini",
        "__macosx",
        "icon\r",
        "$recycle.bin",
        "system volume information",
    ];
    let name = name.to_string_lossy().to_ascii_lowercase();
    name.starts_with('.') || name.starts_with("~$") || LITTER.contains(&name.as_str())
}

pub(super) fn text_of(name: Option<&OsStr>) -> String {
    name.unwrap_or_default().to_string_lossy().into_owned()
}

pub(super) fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|extension| {
        endings
            .iter()
            .any(|ending| extension.eq_ignore_ascii_case(ending))
    })
}
