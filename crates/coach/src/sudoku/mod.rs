//! Sudoku requests.

mod names;
mod solve;

pub use solve::{CountReport, Proof, SolveReport, SolveStatus, count, solve};
