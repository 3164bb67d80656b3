//! The results of hamle's engines as reports in Turkish or English.
//!
//! ```
//! use hamle_coach::{Allowance, Language, nim};
//! use hamle_nim::{Position, Rules};
//!
//! let position = Position::new([21], Rules::up_to(3)?)?;
//! let report = nim::analyze(&position, &Allowance::default(), Language::Turkish);
//! assert!(report.text.contains("4'ün katı"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Reports serialise to the JSON of the command line. Its keys and ids never depend on the language.

mod allowance;
mod ids;
pub mod lambada;
pub mod nim;
mod notice;
mod ordinal;
pub mod sudoku;
mod words;

pub use allowance::Allowance;
pub use notice::{Notice, Status, printable};
pub use ordinal::Ordinal;
pub use words::{Argument, Language, Phrasebook, Words};

const LINE_WIDTH: usize = 80;

/// Text in lines that fit a terminal, with `lead` before the first and as many spaces before the rest.
pub fn wrapped(lead: &str, text: &str) -> String {
    let indent = " ".repeat(lead.chars().count());
    let options = textwrap::Options::new(LINE_WIDTH)
        .initial_indent(lead)
        .subsequent_indent(&indent);
    textwrap::fill(
        text,
        options.word_splitter(textwrap::WordSplitter::NoHyphenation),
    )
}
