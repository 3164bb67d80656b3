use super::boards;
use crate::{cli::values, commands::Outcome, input::Input, session::Session};
use clap::Args;
use hamle_coach::lambada;
use hamle_lambada::{Size, Target, Wish};
use std::path::PathBuf;

#[derive(Args)]
pub(crate) struct Play {
    #[arg(value_name = "FILE", conflicts_with_all = ["size", "presses"])]
    file: Option<PathBuf>,
    #[arg(long, value_name = "WxH", value_parser = boards::size)]
    size: Option<Size>,
    #[arg(long, value_name = "on|off", value_parser = boards::target)]
    target: Option<Target>,
    #[arg(long, value_name = "K", value_parser = values::positive::<std::num::NonZeroUsize>)]
    presses: Option<std::num::NonZeroUsize>,
    #[arg(long)]
    new: bool,
}

impl Play {
    pub(super) fn run(self, session: &Session) -> Outcome {
        let is_chosen = self.file.is_some()
            || self.size.is_some()
            || self.target.is_some()
            || self.presses.is_some();
        let puzzle = || {
            if let Some(file) = &self.file {
                return Ok(boards::read(&Input::from_path(file), self.target, session)?);
            }
            let (size, target) = (
                self.size.unwrap_or(Size::new(5, 5).expect("it is a size")),
                self.target.unwrap_or(Target::Off),
            );
            let wish = self
                .presses
                .map_or(Wish::Solvable, |presses| Wish::Minimum(presses.get()));
            let made = lambada::generate(
                size,
                target,
                wish,
                session.seed()?,
                &session.allowance,
                session.language,
            );
            Ok(made.map_err(|refusal| session.error(refusal.text))?.puzzle)
        };
        crate::play::lambada(
            self.new || is_chosen || session.is_seeded(),
            puzzle,
            session,
        )
    }
}
