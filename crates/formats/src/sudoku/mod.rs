//! Sudoku files. One [`Reader`] takes every format, and a [`Writer`] writes the main ones.
//!
//! Each line is sorted into a whole puzzle, a row of a grid, or something else. Rows wait in a
//! block until it is clear which of them belong together, so a bad grid never borrows from the next.

mod block;
mod bulk;
mod cells;
mod collector;
mod fields;
mod grid_shortcut;
mod hodoku;
mod kept;
mod list;
mod one_line;
mod parser;
mod parts;
mod puzzle;
mod reader;
mod row;
mod row_layout;
mod rules;
mod selection;
mod shortcut;
mod siblings;
mod solo;
mod spaced;
mod symbols;
mod variant;
mod wiki;
mod write;
mod xml;

pub use kept::{KeptRow, RowReader};
pub use puzzle::{Puzzle, Symbols};
pub use reader::Reader;
pub use rules::record::RuleFields;
pub use write::{Format, Writer};

use crate::Problem;
use hamle_sudoku::Size;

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
    /// Keeps the answer or solution that comes with a puzzle, as [`Puzzle::answer`].
    pub with_answers: bool,
    /// Reads variants, whose rules come with [`Puzzle::position`]. Without it they are refused, so
    /// that a program that looks at the givens alone never takes one for classic Sudoku.
    pub variants: bool,
    /// Both long diagonals count in every puzzle, though the file does not say so.
    pub diagonals: bool,
    /// The text is part of a record whose rules are being read.
    is_inner: bool,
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

type Parsed = Result<Puzzle, Box<Problem>>;
