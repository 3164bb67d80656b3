//! The three games, solved in the plainest way. Nothing here may use one of hamle's crates.

pub(crate) mod lambada;
pub(crate) mod nim;
pub(crate) mod sudoku;
