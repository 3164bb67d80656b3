//! Each command is a request of `hamle_ops`, with the files to read and the way to write it out.

mod course;
mod dialogue;
mod lambada;
mod nim;
#[cfg(feature = "server")]
mod server;
#[cfg(feature = "sheet")]
mod sheet;
mod sudoku;

pub(crate) use course::Course;
pub(crate) use lambada::{CHECKER_FAULT, Lambada};
pub(crate) use nim::Nim;
#[cfg(feature = "server")]
pub(crate) use server::{Admin, Serve};
#[cfg(feature = "sheet")]
pub(crate) use sheet::Sheet;
pub(crate) use sudoku::{SolveSudoku, Sudoku};
