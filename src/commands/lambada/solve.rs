use super::boards::{self, Format};
use crate::commands::Outcome;
use crate::session::{Failure, Session};
use crate::{input::Input, output::Output};
use clap::Args;
use hamle_coach::lambada::{self, Goal, SolveReport};
use hamle_coach::{Notice, Status, say};
use hamle_formats::lambada::{write_cik, write_pbm};
use hamle_lambada::{Outcome as Found, Puzzle, Size, Target};
use std::io::{IsTerminal, Write, stderr, stdin};
use std::path::{Path, PathBuf};

const CONTEST_INPUT: &str = "lambada.gir";
const CONTEST_OUTPUT: &str = "lambada.cik";

#[derive(Args)]
pub(crate) struct Solve {
    #[command(flatten)]
    boards: Boards,
    #[arg(long)]
    any: bool,
    #[arg(long, value_name = "FORMAT")]
    format: Option<Format>,
}

#[derive(Args)]
pub(crate) struct Explain {
    #[command(flatten)]
    boards: Boards,
}

#[derive(Args)]
struct Boards {
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "WxH", value_parser = boards::size, conflicts_with = "files")]
    size: Option<Size>,
    #[arg(long, value_name = "on|off", value_parser = boards::target)]
    target: Option<Target>,
}

impl Boards {
    fn is_empty(&self) -> bool {
        self.files.is_empty() && self.size.is_none()
    }

    /// Answers each board, or the one from `default`. If none could be read or `answer` wrote
    /// nothing, a file stays as it was.
    fn answer_each(
        &self,
        default: Input,
        mut output: Output<'_>,
        session: &Session,
        answer: impl Fn(&Puzzle, &mut Output<'_>) -> Outcome,
    ) -> Outcome {
        let inputs: Vec<Input> = self
            .files
            .iter()
            .map(|path| Input::from_path(path))
            .chain(self.is_empty().then_some(default))
            .collect();
        let whole_board = self.size.map(|size| {
            Ok(Puzzle::opposite_of(
                size,
                self.target.unwrap_or(Target::Off),
            ))
        });
        let (mut status, mut has_answers) = (Status::Done, false);
        for puzzle in whole_board.into_iter().chain(
            inputs
                .iter()
                .map(|input| boards::read(input, self.target, session)),
        ) {
            has_answers |= puzzle.is_ok();
            status = status.max(match puzzle {
                Ok(puzzle) => answer(&puzzle, &mut output)?,
                Err(notice) => refuse(&notice, inputs.len() > 1, &mut output, session)?,
            });
        }
        if has_answers && !output.is_empty() {
            output.finish()?;
        }
        Ok(status)
    }

    fn check_single(&self, format: Format, session: &Session) -> Result<(), Failure> {
        match self.files.len() > 1 && matches!(format, Format::Pbm | Format::Svg) {
            true => Err(session
                .error(say!(session.words, "one-board-per-image"))
                .into()),
            false => Ok(()),
        }
    }
}

fn refuse(
    notice: &Notice,
    keeps_place: bool,
    output: &mut Output<'_>,
    session: &Session,
) -> Outcome {
    session.console.notice(notice);
    if session.json || keeps_place {
        output.report(notice, "invalid")?;
    }
    Ok(Status::Invalid)
}

impl Solve {
    pub(super) fn run(self, session: &Session) -> Outcome {
        let format = Format::choose(self.format, session);
        self.boards.check_single(format, session)?;
        let is_contest =
            self.boards.is_empty() && (Path::new(CONTEST_INPUT).exists() || stdin().is_terminal());
        if self.boards.is_empty() && !is_contest {
            session.warn(say!(
                session.words,
                "no-contest-input",
                file = CONTEST_INPUT
            ));
        }
        let input = if is_contest {
            Input::File(CONTEST_INPUT.into())
        } else {
            Input::Standard
        };
        let contest_file = (is_contest && session.output.is_none() && format == Format::List)
            .then_some(Path::new(CONTEST_OUTPUT));
        let output = Output::open(
            contest_file
                .filter(|_| !session.json)
                .or(session.output.as_deref()),
            session,
        )?;

        self.boards
            .answer_each(input, output, session, |puzzle, output| {
                format.check(puzzle.size(), session)?;
                let goal = if self.any { Goal::Any } else { Goal::Fewest };
                let report = boards::searching(session, || {
                    lambada::solve(puzzle, goal, &session.allowance, session.language)
                });
                if !session.json {
                    write(puzzle, &report, format, output)?;
                } else {
                    if contest_file.is_some() {
                        let mut file = Output::open(contest_file, session)?;
                        write(puzzle, &report, format, &mut file).and_then(|()| file.finish())?;
                    }
                    output.json(&report)?;
                }
                if report.status != Status::Done || stderr().is_terminal() && !session.json {
                    let place = contest_file
                        .map(|file| format!("{}: ", file.display()))
                        .unwrap_or_default();
                    session.console.say(&(place + &report.text));
                }
                Ok(report.status)
            })
    }
}

fn write(
    puzzle: &Puzzle,
    report: &SolveReport,
    format: Format,
    output: &mut Output<'_>,
) -> Result<(), Failure> {
    const WIDEST_DRAWN: usize = 27;
    let is_drawn =
        output.is_terminal() && puzzle.size().width().max(puzzle.size().height()) <= WIDEST_DRAWN;
    let (Found::Minimal(marked) | Found::BestFound(marked) | Found::Unsolvable(marked)) =
        &report.outcome;
    // An image has no way to say -1.
    if format == Format::Pbm && report.outcome.presses().is_none() {
        return Ok(());
    }
    output.write(|out| match (format, report.outcome.presses()) {
        (Format::Svg, _) => out.write_all(
            lambada::svg_picture(
                puzzle.lit(),
                Some(marked),
                report.text.lines().next().unwrap_or_default(),
            )
            .as_bytes(),
        ),
        (Format::Pbm, Some(presses)) => write_pbm(presses, out),

        (Format::Grid, Some(presses)) => write!(out, "{presses}"),
        (_, presses @ Some(_)) if is_drawn => write_cik(presses, out)
            .and_then(|()| writeln!(out, "\n{}\n", lambada::text_picture(puzzle.lit(), presses))),
        (_, presses) => write_cik(presses, out),
    })
}

impl Explain {
    pub(super) fn run(self, session: &Session) -> Outcome {
        let format = Some(Format::choose(None, session))
            .filter(|&format| format == Format::Svg)
            .unwrap_or(Format::List);
        self.boards.check_single(format, session)?;
        self.boards.answer_each(
            Input::Standard,
            session.open_output()?,
            session,
            |puzzle, output| {
                format.check(puzzle.size(), session)?;
                let explanation = boards::searching(session, || {
                    lambada::explain(puzzle, &session.allowance, session.language)
                });
                match format {
                    Format::Svg => write(puzzle, &explanation.solution, format, output)?,
                    _ => output.report(&explanation, &explanation.text)?,
                }
                Ok(explanation.solution.status)
            },
        )
    }
}
