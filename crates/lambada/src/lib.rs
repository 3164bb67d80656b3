#![doc = include_str!("../README.md")]

mod bits;
mod board;
mod budget;
mod chase;
mod generate;
#[cfg(feature = "serde")]
mod json;
mod judge;
mod minimum;
mod polynomial;
mod puzzle;
mod search;
mod size;
mod system;
mod teaching;

pub use board::{Board, OffBoard, ParseBoardError};
pub use budget::{Budget, Workers};
pub use generate::{GenerateError, Wish};
pub use judge::{Slip, Submission};
pub use puzzle::{Puzzle, SizeMismatch, Target};
pub use search::{Outcome, Search};
pub use size::{Cell, Size, SizeError};
