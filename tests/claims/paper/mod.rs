//! What is printed on sheets, against what is printed on their keys.
//!
//! `reader` sees the pages as an eye does, by place, ink and words. Each game solves its questions
//! with the oracle, and the layouts pair them with the key by their printed numbers. Whatever is
//! checked is struck out, and a page on which a digit is left fails the test.

#![cfg(feature = "sheet")]

mod book;
mod class;
mod contest;
mod course;
mod key;
mod lambada;
mod nim;
mod photocopy;
mod reader;
mod sudoku;
mod workbook;
mod worksheets;

use reader::{Printout, View};

/// A puzzle as it is printed, with the oracle's answer.
trait Question: Sized {
    /// Whether a class may get the same one twice.
    const MAY_REPEAT: bool = false;
    /// A key for more puzzles than this is its table alone.
    const MOST_SOLUTIONS: usize = usize::MAX;

    /// Reads and solves what stands under a number.
    fn read(view: View) -> Self;
    /// What tells it from other puzzles.
    fn identity(&self) -> String;
    /// The heading under which a book should have it.
    fn section(&self, language: &str) -> String;
    /// Checks its cell in the key's table.
    fn check_mark(&self, cell: View);
    /// Checks all that stands under its number among the solutions.
    fn check_solutions(&self, solutions: &[View]);
    /// Checks that the sheets of a fair set are like work.
    fn check_fairness(_sheets: &[Vec<Self>], _printout: &Printout) {}
    /// Checks what a page has beside its puzzles: rules, legends, examples and lessons.
    fn check_teaching(page: View, questions: &[Self]);
}
