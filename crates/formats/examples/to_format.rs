//! Reads Sudoku puzzles in any format from standard input, and writes them in one format.
//!
//! The argument is the format, such as `grid` or `json`. Without one, each puzzle gets a line.

use hamle_formats::sudoku::{Format, Options, Reader, Record, Writer};
use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    let argument = std::env::args_os().nth(1).unwrap_or_else(|| "line".into());
    match convert(&argument.to_string_lossy()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn convert(name: &str) -> Result<(), Box<dyn Error>> {
    let Some(&format) = Format::ALL.iter().find(|format| format.id() == name) else {
        let names: Vec<&str> = Format::ALL.iter().map(|format| format.id()).collect();
        return Err(format!("the formats are {}", names.join(", ")).into());
    };
    let options = Options {
        variants: true,
        ..Options::default()
    };

    let mut writer = Writer::new(format);
    let mut out = io::stdout().lock();
    let mut left_out = 0;
    // One bad record does not stop the others.
    for record in Reader::new(io::stdin(), options)? {
        match record? {
            Record::Puzzle(found) => match writer.next(&found.position()) {
                Some(text) => out.write_all(text.as_bytes())?,
                None => {
                    eprintln!("line {}: {name} cannot hold this puzzle", found.line());
                    left_out += 1;
                }
            },
            Record::Invalid(problem) => {
                eprintln!("{problem}");
                left_out += 1;
            }
            Record::Warning(problem) => eprintln!("warning: {problem}"),
        }
    }
    out.write_all(writer.finish().as_bytes())?;
    if left_out > 0 {
        return Err(format!("records left out: {left_out}").into());
    }
    Ok(())
}
