use super::files::inputs_of;
use crate::failure::{CommandResult, Failure};
use crate::session::Session;
use clap::Args;
use hamle_coach::sudoku::Voice;
use hamle_ops::sudoku::{Reading, Wanted, Wording, read_to_play};
use hamle_sudoku::Position;
use std::path::PathBuf;

#[derive(Args)]
pub(super) struct Play {
    #[arg(value_name = "FILE|PUZZLE", conflicts_with_all = ["level", "rating", "technique", "symmetry", "variant"])]
    file: Option<PathBuf>,
    #[command(flatten)]
    wanted: Wanted,
    #[command(flatten)]
    reading: Reading,
    #[arg(long)]
    new: bool,
    #[command(flatten)]
    wording: Wording,
}

impl Play {
    pub(super) fn run(&self, session: &Session) -> CommandResult {
        let voice = self.wording.voice(&session.context());
        let is_chosen =
            self.file.is_some() || self.wanted != Wanted::default() || session.is_seeded;
        crate::play::sudoku(
            self.new || is_chosen,
            || self.position(voice, session),
            voice,
            session,
        )
    }

    fn position(&self, voice: Voice, session: &Session) -> Result<Position, Failure> {
        let context = &session.context();
        if let Some(file) = inputs_of(self.file.as_slice(), session).pop() {
            return Ok(session.show_warnings(read_to_play(
                &file.into(),
                &self.reading,
                voice,
                context,
            )?));
        }
        Ok(session.spinning("progress-generate", || {
            self.wanted.make_to_play(voice, context)
        })?)
    }
}
