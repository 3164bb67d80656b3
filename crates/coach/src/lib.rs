//! The results of hamle's engines in Turkish or English, and in pictures.
//!
//! Nothing here knows the time or starts a thread. The caller solves the puzzle, and hands over what it
//! found. For Sudoku that is a `Logic`, from which a teacher's further questions are answered within the
//! caller's budget. Only small, bounded things are worked out here, such as the example of a lesson or
//! the first lost heaps of a game.
//!
//! This crate is a part of the `hamle` program, and its items may change in any release.
//!
//! ```
//! use hamle_coach::{Language, nim};
//! use hamle_nim::{Position, Rules};
//!
//! let position = Position::new([21], Rules::up_to(3)?)?;
//! let text = nim::describe_analysis(&position, Some(&position.analyze()?), Language::Turkish);
//! assert!(text.contains("4'ün katı"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod course;
pub mod lambada;
pub mod nim;
mod notice;
mod ordinal;
pub mod sudoku;
mod text;
mod words;

pub use notice::Notice;
pub use ordinal::Ordinal;
pub use text::{joined, name_key, printable, wrapped};
pub use words::{Argument, Language, Phrasebook, Words};
