//! Puzzles on paper: worksheets for a class, contest booklets and books, each with its key.
//!
//! An [`Order`] says what the pages are for. Each game turns it into `Content`, and a layout puts that
//! on the pages of a [`Booklet`]. A copier may turn pale grey white, so no meaning rests on it alone.
//!
//! This crate is a part of the `hamle` program, and its items may change in any release.

mod block;
mod booklet;
mod cards;
mod content;
mod course;
mod deal;
mod engines;
mod exercise;
mod imprint;
mod lambada;
mod layouts;
mod marks;
mod nim;
mod order;
mod page;
mod refusal;
mod set;
mod steps;
mod sudoku;
mod table;
mod typed;

pub use booklet::Booklet;
pub use engines::Engines;
pub use lambada::LambadaOrder;
pub use marks::is_untouched_workbook;
pub use nim::{NimOrder, System};
pub use order::{Layout, Order, Paper};
pub use refusal::{Reason, Refusal};
pub use set::Set;
pub use sudoku::{SudokuOrder, SudokuPuzzles, bare_grid};

use hamle_coach::Phrasebook;

static WORDS: Phrasebook = Phrasebook::new(
    include_str!("../words/en.ftl"),
    include_str!("../words/tr.ftl"),
);

#[test]
fn both_languages_have_the_same_messages() {
    assert_eq!(WORDS.mismatches(), [""; 0]);
}
