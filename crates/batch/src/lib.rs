//! What the `hamle` command does for each record of a Sudoku file. It is a crate of its own so that
//! the `quick` profile can optimise it without the rest of the command. Nothing here is promised.

#![allow(missing_docs)]

mod answers;
mod batch;
mod work;

#[doc(hidden)]
pub use {
    answers::{Answers, Chunk, write_json},
    batch::{Batch, Setting, Work},
    work::{canonical, count, solve},
};
