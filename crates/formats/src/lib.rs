//! Reads Sudoku, Lambada and Nim files as people save, paste and type them, and writes them.
//!
//! ```
//! use hamle_formats::sudoku::{Options, Reader, Record};
//!
//! let pasted = "Sunday's puzzle\r\n1;;;4\r\n;;1;\r\n;1;;\r\n2;;;1\r\n";
//! let records: Vec<Record> = Reader::new(pasted.as_bytes(), Options::default())?.collect::<Result<_, _>>()?;
//! let [Record::Puzzle(puzzle)] = &records[..] else { unreachable!() };
//! assert_eq!(puzzle.givens().to_string(), "1..4..1..1..2..1");
//! # Ok::<(), std::io::Error>(())
//! ```
//!
//! Encoding and format are recognised from the content. Whatever cannot be read comes back as a
//! [`Problem`] with its place and cause, for the caller to put into words.

pub mod lambada;
pub mod limits;
pub mod nim;
mod problem;
mod rows;
pub mod sudoku;
mod tatham;
mod text;
mod workbook;

pub use problem::{Cause, Excerpt, Problem, VariantName};
