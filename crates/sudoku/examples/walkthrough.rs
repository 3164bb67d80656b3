//! Rates a puzzle, and prints every step that a person would take to solve it.
//!
//! The argument is the puzzle on one line, with dots for blanks. Without one, a sample is used.

use hamle_sudoku::{Candidate, Logic, Position, Puzzle, Search};
use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

const SAMPLE: &str =
    "....2..1..6...9...1.8...34.....5..73.49.........1....5..68..2...85..6....3....6..";

fn main() -> ExitCode {
    let argument = std::env::args_os().nth(1).unwrap_or_else(|| SAMPLE.into());
    match walk_through(&argument.to_string_lossy()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn walk_through(text: &str) -> Result<(), Box<dyn Error>> {
    let puzzle: Puzzle = text.parse()?;
    let difficulty = Search::new().rate(&puzzle).map_err(|verdict| {
        format!("a puzzle needs one solution, and the verdict is {verdict:?}")
    })?;
    let mut out = io::stdout().lock();
    if let Some(rating) = difficulty.rating() {
        let bound = if difficulty.is_exact() {
            ""
        } else {
            "at least "
        };
        writeln!(out, "Rating: {bound}{rating}")?;
    }

    let mut logic = Logic::new(&Position::new(puzzle), Search::new());
    while let Some(step) = logic.hint() {
        let technique = step.technique.id();
        if step.placements.is_empty() {
            writeln!(out, "{technique} removes {}", list(&step.eliminations))?;
        } else {
            writeln!(out, "{technique} places {}", list(&step.placements))?;
        }
        logic.apply(&step);
    }
    writeln!(out, "Solution: {}", logic.position().filled())?;
    Ok(())
}

fn list(candidates: &[Candidate]) -> String {
    let names: Vec<String> = candidates.iter().map(Candidate::to_string).collect();
    names.join(", ")
}
