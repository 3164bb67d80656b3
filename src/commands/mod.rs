//! One module for each game, with its arguments and what they do.

mod lambada;
mod manual;
mod nim;
#[cfg(feature = "server")]
mod serve;
#[cfg(feature = "sheet")]
mod sheet;
mod sudoku;

use crate::session::{Failure, Session};
use clap::Subcommand;
use hamle_coach::Status;
use std::process::ExitCode;

#[derive(Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    #[command(subcommand)]
    Lambada(lambada::Command),
    Sudoku(sudoku::Sudoku),
    #[command(subcommand)]
    Nim(nim::Command),
    #[cfg(feature = "sheet")]
    Sheet(sheet::Sheet),
    #[cfg(feature = "server")]
    Serve(serve::Serve),
    #[cfg(feature = "server")]
    Admin(serve::Admin),
    Completions {
        #[arg(value_name = "SHELL")]
        shell: clap_complete::Shell,
    },
    Man,
}

pub(crate) type Outcome = Result<Status, Failure>;

pub(crate) fn run(command: Command, session: &Session) -> Result<ExitCode, Failure> {
    let status = match command {
        Command::Lambada(command) => return lambada::run(command, session).map(ExitCode::from),
        Command::Sudoku(command) => sudoku::run(command, session),
        Command::Nim(command) => nim::run(command, session),
        #[cfg(feature = "sheet")]
        Command::Sheet(sheet) => sheet.run(session),
        #[cfg(feature = "server")]
        Command::Serve(serve) => serve.run(session),
        #[cfg(feature = "server")]
        Command::Admin(admin) => admin.run(session),
        Command::Completions { shell } => manual::completions(shell, session),
        Command::Man => manual::man(session),
    };
    Ok(ExitCode::from(status? as u8))
}
