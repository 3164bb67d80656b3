#![doc = include_str!("../README.md")]
//!
//! ## Where to start
//!
//! A bare [`Grid`] is a classic puzzle. A [`Puzzle`] adds the [`Rules`] of a variant, and goes through
//! the same calls: [`Search`] solves, rates and diagnoses it, and [`Logic`] explains it step by step.
//! A [`Generator`] makes new ones. Rows, columns and boxes count from 1.
//!
//! Give many puzzles to [`Search::run_all`] at once: it solves thirty-two classic grids side by side.

mod absent_digits;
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
mod solved;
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
pub use repair::{Diagnosis, OutlineFault, Outlines, Repair};
pub use rules::{Cage, Parity, Rules, RulesError, Variant, Violation};
pub use search::Search;
pub use solutions::{Solutions, Verdict};
