//! Every operation of hamle: its request, its report, its limits and its errors.
//!
//! An operation is one file. Its request is one struct: clap makes flags of the fields, serde reads
//! them from JSON, and schemars describes them, so every door takes the same options in the same
//! spellings. Its `run` calls an engine, has `hamle-coach` put the result into words, and returns a
//! [`Report`] that is plain data.
//!
//! ```
//! use hamle_coach::Language;
//! use hamle_ops::{Context, Operation, sudoku::Solve};
//!
//! let mut request = Solve::default();
//! request.input.puzzle = ".2.....43.....4.".into();
//! let report = request.run(&Context::unlimited(Language::English))?;
//! assert_eq!(report.body.solution.unwrap().grid.to_string(), "4231132434122143");
//! # Ok::<(), hamle_ops::Error>(())
//! ```
//!
//! Doors that speak JSON go through [`operations`] instead. This crate is a part of the `hamle`
//! program, and its items may change in any release.

mod allowance;
mod answer;
mod budgets;
mod common;
mod context;
pub mod course;
mod error;
mod fields;
mod in_memory;
pub mod lambada;
pub mod nim;
mod operation;
mod report;
#[cfg(feature = "sheet")]
pub mod sheet;
mod source;
mod spelling;
pub mod sudoku;
pub mod table;
mod words;

pub use allowance::Allowance;
pub use answer::Answer;
pub use common::Common;
pub use context::{Context, Limits};
pub use error::{Code, Error};
pub use fields::{Fields, read_fields};
pub use operation::Operation;
pub use report::{Outcome, Report, WithWarnings};
pub use source::{InFile, Open, Source};
pub use spelling::{Mix, Spelled, Unexpected};
pub use table::{Call, Entry, operations};
