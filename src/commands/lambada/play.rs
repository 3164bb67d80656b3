use crate::failure::CommandResult;
use crate::session::Session;
use clap::Args;
use hamle_formats::lambada::InputFormat;
use hamle_ops::Spelled;
use hamle_ops::lambada::{self, Wanted};
use std::path::PathBuf;

#[derive(Args)]
#[command(mut_arg("unsolvable", |argument| argument.hide(true)))]
pub(crate) struct Play {
    #[arg(value_name = "FILE", conflicts_with_all = ["size", "presses", "unsolvable"])]
    file: Option<PathBuf>,
    #[command(flatten)]
    wanted: Wanted,
    #[arg(long, value_name = "FORMAT")]
    from: Option<Spelled<InputFormat>>,
    #[arg(long)]
    new: bool,
}

impl Play {
    pub(super) fn run(self, session: &Session) -> CommandResult {
        let is_chosen =
            self.file.is_some() || self.wanted != Wanted::default() || session.is_seeded;
        let puzzle = || {
            let context = &session.context();
            let Some(file) = &self.file else {
                return Ok(self.wanted.make_to_play(context)?);
            };
            let mut input = lambada::Input::default();
            input.puzzle = Some(session.inputs.named(file).into());
            input.from = self.from;
            input.target = self.wanted.one_target(context)?.map(Spelled);
            Ok(session.show_warnings(input.read(context)?))
        };
        crate::play::lambada(self.new || is_chosen, puzzle, session)
    }
}
