//! Plays a game of Nim to its end, with the best moves for both sides.
//!
//! The arguments are the sizes of the heaps. Without any, they are 3, 5 and 7.

use hamle_nim::{Player, Position, Rules};
use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    match play() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn play() -> Result<(), Box<dyn Error>> {
    let mut heaps = Vec::new();
    for argument in std::env::args_os().skip(1) {
        let text = argument.to_string_lossy();
        heaps.push(
            text.parse()
                .map_err(|_| format!("{text:?} is not a number of stones"))?,
        );
    }
    if heaps.is_empty() {
        heaps = vec![3, 5, 7];
    }

    let mut position = Position::new(heaps, Rules::default())?;
    let mut out = io::stdout().lock();
    let winner = match position.analyze()?.winner {
        Player::Mover => "First",
        Player::Opponent => "Second",
    };
    writeln!(out, "{winner} wins {:?}.", position.heaps())?;
    for player in ["First", "Second"].into_iter().cycle() {
        let Some(best) = position.analyze()?.advice else {
            break;
        };
        position = position.play(best)?;
        writeln!(
            out,
            "{player} takes {} from heap {}, leaving {:?}.",
            best.take,
            best.heap(),
            position.heaps()
        )?;
    }
    Ok(())
}
