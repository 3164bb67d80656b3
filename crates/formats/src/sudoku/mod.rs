//! Sudoku files. One [`Reader`] takes every format, and a [`Writer`] writes the main ones.
//!
//! Each line is sorted into a whole puzzle, a row of a grid, or something else. Rows wait in a
//! block until it is clear which of them belong together, so a bad grid never borrows from the next.

mod block;
mod cells;
mod collector;
mod escapes;
mod fields;
mod hodoku;
mod list;
mod one_line;
mod parser;
mod reader;
mod row;
mod selection;
mod shortcut;
mod solo;
mod spaced;
mod symbols;
mod variant;
mod write;
mod xml;

pub use reader::Reader;
pub use write::{Format, Writer};

use crate::Problem;
use hamle_sudoku::{Grid, Position, Size};

/// Decides between readings where the content cannot.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Every puzzle has this size.
    pub size: Option<Size>,
    /// Which puzzle to read, from 1, on lines that hold several.
    pub pick: Option<usize>,
    /// Read puzzles as classic even under a title that names a variant.
    pub classic: bool,
    /// A full grid that solves the puzzle before it is that puzzle's answer, not a record.
    pub with_solutions: bool,
    /// The digits of 16×16 grids are `0`-`F`.
    pub hex: bool,
}

/// What a [`Reader`] yields. Each record of the input gives one `Puzzle` or one `Invalid`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Record {
    /// A record that was read.
    Puzzle(Puzzle),
    /// A record that could not be read.
    Invalid(Box<Problem>),
    /// Not a record: a remark on how the input was read. Each kind comes once.
    Warning(Box<Problem>),
}

/// A puzzle as a file holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    line: u64,
    givens: Grid,
    progress: Option<Box<Progress>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Progress {
    position: Position,
    marks_are_clues: bool,
}

impl Puzzle {
    #[inline]
    fn new(line: u64, givens: Grid) -> Self {
        Self {
            line,
            givens,
            progress: None,
        }
    }

    fn in_play(line: u64, position: Position, marks_are_clues: bool) -> Self {
        let givens = position.givens().clone();
        let is_begun = position != Position::new(givens.clone());
        Self {
            line,
            givens,
            progress: is_begun.then(|| {
                Box::new(Progress {
                    position,
                    marks_are_clues,
                })
            }),
        }
    }

    /// The line on which the puzzle starts, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The clues that were set.
    #[inline]
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The givens with the player's entries and pencil marks, where the format has them.
    pub fn position(&self) -> Position {
        self.progress.as_ref().map_or_else(
            || Position::new(self.givens.clone()),
            |p| p.position.clone(),
        )
    }

    /// Whether the pencil marks are part of the puzzle, as in Sukaku, and not a player's notes.
    #[inline]
    pub fn marks_are_clues(&self) -> bool {
        self.progress
            .as_ref()
            .is_some_and(|progress| progress.marks_are_clues)
    }
}

impl From<Position> for Puzzle {
    /// As if it stood on line 1, with its pencil marks as a player's notes.
    fn from(position: Position) -> Self {
        Self::in_play(1, position, false)
    }
}

type Parsed = Result<Puzzle, Box<Problem>>;
