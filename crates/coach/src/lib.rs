//! The application layer of hamle: a request goes in, and a report in Turkish or English comes out.
//!
//! ```
//! use hamle_coach::{Language, nim};
//! use hamle_nim::{Position, Rules};
//!
//! let report = nim::analyze(&Position::new([21], Rules::up_to(3)?)?, Language::Turkish);
//! assert!(report.text.contains("4'ün katı"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Reports serialise to the JSON of the command line. Its keys and ids never depend on the language.

mod allowance;
pub mod lambada;
pub mod nim;
mod notice;
pub mod sudoku;
mod words;

pub use allowance::Allowance;
pub use notice::{Notice, Status, printable};
pub use words::{Argument, Language, Phrasebook, Words};
