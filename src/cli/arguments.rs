//! The commands. Help lives in `words/`, so that it speaks both languages.

use super::shared::Shared;
use crate::commands;
use clap::{ArgAction, Parser, Subcommand};

#[derive(Parser)]
#[command(
    name = "hamle",
    bin_name = "hamle",
    version,
    disable_help_flag = true,
    disable_version_flag = true,
    disable_help_subcommand = true
)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub(super) command: Command,
    #[command(flatten)]
    pub(super) shared: Shared,
    #[arg(short, long, global = true, action = ArgAction::Help)]
    help: Option<bool>,
    #[arg(short = 'V', long, action = ArgAction::Version)]
    version: Option<bool>,
}

/// `sudoku solve` without the other commands.
#[derive(Parser)]
#[command(disable_help_flag = true)]
pub(super) struct OnlySolve {
    #[command(flatten)]
    pub(super) solve: commands::SolveSudoku,
    #[command(flatten)]
    pub(super) shared: Shared,
}

#[derive(Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    Course(commands::Course),
    #[command(subcommand)]
    Lambada(commands::Lambada),
    Sudoku(commands::Sudoku),
    #[command(subcommand)]
    Nim(commands::Nim),
    #[cfg(feature = "sheet")]
    Sheet(Box<commands::Sheet>),
    #[cfg(feature = "server")]
    Serve(commands::Serve),
    #[cfg(feature = "server")]
    Admin(commands::Admin),
    Completions {
        #[arg(value_name = "SHELL")]
        shell: clap_complete::Shell,
    },
    Man,
}
