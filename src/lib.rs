//! The `hamle` command. Its files import one way:
//!
//! `cli` reads the arguments → `commands` makes requests of them and runs those → `play` and
//! `session` → `output` → `sink` → `input` and `replacement` → `console`, `deadline`, `draft`,
//! `endings`, `failure` and `words`.

mod cli;
mod commands;
mod console;
mod deadline;
#[cfg(all(windows, feature = "server"))]
mod double_click;
mod draft;
mod endings;
mod failure;
mod input;
mod output;
mod place;
#[cfg(feature = "terminal")]
mod play;
mod progress;
mod replacement;
mod session;
mod sink;
mod words;

use failure::Failure;
use std::ffi::OsString;

/// Runs the command and gives its exit code. It may end the process, so it is only for the
/// program's own launchers: `main`, and the Python package's command.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let arguments = Vec::from_iter(arguments);
    #[cfg(all(windows, feature = "server"))]
    if arguments.len() == 1 && double_click::has_own_window() {
        return double_click::open_app();
    }
    run_command(arguments)
}

fn run_command(arguments: Vec<OsString>) -> u8 {
    let (command, session) = match cli::parse(arguments) {
        Ok(parsed) => parsed,
        Err(code) => return code,
    };
    match cli::run(command, &session) {
        Ok(code) => code,
        Err(Failure::PipeClosed) => 0,
        Err(Failure::Error(error)) => {
            session.report_error(&error);
            error.outcome() as u8
        }
    }
}
