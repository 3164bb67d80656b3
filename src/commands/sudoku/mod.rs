mod assess;
mod convert;
#[cfg(feature = "sheet")]
mod draw;
mod equivalents;
mod files;
mod generate;
pub(super) mod learn;
#[cfg(feature = "terminal")]
mod play;
mod round_trip;
mod scan;
mod solve;
mod stream;
mod teach;

#[cfg(feature = "sheet")]
pub(super) use files::inputs_of;

use crate::failure::CommandResult;
use crate::session::Session;
use clap::{Args, Subcommand};
use files::{WithFiles, WithRows};
use hamle_ops::sudoku;

#[derive(Args)]
#[command(arg_required_else_help = true, mut_arg("cells", |cells| cells.global(false)))]
pub(crate) struct Sudoku {
    #[command(subcommand)]
    command: Command,
    // Lets `--cells` stand before the command too; clap hands its value down to the command's own.
    #[command(flatten)]
    _wording: sudoku::Wording,
}

pub(crate) type SolveSudoku = WithRows<sudoku::Solve>;

impl From<SolveSudoku> for Sudoku {
    fn from(solve: SolveSudoku) -> Self {
        Self {
            command: Command::Solve(solve),
            _wording: sudoku::Wording::default(),
        }
    }
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    #[cfg(feature = "terminal")]
    Play(play::Play),
    Scan(scan::Scan),
    Solve(SolveSudoku),
    Count(WithFiles<sudoku::Count>),
    Hint(WithFiles<sudoku::Hint>),
    Explain(WithFiles<sudoku::Explain>),
    Steps(WithFiles<sudoku::Steps>),
    Techniques(sudoku::Techniques),
    Check(WithFiles<sudoku::Check>),
    Rate(WithRows<sudoku::Rate>),
    Generate(sudoku::Generate),
    Convert(WithFiles<sudoku::Convert>),
    Canonical(WithRows<sudoku::Canonical>),
    Shuffle(WithFiles<sudoku::Shuffle>),
    #[cfg(feature = "sheet")]
    Draw(WithFiles<hamle_ops::sheet::Draw>),
}

impl Sudoku {
    pub(crate) fn run(self, session: &Session) -> CommandResult {
        match &self.command {
            #[cfg(feature = "terminal")]
            Command::Play(play) => play.run(session),
            Command::Scan(scan) => scan.run(session),
            Command::Solve(command) => solve::solve(command, session),
            Command::Count(command) => solve::count(command, session),
            Command::Hint(command) => teach::hint(command, session),
            Command::Explain(command) => teach::explain(command, session),
            Command::Steps(command) => teach::steps(command, session),
            Command::Techniques(request) => teach::techniques(request, session),
            Command::Check(command) => assess::check(command, session),
            Command::Rate(command) => assess::rate(command, session),
            Command::Generate(request) => generate::run(request, session),
            Command::Convert(command) => convert::run(command, session),
            Command::Canonical(command) => equivalents::canonical(command, session),
            Command::Shuffle(command) => equivalents::shuffle(command, session),
            #[cfg(feature = "sheet")]
            Command::Draw(command) => draw::run(command, session),
        }
    }
}
