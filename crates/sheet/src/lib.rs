//! Puzzles on paper: worksheets for a class, contest booklets and books, each with its key.
//!
//! ```
//! use hamle_coach::{Allowance, Language, sudoku::Voice};
//! use hamle_sheet::{NimOrder, Order};
//!
//! let mut order = Order::new(Voice::new(Language::Turkish), 2026);
//! order.pupils = Some(30);
//! let booklet = order.nim(&NimOrder::default(), &Allowance::default()).unwrap();
//! assert_eq!(booklet.sheets.len(), 30);
//! ```
//!
//! Everything is drawn in black and greys that survive a copier.

mod block;
mod booklet;
mod cards;
mod content;
mod deal;
mod exercise;
mod lambada;
mod layouts;
mod nim;
mod order;
mod page;
mod sudoku;
mod table;
mod typed;

pub use booklet::Booklet;
pub use lambada::LambadaOrder;
pub use nim::NimOrder;
pub use order::{Layout, Order, Paper, Refusal};
pub use sudoku::{SudokuOrder, bare_grid};

use hamle_coach::Phrasebook;

static WORDS: Phrasebook = Phrasebook::new(
    include_str!("../words/en.ftl"),
    include_str!("../words/tr.ftl"),
);

#[test]
fn both_languages_have_the_same_messages() {
    assert_eq!(WORDS.mismatches(), [""; 0]);
}
