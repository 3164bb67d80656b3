use super::{boards, protocol};
use crate::commands::Outcome;
use crate::input::Input;
use crate::session::{Failure, Session};
use clap::Args;
use hamle_coach::lambada::{self, Judgement, Ranking};
use hamle_coach::{Notice, Status, printable, say};
use hamle_formats::lambada::read_answer;
use hamle_lambada::Target;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fs, io};
use walkdir::WalkDir;

const TEST_ENDINGS: [&str; 2] = ["gir", "in"];
const ANSWER_ENDINGS: [&str; 3] = ["cik", "out", "txt"];

#[derive(Args)]
pub(crate) struct Judge {
    #[arg(value_name = "IN OUT", required_unless_present = "protocol")]
    paths: Vec<PathBuf>,
    #[arg(long, value_name = "on|off", value_parser = boards::target)]
    target: Option<Target>,
    #[arg(long, conflicts_with_all = ["json", "protocol"])]
    csv: bool,
    #[arg(long, value_name = "NAME")]
    protocol: Option<protocol::Protocol>,
    #[arg(long, hide = true)]
    appes: bool,
}

impl Judge {
    pub(super) fn run(self, session: &Session) -> Result<u8, Failure> {
        match (self.protocol, &self.paths[..]) {
            (Some(protocol), _) => Ok(protocol::run(protocol, &self.paths, self.appes, session)),
            (None, [input, outputs @ ..]) if !outputs.is_empty() => self
                .judge(input, outputs, session)
                .map(|status| status as u8),
            _ => Err(session
                .error(say!(
                    session.words,
                    "usage-missing-argument",
                    argument = "OUT"
                ))
                .into()),
        }
    }

    fn judge(&self, input: &Path, outputs: &[PathBuf], session: &Session) -> Outcome {
        let mut output = session.open_output()?;
        let is_csv = self.csv || !session.json && session.writes("csv");
        let ranking = match outputs {
            _ if input.is_dir() => self.rank_contest(input, outputs, session)?,
            [answer] if !answer.is_dir() && !is_csv => {
                let judgement = judge_file(
                    &self.solve(input, session)?,
                    &Input::from_path(answer),
                    session,
                )?;
                output.report(&judgement, &judgement.describe(session.language))?;
                return output.finish().map(|()| judgement.status);
            }
            _ => self.rank_answers(input, outputs, session)?,
        };
        match is_csv {
            true => output.bytes(&ranking.csv())?,
            false if session.json => ranking
                .records()
                .try_for_each(|record| output.json(&record))?,
            false => output.line(&ranking.text(session.language))?,
        }
        output.finish().map(|()| ranking.status())
    }

    fn solve(&self, input: &Path, session: &Session) -> Result<lambada::Judge, Failure> {
        let puzzle = boards::read(&Input::from_path(input), self.target, session)?;
        Ok(boards::searching(session, || {
            lambada::Judge::new(puzzle, &session.allowance, session.language)
        }))
    }

    /// One test; each file is a contestant.
    fn rank_answers(
        &self,
        input: &Path,
        outputs: &[PathBuf],
        session: &Session,
    ) -> Result<Ranking, Failure> {
        let (judge, mut ranking) = (self.solve(input, session)?, Ranking::new(Vec::new()));
        let own_files =
            [Some(input), session.output.as_deref()].map(|path| fs::canonicalize(path?).ok());
        for path in outputs {
            if !path.is_dir() {
                let judgement = judge_file(&judge, &Input::from_path(path), session)
                    .unwrap_or_else(|notice| {
                        // A file that the user named is the user's slip, not a contestant's.
                        session.console.notice(&notice);
                        let mut judgement = judge.unreadable(notice.brief());
                        judgement.status = Status::Invalid;
                        judgement
                    });
                ranking.add(path.display().to_string(), vec![judgement]);
                continue;
            }
            let is_answer = |file: &Path| {
                !has_ending(file, &TEST_ENDINGS)
                    && fs::canonicalize(file).map_or(true, |file| !own_files.contains(&Some(file)))
            };
            for file in list(
                path,
                usize::MAX,
                |file| !file.is_dir() && is_answer(file),
                session,
            )? {
                let name = file
                    .strip_prefix(path)
                    .ok()
                    .filter(|_| outputs.len() == 1)
                    .unwrap_or(&file);
                ranking.add(
                    name.display().to_string(),
                    vec![judge_found_file(&judge, &file, session)],
                );
            }
        }
        Ok(ranking)
    }

    /// A folder of tests; each folder in `outputs` holds one folder for each contestant.
    fn rank_contest(
        &self,
        tests: &Path,
        outputs: &[PathBuf],
        session: &Session,
    ) -> Result<Ranking, Failure> {
        let files = list(tests, 1, |file| has_ending(file, &TEST_ENDINGS), session)?;
        let judges = files
            .iter()
            .map(|file| self.solve(file, session))
            .collect::<Result<Vec<_>, _>>()?;
        let text = |name: Option<&OsStr>| name.unwrap_or_default().to_string_lossy().into_owned();
        let mut ranking = Ranking::new(files.iter().map(|file| text(file.file_stem())).collect());
        for folder in outputs {
            for contestant in list(folder, 1, Path::is_dir, session)? {
                let answers = |test: &Path| {
                    let named = contestant.join(test.file_name().unwrap_or_default());
                    ANSWER_ENDINGS.map(|ending| named.with_extension(ending))
                };
                if !files
                    .iter()
                    .flat_map(|test| answers(test))
                    .any(|answer| answer.exists())
                {
                    let folder = printable(&contestant.display().to_string());
                    let example = printable(&text(answers(&files[0])[0].file_name()));
                    session.warn(say!(
                        session.words,
                        "no-answers",
                        folder = folder,
                        example = example
                    ));
                }
                let judgements = files.iter().zip(&judges).map(|(test, judge)| {
                    let answers = answers(test);
                    let found = answers.iter().find(|answer| answer.exists());
                    judge_found_file(judge, found.unwrap_or(&answers[0]), session)
                });
                ranking.add(text(contestant.file_name()), judgements.collect());
            }
        }
        Ok(ranking)
    }
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|own| {
        endings
            .iter()
            .any(|ending| own.eq_ignore_ascii_case(ending))
    })
}

/// The wanted entries of a folder by name, without hidden ones. Finding none is an error.
fn list(
    folder: &Path,
    depth: usize,
    is_wanted: impl Fn(&Path) -> bool,
    session: &Session,
) -> Result<Vec<PathBuf>, Failure> {
    let name = folder.display().to_string();
    let entries = WalkDir::new(folder)
        .min_depth(1)
        .max_depth(depth)
        .sort_by_file_name()
        .into_iter();
    let shown =
        entries.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths = shown
        .map(|entry| Ok(entry?.into_path()))
        .collect::<io::Result<Vec<_>>>()
        .map_err(|error| session.cannot_read(&name, &error))?;
    paths.retain(|path| is_wanted(path));
    if paths.is_empty() {
        Err(session
            .error(say!(session.words, "nothing-to-judge", folder = name))
            .into())
    } else {
        Ok(paths)
    }
}

pub(super) fn judge_file(
    judge: &lambada::Judge,
    input: &Input,
    session: &Session,
) -> Result<Judgement, Box<Notice>> {
    let answer = input
        .open(session)
        .and_then(|bytes| read_answer(bytes, judge.puzzle().size()));
    Ok(judge.judge(&answer.map_err(|error| session.cannot_read(&input.name(), &error))?))
}

/// What a contestant left may be a pipe or a device, which would never end.
fn judge_found_file(judge: &lambada::Judge, file: &Path, session: &Session) -> Judgement {
    if file.exists() && !file.is_file() {
        return judge.unreadable(say!(
            session.words,
            "not-a-plain-file",
            file = printable(&file.display().to_string())
        ));
    }
    judge_file(judge, &Input::File(file.to_owned()), session)
        .unwrap_or_else(|notice| judge.unreadable(notice.brief()))
}
