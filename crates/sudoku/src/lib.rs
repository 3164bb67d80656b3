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
//! A bare [`Grid`] is a classic puzzle. A [`Puzzle`] adds the rules of a variant, and goes through the
//! same calls: [`Search`] solves, rates and diagnoses it, and [`Logic`] explains it step by step.
//! A [`Generator`] makes new ones.
//!
//! Give many puzzles to [`Search::run_all`] at once: it solves thirty-two 9×9 grids side by side.
//! Rows, columns and boxes count from 1. The crate has no I/O, clock or threads of its own.

mod budget;
mod cell_set;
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
mod puzzle;
mod repair;
mod rules;
mod search;
mod solutions;
mod solver;
mod variant_solver;

pub use budget::Budget;
pub use difficulty::{Difficulty, Hardest, Level, Method, Precision, Rating, RatingError};
pub use digits::Digits;
pub use generate::{Generated, Generator, Impossible, Shortfall, Symmetry, Wish};
pub use geometry::{Cell, Diagonal, Size, Unit};
pub use grid::{Grid, GridError};
pub use logic::{
    AlmostLocked, Bond, Candidate, Consequence, DeadEnd, Deduction, Group, Link, Logic, Mistake,
    Pattern, Rectangle, Selector, Step, Technique,
};
pub use position::Position;
pub use puzzle::{AsPuzzle, Puzzle};
pub use repair::{Diagnosis, Repair};
pub use rules::{Cage, Parity, Rules, RulesError, Variant, Violation};
pub use search::Search;
pub use solutions::{Solutions, Verdict};
