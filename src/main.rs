//! Starts the command.

use std::process::ExitCode;

fn main() -> ExitCode {
    hamle::run(std::env::args_os()).into()
}
