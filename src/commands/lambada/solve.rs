use super::boards;
use crate::commands::Outcome;
use crate::{input::Input, output::Output, session::Session};
use clap::Args;
use hamle_coach::lambada::{self, Goal};
use hamle_coach::{Status, say};
use hamle_formats::lambada::write_cik;
use hamle_lambada::{Puzzle, Size, Target};
use std::io::{IsTerminal, stderr, stdin};
use std::path::{Path, PathBuf};

const CONTEST_INPUT: &str = "lambada.gir";
const CONTEST_OUTPUT: &str = "lambada.cik";

#[derive(Args)]
pub(crate) struct Solve {
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "WxH", value_parser = boards::size, conflicts_with = "files")]
    size: Option<Size>,
    #[arg(long, value_name = "on|off", value_parser = boards::target)]
    target: Option<Target>,
    #[arg(long)]
    any: bool,
}

impl Solve {
    pub(super) fn run(self, session: &Session) -> Outcome {
        let mut inputs: Vec<Input> = self.files.iter().map(|path| Input::from_path(path)).collect();
        let mut is_contest = inputs.is_empty() && self.size.is_none();
        if is_contest && !Path::new(CONTEST_INPUT).exists() && !stdin().is_terminal() {
            session.warn(say!(session.words, "no-contest-input", file = CONTEST_INPUT));
            (inputs, is_contest) = (vec![Input::Standard], false);
        } else if is_contest {
            inputs.push(Input::File(CONTEST_INPUT.into()));
        }
        let contest_file =
            (is_contest && session.output.is_none()).then_some(Path::new(CONTEST_OUTPUT));
        let mut output = Output::open(
            contest_file.filter(|_| !session.json).or(session.output.as_deref()),
            session,
        )?;

        let whole_board =
            self.size.map(|size| Ok(Puzzle::opposite_of(size, self.target.unwrap_or(Target::Off))));
        let puzzles = whole_board
            .into_iter()
            .chain(inputs.iter().map(|input| boards::read(input, self.target, session)));
        let (mut status, mut has_answers) = (Status::Done, false);
        for puzzle in puzzles {
            let answered = match puzzle {
                Ok(puzzle) => self.answer(&puzzle, &mut output, contest_file, session)?,
                Err(notice) => {
                    session.console.notice(&notice);
                    if session.json || inputs.len() > 1 {
                        output.report(&notice, "invalid")?;
                    }
                    Status::Invalid
                }
            };
            (status, has_answers) =
                (status.max(answered), has_answers || answered != Status::Invalid);
        }
        if has_answers {
            output.finish()?;
        }
        Ok(status)
    }

    fn answer(
        &self,
        puzzle: &Puzzle,
        output: &mut Output<'_>,
        contest_file: Option<&Path>,
        session: &Session,
    ) -> Outcome {
        const WIDEST_DRAWN: usize = 27;
        let goal = if self.any { Goal::Any } else { Goal::Fewest };
        let search = || lambada::solve(puzzle, goal, &session.allowance, session.language);
        let report = session.console.progress.during(
            None,
            || say!(session.words, "progress-search"),
            search,
        );
        let presses = report.outcome.presses();
        if session.json {
            if contest_file.is_some() {
                let mut file = Output::open(contest_file, session)?;
                file.write(|out| write_cik(presses, out))?;
                file.finish()?;
            }
            output.json(&report)?;
            return Ok(report.status);
        }
        output.write(|out| write_cik(presses, out))?;
        if let Some(presses) = presses.filter(|presses| {
            output.is_terminal()
                && presses.size().width().max(presses.size().height()) <= WIDEST_DRAWN
        }) {
            output.line(&format!("\n{}\n", lambada::text_picture(puzzle.lit(), Some(presses))))?;
        }
        if report.status != Status::Done || stderr().is_terminal() {
            let place =
                contest_file.map(|file| format!("{}: ", file.display())).unwrap_or_default();
            session.console.say(&(place + &report.text));
        }
        Ok(report.status)
    }
}
