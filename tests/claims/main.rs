//! Reads the claims back out of finished output, in both languages, and holds them to oracles that
//! share no code with the program. A snapshot shows only that a sentence has not changed; these
//! tests show that it is true.

mod lambada;
mod nim;
mod oracle;
mod paper;
mod reader;
mod sudoku;
#[path = "../support/mod.rs"]
mod support;

const LANGUAGES: [&str; 2] = ["en", "tr"];
