//! Lambada: Lights Out on a rectangle, in the fewest presses.
//!
//! A press flips a lamp and its horizontal and vertical neighbours.
//!
//! ```
//! use hamle_lambada::{Board, Outcome, Puzzle, Size, Target};
//!
//! let puzzle = Puzzle::new(Board::empty(Size::new(9, 9)?), Target::On);
//! let Outcome::Minimal(presses) = puzzle.solve() else { unreachable!() };
//! assert_eq!(presses.count(), 25);
//! assert!(puzzle.play_all(&presses)?.is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A cell is `x y`, both from 1, with x running east and y north: `1 1` is at the bottom left.
//! The crate has no I/O, clock or threads of its own.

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
