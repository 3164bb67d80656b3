//! The `hamle` command. Its files import one way:
//!
//! `cli` reads the arguments → `commands` makes requests of them and runs those → `play` and
//! `session` → `input` and `output` → `console`, `deadline`, `endings`, `failure` and `words`.

mod cli;
mod commands;
mod console;
mod deadline;
mod endings;
mod failure;
mod input;
mod output;
#[cfg(feature = "terminal")]
mod play;
mod progress;
mod session;
mod words;

use failure::Failure;
use std::process::ExitCode;

fn main() -> ExitCode {
    let (command, session) = match cli::parse() {
        Ok(parsed) => parsed,
        Err(code) => return ExitCode::from(code),
    };
    match cli::run(command, &session) {
        Ok(code) => ExitCode::from(code),
        Err(Failure::PipeClosed) => ExitCode::SUCCESS,
        Err(Failure::Error(error)) => {
            session.report_error(&error);
            ExitCode::from(error.status() as u8)
        }
    }
}
