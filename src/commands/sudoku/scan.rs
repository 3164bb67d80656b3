use crate::failure::{CommandResult, Failure};
use crate::input::Input;
use crate::output::Output;
use crate::session::Session;
use clap::Args;
use hamle_coach::sudoku::draw_reading;
use hamle_formats::sudoku::{Format, Writer};
use hamle_ops::sudoku::Scanned;
use hamle_ops::{Open, Operation, Outcome, Report, sudoku};
use serde::Serialize;
use std::io::{IsTerminal, stdout};
use std::path::PathBuf;

#[derive(Args)]
#[group(skip)]
pub(super) struct Scan {
    #[command(flatten)]
    request: sudoku::Scan,
    #[arg(value_name = "PICTURE")]
    pictures: Vec<PathBuf>,
}

/// A record that says which of several pictures it is from.
#[derive(Serialize)]
struct InPicture<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    #[serde(flatten)]
    grid: &'a Scanned,
}

impl Scan {
    pub(super) fn run(&self, session: &Session) -> CommandResult {
        let named = self.pictures.iter().map(|path| session.inputs.named(path));
        let mut pictures: Vec<Input> = named.collect();
        if pictures.is_empty() {
            pictures.push(session.inputs.standard());
        }
        if pictures.iter().any(Input::is_keyboard) {
            return Err(session.refusal("scan-needs-picture"));
        }
        let mut output = session.open_output()?;
        let mut outcome = Outcome::Done;
        for picture in &pictures {
            let mut request = self.request.clone();
            request.puzzle = picture.clone().into();
            match request.run(&session.context()) {
                Ok(grids) => {
                    outcome = outcome.max(grids.outcome());
                    self.write(&grids, picture, &mut output, session)?;
                }
                // One bad file does not stop the others.
                Err(error) if pictures.len() > 1 => {
                    outcome = outcome.max(Outcome::Invalid);
                    session.console.notice(error.notice());
                    if session.json {
                        output.json(&error)?;
                    }
                }
                Err(error) => return Err(error.into()),
            }
        }
        if output.is_empty() && outcome == Outcome::Invalid {
            return Ok(outcome);
        }
        output.finish_with(outcome)
    }

    fn write(
        &self,
        grids: &[Scanned],
        picture: &Input,
        output: &mut Output<'_>,
        session: &Session,
    ) -> Result<(), Failure> {
        for (number, grid) in (1..).zip(grids) {
            if session.json {
                let file = (self.pictures.len() > 1).then(|| picture.name());
                output.json(&InPicture { file, grid })?;
            } else if let Some(text) = self.text_of(grid, session) {
                output.bytes(text.as_bytes())?;
            }
            if let Some(text) = &grid.text {
                let notice = session.error(text.clone()).at(&picture.name(), number);
                let is_found = grid.position.is_some();
                output.flush()?;
                (session.console).notice(&if is_found {
                    notice.as_warning()
                } else {
                    notice
                });
            }
        }
        Ok(())
    }

    /// A line that every other command reads. A terminal gets a drawing above it.
    fn text_of(&self, grid: &Scanned, session: &Session) -> Option<String> {
        let position = grid.position.as_ref()?;
        let has_entries = position.filled() != position.givens();
        let format = if has_entries {
            Format::Record
        } else {
            Format::Line
        };
        let line = Writer::new(format).next(position)?;
        if session.output.is_some() || !stdout().is_terminal() {
            return Some(line);
        }
        let voice = self.request.wording.voice(&session.context());
        let drawing = draw_reading(position, &grid.doubtful, voice);
        Some(format!("{drawing}\n\n{line}"))
    }
}
