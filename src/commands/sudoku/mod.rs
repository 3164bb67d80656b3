mod convert;
mod solve;
mod source;
mod stream;

use super::Outcome;
use crate::session::Session;
use clap::Subcommand;

#[derive(Subcommand)]
pub(crate) enum Command {
    Solve(solve::Solve),
    Count(solve::Count),
    Convert(convert::Convert),
}

pub(super) fn run(command: Command, session: &Session) -> Outcome {
    match command {
        Command::Solve(solve) => solve.run(session),
        Command::Count(count) => count.run(session),
        Command::Convert(convert) => convert.run(session),
    }
}
