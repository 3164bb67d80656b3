//! Lambada files: the contest's `.gir` and `.cik`, text pictures, PBM images and games of Flip.

mod answer;
mod boards;
mod fields;
mod flip;
mod gir;
mod items;
mod left_over;
mod numbers;
mod options;
mod parser;
mod pbm;
mod picture;
mod row;
mod stack;
mod target;
mod write;

pub use answer::{Answer, read_answer};
pub use boards::PuzzleFile;
pub use options::{InputFormat, Options};
pub use write::{write_cik, write_gir, write_pbm, write_picture};

use crate::input::{Input, Syntax};
use crate::problem::Warnings;
use crate::text::{self, Content};
use crate::{Cause, Problem, ReadError};
use boards::{Around, Boards};
use std::io::{self, Read};
use std::ops::ControlFlow;

/// Reads a file that holds one board.
///
/// A `.gir` file must have a target. Pictures and images need none, and then get the target
/// off, with a warning.
pub fn read_puzzle(source: impl Read + Send, options: Options) -> Result<PuzzleFile, ReadError> {
    let mut only = None;
    read_puzzles(source, options, |read| {
        let read = match (only.is_some(), read) {
            (true, Ok(second)) => Err(Problem::on_line(second.line, Cause::SeveralBoards)),
            (_, read) => read,
        };
        match only.insert(read) {
            Ok(_) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        }
    })?;
    Ok(only.unwrap_or_else(|| Err(Problem::on_line(1, Cause::NothingFound)))?)
}

/// Shows `visit` each board of a file, or why it cannot be read, until it breaks off. It is called
/// at least once. Targets are as for [`read_puzzle`].
pub fn read_puzzles(
    source: impl Read + Send,
    options: Options,
    mut visit: impl FnMut(Result<PuzzleFile, Box<Problem>>) -> ControlFlow<()>,
) -> io::Result<()> {
    let mut boards = Boards {
        visit: &mut visit,
        options,
        syntax: Syntax::Lines,
        record: Around::default(),
        warnings: Warnings::default(),
        targets_above: None,
        has_any: false,
        is_stopped: false,
    };
    let read = match text::open(source)? {
        Content::Bitmap(image) => {
            pbm::read(image).map(|lit| boards.add(1, Ok(lit), None, InputFormat::Pbm))
        }
        content => items::read(
            Input::new(content, fields::TABLES)?.with_first_sheet(),
            &mut boards,
        ),
    };
    match read {
        Err(ReadError::Io(error)) => return Err(error),
        Err(ReadError::Invalid(problem)) => boards.refuse(problem),
        Ok(()) if !boards.has_any => boards.refuse(Problem::on_line(1, Cause::NothingFound)),
        Ok(()) if let Some(line) = boards.take_stray_target() => {
            boards.refuse(left_over::refusal(&line.text, line.number))
        }
        Ok(()) => {}
    }
    Ok(())
}
