mod boards;
mod solve;

use super::Outcome;
use crate::session::Session;
use clap::Subcommand;

#[derive(Subcommand)]
pub(crate) enum Command {
    Solve(solve::Solve),
}

pub(super) fn run(command: Command, session: &Session) -> Outcome {
    match command {
        Command::Solve(solve) => solve.run(session),
    }
}
