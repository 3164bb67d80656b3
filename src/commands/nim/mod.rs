mod analyze;
mod dialogue;
pub(super) mod learn;
mod play;
mod table;

use super::dialogue::Dialogue;
use crate::failure::CommandResult;
use crate::session::Session;
use clap::Subcommand;
use hamle_ops::{Operation, nim};

#[derive(Subcommand)]
#[command(defer = true)]
pub(crate) enum Nim {
    Play(play::Play),
    Learn(nim::Lessons),
    #[command(alias = "analyse")]
    Analyze(analyze::Analyze),
    Review(nim::Review),
    Table(nim::Table),
}

impl Nim {
    pub(crate) fn run(self, session: &Session) -> CommandResult {
        let context = &session.context();
        match self {
            Self::Play(play) => play.run(session),
            Self::Learn(request) => {
                let lessons = request.run(context)?;
                Dialogue::teach(session, |dialogue| learn::teach(&lessons, dialogue))
            }
            Self::Analyze(analyze) => analyze.run(session),
            Self::Review(request) => {
                let review = session.show_warnings(request.run(context)?);
                session.report(&review, &format!("{}\n{}", review.rules, review.describe()))
            }
            Self::Table(request) => table::run(&request, session),
        }
    }
}
