//! Sudoku from 4×4 to 16×16, classic or under the [`Rules`] of five variants.
//!
//! ```
//! use hamle_sudoku::{Grid, Search, Verdict};
//!
//! let puzzle: Grid =
//!     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let solutions = Search::new().run(&puzzle);
//! assert_eq!(solutions.verdict(), Verdict::Unique);
//! assert!(solutions.first().unwrap().to_string().starts_with("534678912"));
//! # Ok::<(), hamle_sudoku::GridError>(())
//! ```
//!
//! Give many puzzles to [`Search::run_all`] at once: it solves thirty-two 9×9 grids side by side.
//! Rows, columns and boxes count from 1. The crate has no I/O, clock or threads of its own.

mod amend;
mod budget;
mod cell_set;
mod clash;
mod difficulty;
mod digits;
mod equivalence;
mod general;
mod generate;
mod geometry;
mod grid;
mod lanes;
mod logic;
mod pigeonholes;
mod position;
mod repair;
mod ruled;
mod rules;
mod search;

pub use amend::Amendment;
pub use budget::Budget;
pub use clash::Clash;
pub use difficulty::{Difficulty, Level, Method, Precision, Rating, RatingError};
pub use digits::Digits;
pub use generate::{Generated, Generator, Impossible, Shortfall, Symmetry, Wish};
pub use geometry::{Cell, Size, Unit};
pub use grid::{Grid, GridError};
#[doc(hidden)]
pub use logic::exhaustive;
pub use logic::{
    AlmostLocked, Bond, Candidate, Consequence, DeadEnd, Deduction, Grade, Group, Link, Logic,
    Mistake, Pattern, Rectangle, Selector, Step, Technique,
};
pub use position::Position;
pub use repair::{Diagnosis, Repair};
pub use rules::{Breach, Cage, Parity, Rules, RulesError, Variant};
pub use search::{Search, Solutions, Verdict};
