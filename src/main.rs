//! The `hamle` command: arguments in, and reports out to a terminal, a pipe or a file.

mod cli;
mod commands;
mod console;
mod input;
mod output;
#[cfg(feature = "terminal")]
mod play;
mod progress;
mod session;

use hamle_coach::{Phrasebook, Status};
use session::{Failure, Session};
use std::process::ExitCode;

/// What the command line itself says: help, usage errors and notes about files.
static WORDS: Phrasebook =
    Phrasebook::new(include_str!("words/en.ftl"), include_str!("words/tr.ftl"));

fn main() -> ExitCode {
    let cli = match cli::parse() {
        Ok(cli) => cli,
        Err(status) => return ExitCode::from(status as u8),
    };
    let session = Session::new(cli.shared);
    match commands::run(cli.command, &session) {
        Ok(code) => code,
        Err(Failure::PipeClosed) => ExitCode::SUCCESS,
        Err(Failure::Error(notice)) => {
            session.console.notice(&notice);
            if session.json && session.output.is_none() {
                let _ = output::write_json(&notice, &mut std::io::stdout());
            }
            ExitCode::from(Status::Invalid as u8)
        }
    }
}

#[test]
fn both_languages_have_the_same_messages() {
    assert_eq!(WORDS.mismatches(), [""; 0]);
}
