use super::boards::Boards;
use super::format;
use crate::failure::CommandResult;
use crate::session::Session;
use clap::Args;
use hamle_ops::Report;
use hamle_ops::lambada::{self, Format};
use std::path::{Path, PathBuf};

#[derive(Args)]
#[group(skip)]
pub(crate) struct Explain {
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    request: lambada::Explain,
}

impl Explain {
    pub(super) fn run(self, session: &Session) -> CommandResult {
        let context = &session.context();
        let format = if session.writes("svg") {
            Format::Svg
        } else {
            Format::List
        };
        let boards = Boards {
            files: &self.files,
            input: &self.request.input,
            format,
        };
        boards.answer_each(
            Path::new("-"),
            format::open(format, session)?,
            session,
            |puzzle, output| {
                format.check(puzzle.size(), context)?;
                let explanation =
                    session.spinning("progress-search", || self.request.run_on(puzzle, context))?;
                if format == Format::Svg {
                    output.write(|out| explanation.solution.write(puzzle, format, out))?;
                } else {
                    session.write_report(output, &explanation, &explanation.text)?;
                }
                Ok(explanation.outcome())
            },
        )
    }
}
