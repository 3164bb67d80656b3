//! Sudoku files. One [`Reader`] takes every format, and a [`Writer`] writes the main ones.
//!
//! Each line is sorted into a whole puzzle, a row of a grid, or something else. Rows wait in a
//! block until it is clear which of them belong together, so a bad grid never borrows from the next.

mod block;
mod bulk;
mod cells;
mod collector;
mod digit_symbols;
mod fields;
mod grid_shortcut;
mod hodoku;
mod join;
mod kept;
mod keys;
mod list;
mod one_line;
mod options;
mod parser;

mod reader;
mod record;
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

pub use digit_symbols::Symbols;
pub use kept::{KeptRow, RowReader};
pub use options::Options;
pub use reader::{Reader, read_one};
use record::Parsed;
pub use record::{PuzzleRecord, Record};
pub use rules::record::RuleFields;
pub use write::{Format, Writer};
