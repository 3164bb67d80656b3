//! Prints the fewest presses that light every lamp of a dark board, with `#` for a press.
//!
//! The argument is the size, such as `19x19`. Without one, the board is 5x5.

use hamle_lambada::{Board, Outcome, Puzzle, Size, Target};
use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    let argument = std::env::args_os().nth(1).unwrap_or_else(|| "5x5".into());
    match light_all(&argument.to_string_lossy()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn light_all(size: &str) -> Result<(), Box<dyn Error>> {
    let size: Size = size.parse()?;
    let (presses, claim) = match Puzzle::new(Board::empty(size), Target::On).solve() {
        Outcome::Minimal(presses) => (presses, "no fewer will do"),
        Outcome::BestFound(presses) => (presses, "fewer may be possible"),
        Outcome::Unsolvable(_) => return Err("the board has no solution".into()),
    };
    let count = presses.count();
    writeln!(io::stdout(), "{presses}Presses: {count}, and {claim}.")?;
    Ok(())
}
