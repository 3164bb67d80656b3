//! Finds the tests and the answers in an organiser's folders, and ranks them.

use super::folders::{
    ANSWER_ENDINGS, TEST_ENDINGS, Test, claim_answer, entries, folded, has_ending, text_of,
};
use crate::failure::{Failure, cannot_read};
use crate::session::Session;
use hamle_coach::{joined, printable, say};
use hamle_ops::lambada::{Checker, Judgement, Ranking};
use hamle_ops::{Error, Outcome, lambada};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

const RANKING_ENDINGS: [&str; 3] = ["csv", "json", "jsonl"];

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
        let paths = self.list(tests, 1, |path| Test::at(path).is_some())?;
        let tests: Vec<Test> = paths.iter().filter_map(|path| Test::at(path)).collect();
        let checkers: Vec<Checker> = tests
            .iter()
            .map(|test| self.solve(&test.file))
            .collect::<Result<_, _>>()?;
        let mut ranking =
            Ranking::new(tests.iter().map(|test| text_of(Some(&test.name))).collect());
        for folder in folders {
            for contestant in self.list(folder, 1, Path::is_dir)? {
                let (answers, stray) = self.answers_in(&contestant, &tests);
                let judge = |((checker, answer), test): ((&Checker, &PathBuf), &Test)| {
                    let path = contestant.join(answer);
                    if matches!(path.try_exists(), Ok(false)) {
                        return checker.unreadable(self.why_missing(test, stray.as_deref()));
                    }
                    self.judge_found(checker, &path)
                };
                let judgements = checkers.iter().zip(&answers).zip(&tests).map(judge);
                ranking.add(text_of(contestant.file_name()), judgements.collect());
            }
        }
        Ok(ranking)
    }

    fn why_missing(&self, test: &Test, stray: Option<&Path>) -> String {
        let words = self.session.words;
        let missing = say!(
            words,
            "answer-missing",
            test = printable(&text_of(Some(&test.name)))
        );
        let found = stray.map(|file| {
            say!(
                words,
                "answer-misnamed",
                file = printable(&file.display().to_string())
            )
        });
        joined(" ", [Some(missing), found])
    }

    /// One path within the folder for each test, and a file that looks like an answer but belongs to no test.
    /// It warns where a misnamed file, or a second answer, may have cost the contestant a score.
    fn answers_in(&self, contestant: &Path, tests: &[Test]) -> (Vec<PathBuf>, Option<PathBuf>) {
        // A folder that cannot be listed shows as answers that cannot be read.
        let files = entries(contestant, 2).unwrap_or_default();
        let mut unclaimed: BTreeMap<String, PathBuf> = (files.iter())
            .filter_map(|file| file.strip_prefix(contestant).ok())
            .filter(|file| has_ending(folded(file.file_name()).as_ref(), &ANSWER_ENDINGS))
            .map(|file| (folded(Some(file.as_os_str())), file.to_owned()))
            .collect();
        let answers: Vec<PathBuf> = tests
            .iter()
            .map(|test| claim_answer(test, contestant, &mut unclaimed))
            .collect();
        let shown = |path: &Path| printable(&path.display().to_string());
        for (test, answer) in tests.iter().zip(&answers) {
            for usual in test.answer_paths() {
                if let Some(second) = unclaimed.remove(&folded(Some(usual.as_os_str()))) {
                    let path = shown(&contestant.join(second));
                    self.session.warn(say!(
                        self.session.words,
                        "second-answer",
                        path = path,
                        judged = shown(answer)
                    ));
                }
            }
        }
        let stray = unclaimed.into_values().next();
        let exists = |answer: &&PathBuf| contestant.join(answer).exists();
        let warning = match &stray {
            _ if !answers.iter().any(|answer| exists(&answer)) => {
                Some(("no-answers", contestant.to_owned()))
            }
            file => file
                .as_ref()
                .map(|file| ("answer-not-judged", contestant.join(file))),
        };
        if let (Some((id, path)), Some(missing)) =
            (warning, answers.iter().find(|answer| !exists(answer)))
        {
            self.session.warn(say!(
                self.session.words,
                id,
                path = shown(&path),
                example = shown(missing)
            ));
        }
        (answers, stray)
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
