pub(super) mod boards;
mod generate;
mod judge;
mod package;
#[cfg(feature = "terminal")]
mod play;
mod protocol;
mod solve;

use crate::session::{Failure, Session};
use clap::Subcommand;

#[derive(Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    #[cfg(feature = "terminal")]
    Play(play::Play),
    Solve(solve::Solve),
    Explain(solve::Explain),
    Judge(judge::Judge),
    Generate(generate::Generate),
    Package(package::Package),
}

/// Returns the exit code, since the contest protocols have their own.
pub(super) fn run(command: Command, session: &Session) -> Result<u8, Failure> {
    let status = match command {
        #[cfg(feature = "terminal")]
        Command::Play(play) => play.run(session),
        Command::Solve(solve) => solve.run(session),
        Command::Explain(explain) => explain.run(session),
        Command::Judge(judge) => return judge.run(session),
        Command::Generate(generate) => generate.run(session),
        Command::Package(package) => package.run(session),
    };
    Ok(status? as u8)
}
