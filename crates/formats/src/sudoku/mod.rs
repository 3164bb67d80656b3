//! Sudoku files. One [`Reader`] takes every format, and a [`Writer`] writes the main ones.
//!
//! The reader hands each item of the input to `items`. From there records go to `object`, and
//! typed lines to `parser`. Rows wait in a `block` until it is clear which of them belong
//! together. Whatever is not used is judged in `remarks`, and `verdict` acts on that. Clean records
//! take the `shortcut` past all of it.

mod beside;
mod block;
mod cells;
mod collector;
mod digit_symbols;
mod hodoku;
mod items;
mod kept;
mod keys;
mod labels;
mod links;
mod object;
mod one_line;
mod open_sudoku;
mod options;
mod parser;
#[cfg(feature = "pictures")]
pub mod picture;
mod prose;
mod reader;
mod record;
mod remarks;
mod row;
mod rules;
mod selection;
mod shape;
mod shortcut;
mod siblings;
mod solo;
mod spaced;
mod symbols;
mod variant;
mod verdict;
mod wiki;
mod wording;
mod write;

pub use digit_symbols::Symbols;
pub use kept::{KeptRow, Results, RowReader};
use options::Layout;
pub use options::{InputFormat, Options};
pub use reader::{Reader, read_one};
use record::Parsed;
pub use record::{PuzzleRecord, Record};
pub use rules::record::RuleFields;
pub use write::{Format, Writer};
