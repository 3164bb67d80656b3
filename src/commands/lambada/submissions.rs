//! Finds the tests and the answers in an organiser's folders, and ranks them.

use crate::failure::{Failure, cannot_read};
use crate::session::Session;
use hamle_coach::{printable, say};
use hamle_ops::lambada::{Checker, Judgement, Ranking};
use hamle_ops::{Error, Outcome, lambada};
use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fs, io};
use walkdir::WalkDir;

const TEST_ENDINGS: [&str; 2] = ["gir", "in"];
const RANKING_ENDINGS: [&str; 3] = ["csv", "json", "jsonl"];
/// Notepad adds an ending of its own.
const ANSWER_ENDINGS: [&str; 5] = ["cik", "out", "txt", "cik.txt", "out.txt"];

/// Reads and judges the files that a `lambada judge` command names.
pub(super) struct Submissions<'a> {
    pub(super) request: &'a lambada::Judge,
    pub(super) session: &'a Session,
}

impl Submissions<'_> {
    pub(super) fn solve(&self, test: &Path) -> Result<Checker, Error> {
        let context = &self.session.context();
        let file = self.session.inputs.named(test).into();
        let puzzle = self
            .session
            .show_warnings(self.request.input.read_from(&file, context)?);
        self.session
            .spinning("progress-search", || self.request.prepare(puzzle, context))
    }

    /// An answer that the user named.
    pub(super) fn judge_named(&self, checker: &Checker, answer: &Path) -> Result<Judgement, Error> {
        let file = self.session.inputs.named(answer).into();
        self.request.run_on(checker, &file, &self.session.context())
    }

    /// What a contestant left may be a pipe or a device, which would never end.
    fn judge_found(&self, checker: &Checker, answer: &Path) -> Judgement {
        let words = self.session.words;
        if answer.exists() && !answer.is_file() {
            let file = printable(&answer.display().to_string());
            return checker.unreadable(say!(words, "not-a-plain-file", file = file));
        }
        let file = self.session.inputs.file(answer).into();
        let judgement = self.request.run_on(checker, &file, &self.session.context());
        judgement.unwrap_or_else(|error| checker.unreadable(error.to_string()))
    }

    /// One test; each file is a contestant.
    pub(super) fn rank_answers(
        &self,
        test: &Path,
        answers: &[PathBuf],
    ) -> Result<Ranking, Failure> {
        let checker = self.solve(test)?;
        let mut ranking = Ranking::new(Vec::new());
        // Any other file that the output names may be a contestant's, and so stays an input.
        let earlier_ranking =
            (self.session.output.as_deref()).filter(|path| has_ending(path, &RANKING_ENDINGS));
        let not_answers = [Some(test), earlier_ranking].map(|path| fs::canonicalize(path?).ok());
        let is_answer = |file: &Path| {
            !file.is_dir()
                && !has_ending(file, &TEST_ENDINGS)
                && fs::canonicalize(file).map_or(true, |file| !not_answers.contains(&Some(file)))
        };
        for path in answers {
            if path.is_dir() {
                for file in self.list(path, usize::MAX, is_answer)? {
                    // If all answers come from one folder, their names need not repeat it.
                    let folder = if answers.len() == 1 {
                        path
                    } else {
                        Path::new("")
                    };
                    let name = file
                        .strip_prefix(folder)
                        .unwrap_or(&file)
                        .display()
                        .to_string();
                    ranking.add(name, vec![self.judge_found(&checker, &file)]);
                }
                continue;
            }
            let judgement = self.judge_named(&checker, path).unwrap_or_else(|error| {
                // A file that the user named is the user's slip, not a contestant's.
                self.session.console.notice(error.notice());
                let mut judgement = checker.unreadable(error.to_string());
                judgement.outcome = Outcome::Invalid;
                judgement
            });
            ranking.add(path.display().to_string(), vec![judgement]);
        }
        Ok(ranking)
    }

    /// A folder of tests; each of `folders` holds one folder for each contestant.
    pub(super) fn rank_contest(
        &self,
        tests: &Path,
        folders: &[PathBuf],
    ) -> Result<Ranking, Failure> {
        let tests = self.list(tests, 1, |file| has_ending(file, &TEST_ENDINGS))?;
        let checkers: Vec<Checker> = tests
            .iter()
            .map(|test| self.solve(test))
            .collect::<Result<_, _>>()?;
        let mut ranking =
            Ranking::new(tests.iter().map(|test| text_of(test.file_stem())).collect());
        for folder in folders {
            for contestant in self.list(folder, 1, Path::is_dir)? {
                let answers = self.answers_in(&contestant, &tests);
                let judgements = checkers
                    .iter()
                    .zip(&answers)
                    .map(|(checker, answer)| self.judge_found(checker, answer));
                ranking.add(text_of(contestant.file_name()), judgements.collect());
            }
        }
        Ok(ranking)
    }

    /// One for each test. It warns where a misnamed file may have cost the contestant a score.
    fn answers_in(&self, contestant: &Path, tests: &[PathBuf]) -> Vec<PathBuf> {
        // A folder that cannot be listed shows as answers that cannot be read.
        let files = entries(contestant, 1).unwrap_or_default();
        let mut unclaimed: BTreeMap<String, PathBuf> = (files.into_iter())
            .filter(|file| has_ending(file, &ANSWER_ENDINGS))
            .map(|file| (folded_name(&file), file))
            .collect();
        let answers: Vec<PathBuf> = tests
            .iter()
            .map(|test| claim_answer(test, contestant, &mut unclaimed))
            .collect();
        let Some(missing) = answers.iter().find(|answer| !answer.exists()) else {
            return answers;
        };
        let (id, path) = match unclaimed.values().next() {
            _ if !answers.iter().any(|answer| answer.exists()) => ("no-answers", contestant),
            Some(file) => ("answer-not-judged", file.as_path()),
            None => return answers,
        };
        let path = printable(&path.display().to_string());
        let example = printable(&text_of(missing.file_name()));
        self.session
            .warn(say!(self.session.words, id, path = path, example = example));
        answers
    }

    /// The wanted entries of a folder. Finding none is an error.
    fn list(
        &self,
        folder: &Path,
        depth: usize,
        is_wanted: impl Fn(&Path) -> bool,
    ) -> Result<Vec<PathBuf>, Failure> {
        let words = self.session.words;
        let name = folder.display().to_string();
        let mut paths =
            entries(folder, depth).map_err(|error| cannot_read(&name, &error, words))?;
        paths.retain(|path| is_wanted(path));
        if paths.is_empty() {
            return Err(self
                .session
                .error(say!(words, "nothing-to-judge", folder = name))
                .into());
        }
        Ok(paths)
    }
}

/// By name, and without hidden ones.
fn entries(folder: &Path, depth: usize) -> io::Result<Vec<PathBuf>> {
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
fn claim_answer(
    test: &Path,
    contestant: &Path,
    unclaimed: &mut BTreeMap<String, PathBuf>,
) -> PathBuf {
    let named = contestant.join(test.file_name().unwrap_or_default());
    let usual = ANSWER_ENDINGS.map(|ending| named.with_extension(ending));
    let answer = (usual.iter().find(|name| name.exists()))
        .or_else(|| {
            usual
                .iter()
                .find_map(|name| unclaimed.get(&folded_name(name)))
        })
        .unwrap_or(&usual[0])
        .clone();
    unclaimed.remove(&folded_name(&answer));
    answer
}

fn folded_name(path: &Path) -> String {
    text_of(path.file_name()).to_lowercase()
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

fn text_of(name: Option<&OsStr>) -> String {
    name.unwrap_or_default().to_string_lossy().into_owned()
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|extension| {
        endings
            .iter()
            .any(|ending| extension.eq_ignore_ascii_case(ending))
    })
}
