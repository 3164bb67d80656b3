//! Every operation of hamle: its request, its report, its limits and its errors.
//!
//! A request is one struct. clap makes flags of its fields, serde reads them from JSON, and
//! schemars describes them, so every door takes the same options in the same spellings.
//!
//! ```
//! use hamle_coach::{Allowance, Language};
//! use hamle_ops::{Context, Operation, sudoku::Solve};
//!
//! let mut request = Solve::default();
//! request.input.puzzle = ".2.....43.....4.".into();
//! let allowance = Allowance::default();
//! let report = request.run(&Context::new(Language::English, &allowance, 0))?;
//! assert_eq!(report.body.solution().unwrap().to_string(), "4231132434122143");
//! # Ok::<(), hamle_ops::Error>(())
//! ```
//!
//! Doors that speak JSON go through [`operations`] instead.

mod common;
mod context;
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

pub use common::Common;
pub use context::{Context, Limits};
pub use error::{Code, Error};
pub use fields::{Fields, read_fields};
pub use operation::Operation;
pub use report::{Answer, Report};
pub use source::{Open, Source};
pub use spelling::{Mix, Spelled, Unexpected};
pub use table::{Call, Entry, operations};
