//! The `sudoku` crate as a program: puzzles on standard input, one answer a line.

use anyhow::Result;
use std::io::{self, BufWriter, Read, Write};
use sudoku::Sudoku;

pub const SOLVE: &str = "--solve-as-the-sudoku-crate";
pub const GENERATE: &str = "--generate-as-the-sudoku-crate";

pub fn generate(count: usize) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    for _ in 0..count {
        let puzzle = Sudoku::generate_with_symmetry(sudoku::Symmetry::None);
        writeln!(out, "{}", puzzle.to_str_line())?;
    }
    Ok(out.flush()?)
}

pub fn solve() -> Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    for line in text.lines() {
        let mut solutions = [[0; 81]; 2];
        match Sudoku::from_str_line(line)?.solutions_up_to_buffer(&mut solutions, 2) {
            0 => out.write_all(b"none")?,
            1 => out.write_all(&solutions[0].map(|digit| b'0' + digit))?,
            _ => out.write_all(b"multiple")?,
        }
        out.write_all(b"\n")?;
    }
    Ok(out.flush()?)
}
