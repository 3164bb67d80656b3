mod boards;
mod explain;
mod feedback;
mod folders;
mod format;
mod generate;
mod judge;
pub(super) mod learn;
mod package;
#[cfg(feature = "terminal")]
mod play;
mod protocol;
mod solve;
mod submissions;

pub(crate) use protocol::FAULT as CHECKER_FAULT;

use super::dialogue::Dialogue;
use crate::failure::Failure;
use crate::session::Session;
use clap::Subcommand;
use hamle_ops::Operation;

#[derive(Subcommand)]
#[command(defer = true)]
pub(crate) enum Lambada {
    #[cfg(feature = "terminal")]
    Play(play::Play),
    Learn(hamle_ops::lambada::Lessons),
    Solve(solve::Solve),
    Explain(explain::Explain),
    Judge(judge::Judge),
    Generate(hamle_ops::lambada::Generate),
    Package(package::Package),
}

impl Lambada {
    /// Returns the exit code, since the contest protocols have their own.
    pub(crate) fn run(self, session: &Session) -> Result<u8, Failure> {
        let outcome = match self {
            #[cfg(feature = "terminal")]
            Self::Play(play) => play.run(session),
            Self::Learn(request) => {
                let lessons = request.run(&session.context())?;
                Dialogue::teach(session, |dialogue| learn::teach(&lessons, dialogue))
            }
            Self::Solve(solve) => solve.run(session),
            Self::Explain(explain) => explain.run(session),
            Self::Judge(judge) => return judge.run(session),
            Self::Generate(request) => generate::run(request, session),
            Self::Package(package) => package.run(session),
        };
        Ok(outcome? as u8)
    }
}
