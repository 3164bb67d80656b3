//! Lambada files: the contest's `.gir` and `.cik`, text pictures, PBM images and games of Flip.

mod answer;
mod boards;
mod flip;
mod gir;
mod numbers;
mod parser;
mod pbm;
mod row;
mod stack;
mod target;
mod write;

pub use crate::rows::ReadError;
pub use answer::{Answer, read_answer};
pub use boards::PuzzleFile;
pub use write::{write_cik, write_gir, write_pbm, write_picture};

use crate::rows::{self, Warnings};
use crate::text::{self, Content};
use crate::{Cause, Problem};
use boards::Boards;
use hamle_lambada::Target;
use parser::Parser;
use std::io::{self, Read};
use std::ops::ControlFlow;

/// Reads a file that holds one board. `target` overrides the file's own.
///
/// A `.gir` file must have a target. Pictures and images need none, and then get [`Target::Off`]
/// with a warning.
pub fn read_puzzle(
    source: impl Read + Send,
    target: Option<Target>,
) -> Result<PuzzleFile, ReadError> {
    let mut only = None;
    read_puzzles(source, target, |read| {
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
    target: Option<Target>,
    mut visit: impl FnMut(Result<PuzzleFile, Box<Problem>>) -> ControlFlow<()>,
) -> io::Result<()> {
    let mut boards = Boards {
        visit: &mut visit,
        target,
        warnings: Warnings::default(),
        has_any: false,
        is_stopped: false,
    };
    let read = match text::sniff(source)? {
        Content::Bitmap(image) => pbm::read(image).map(|lit| boards.add(1, Ok(lit), None)),
        content => {
            let mut parser = Parser::default();
            rows::for_each(content, &mut |item| {
                parser.item(item, &mut boards)?;
                if boards.is_stopped {
                    // This error only ends the reading. The caller has stopped, and never sees it.
                    return Err(Problem::on_line(1, Cause::NothingFound));
                }
                Ok(())
            })
            .and_then(|()| Ok(parser.end_board(&mut boards)?))
        }
    };
    match read {
        Err(ReadError::Io(error)) => return Err(error),
        Err(ReadError::Invalid(problem)) => boards.refuse(problem),
        Ok(()) if !boards.has_any => boards.refuse(Problem::on_line(1, Cause::NothingFound)),
        Ok(()) => {}
    }
    Ok(())
}
