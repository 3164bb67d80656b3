use super::boards::Boards;
use super::format;
use crate::failure::{CommandResult, Failure};
use crate::output::Output;
use crate::session::Session;
use clap::Args;
use hamle_coach::lambada::text_picture;
use hamle_coach::say;
use hamle_lambada::Puzzle;
use hamle_ops::lambada::{self, Format, Presses};
use hamle_ops::{Outcome, Report, Spelled};
use std::io::{IsTerminal, Write, stderr, stdin};
use std::path::{Path, PathBuf};

const CONTEST_INPUT: &str = "lambada.gir";
const CONTEST_OUTPUT: &str = "lambada.cik";
const WIDEST_DRAWN: usize = 27;
/// Such a board is solved in a moment, and the thread of a spinner would take longer to start.
const MOST_LAMPS_WITHOUT_SPINNER: usize = 256;

#[derive(Args)]
#[group(skip)]
pub(crate) struct Solve {
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    request: lambada::Solve,
}

impl Solve {
    pub(super) fn run(mut self, session: &Session) -> CommandResult {
        let format = format::choose(self.request.format, session);
        self.request.format = Some(Spelled(format));
        let boards = Boards {
            files: &self.files,
            input: &self.request.input,
            format,
        };

        let is_contest =
            boards.is_empty() && (Path::new(CONTEST_INPUT).exists() || stdin().is_terminal());
        if boards.is_empty() && !is_contest {
            session.warn(say!(
                session.words,
                "no-contest-input",
                file = CONTEST_INPUT
            ));
        }
        let default = Path::new(if is_contest { CONTEST_INPUT } else { "-" });
        let writes_contest_file = is_contest && session.output.is_none() && format == Format::List;
        let contest_file = writes_contest_file.then_some(Path::new(CONTEST_OUTPUT));
        let output = match contest_file {
            Some(path) if !session.json => session.open(Some(path))?,
            _ => format::open(format, session)?,
        };

        let is_watched = stderr().is_terminal() && !session.json;
        boards.answer_each(default, output, session, |puzzle, output| {
            let search = || self.request.run_on(puzzle, &session.context());
            let report = if puzzle.size().cell_count() <= MOST_LAMPS_WITHOUT_SPINNER {
                search()?
            } else {
                session.spinning("progress-search", search)?
            };
            if session.json {
                if contest_file.is_some() {
                    let mut file = session.open(contest_file)?;
                    write(puzzle, &report, format, &mut file)?;
                    file.finish_with(report.outcome())?;
                }
                output.json(&report)?;
            } else {
                write(puzzle, &report, format, output)?;
            }
            if report.outcome() != Outcome::Done || is_watched {
                let place = contest_file.map(|file| format!("{}: ", file.display()));
                session
                    .console
                    .say(&(place.unwrap_or_default() + &report.text));
            }
            Ok(report.outcome())
        })
    }
}

/// A person also gets a picture of a list.
fn write(
    puzzle: &Puzzle,
    report: &Presses,
    format: Format,
    output: &mut Output<'_>,
) -> Result<(), Failure> {
    if !report.fits(format) {
        return Ok(());
    }
    let side = puzzle.size().width().max(puzzle.size().height());
    let is_drawn = format == Format::List && output.is_terminal() && side <= WIDEST_DRAWN;
    output.write(|out| {
        report.write(puzzle, format, out)?;
        match report.solution() {
            presses @ Some(_) if is_drawn => {
                writeln!(out, "\n{}\n", text_picture(puzzle.lit(), presses))
            }
            _ => Ok(()),
        }
    })
}
