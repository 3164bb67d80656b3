//! Lambada files: the contest's `.gir` and `.cik`, text pictures and PBM images.

mod answer;
mod gir;
mod numbers;
mod pbm;
mod picture;
mod write;

pub use answer::{Answer, read_answer};
pub use write::{write_cik, write_gir, write_pbm, write_picture};

use crate::text::{self, Content, Line, Lines, tidy};
use crate::workbook::{self, Item};
use crate::{Cause, Problem};
use hamle_lambada::{Board, Puzzle, Size, Target};
use std::io::{self, Read};

/// Why a file was not read.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// Reading its bytes failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// Its content is wrong.
    #[error(transparent)]
    Invalid(#[from] Box<Problem>),
}

/// A puzzle, and what was odd about its file.
#[derive(Debug)]
#[non_exhaustive]
pub struct PuzzleFile {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The first twenty warnings.
    pub warnings: Vec<Problem>,
}

/// Reads a `.gir` file, a text picture or a PBM image. `target` overrides the file's own.
///
/// A `.gir` file must have a target. Pictures and images need none, and then get [`Target::Off`]
/// with a warning.
pub fn read_puzzle(
    source: impl Read + Send,
    target: Option<Target>,
) -> Result<PuzzleFile, ReadError> {
    let mut warnings = Warnings::default();
    let (lit, stated) = match text::sniff(source)? {
        Content::Bitmap(image) => (pbm::read(image)?, None),
        content => {
            let mut parser = gir::Parser::default();
            for_each_line(content, &mut |line| parser.line(line, &mut warnings))?;
            parser.finish(target.is_none())?
        }
    };
    let target = target.or(stated).unwrap_or_else(|| {
        warnings.add(|| Problem::on_line(1, Cause::TargetAssumed));
        Target::Off
    });
    Ok(PuzzleFile {
        puzzle: Puzzle::new(lit, target),
        warnings: warnings.0,
    })
}

#[derive(Default)]
struct Warnings(Vec<Problem>);

impl Warnings {
    fn add(&mut self, warning: impl FnOnce() -> Box<Problem>) {
        if self.0.len() < 20 {
            self.0.push(*warning());
        }
    }
}

/// Shows `visit` each tidied line of text, or of a workbook's first sheet, until it fails.
fn for_each_line(
    content: Content<'_>,
    visit: &mut dyn FnMut(Line) -> Result<(), Box<Problem>>,
) -> Result<(), ReadError> {
    let mut visit = |line: Line| {
        visit(Line {
            text: tidy(line.text),
            ..line
        })
    };
    match content {
        Content::Text(text) => {
            let mut lines = Lines::new(text);
            while let Some(line) = lines.next_line()? {
                visit(line?)?;
            }
            Ok(())
        }
        Content::Workbook(packed) => {
            let mut result = Ok(());
            let mut is_done = false;
            workbook::read(packed, &mut |item| match item {
                Item::Row(row) if result.is_ok() && !is_done => result = visit(row),
                Item::StartOfSheet(_) => {}
                _ => is_done = true,
            })??;
            Ok(result?)
        }
        Content::Bitmap(_) | Content::Binary => Err(Problem::on_line(1, Cause::NotText).into()),
    }
}

fn empty_board(width: i64, height: i64) -> Result<Board, Cause> {
    let side = |side: i64| usize::try_from(side).unwrap_or(0);
    Size::new(side(width), side(height))
        .map(Board::empty)
        .map_err(|_| TOO_LARGE)
}

const TOO_LARGE: Cause = Cause::BoardSize {
    most: Size::LONGEST_SIDE,
};
