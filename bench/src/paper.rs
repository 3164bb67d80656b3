//! Making a book, from the first puzzle to the PDF file.

use crate::median;
use anyhow::{Result, ensure};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

const ROUNDS: u64 = 5;
const BOOKS: [&str; 5] = [
    "sudoku",
    "sudoku --level easy,medium,hard,expert --clues 24..36 --symmetry",
    "sudoku --variant killer",
    "lambada",
    "nim",
];

pub fn run(hamle: &Path) -> Result<()> {
    let folder = tempfile::tempdir()?;
    println!("| Book | Seconds |\n|---|--:|");
    for book in BOOKS {
        let round = |seed: u64| {
            let mut command = Command::new(hamle);
            command.arg("sheet").args(book.split(' '));
            command.args(["--layout", "book", "--seed", &seed.to_string(), "-o"]);
            command.arg(folder.path().join("book.pdf"));
            let start = Instant::now();
            ensure!(command.output()?.status.success(), "{command:?} failed");
            Ok(start.elapsed().as_secs_f64())
        };
        let seconds: Vec<f64> = (0..ROUNDS).map(round).collect::<Result<_>>()?;
        println!("| `{book}` | {:.2} |", median(seconds));
    }
    Ok(())
}
