//! The puzzles of a set of sheets, by which it can be printed again whatever its seed gives by then.

use crate::deal::Deal;
use crate::order::Order;
use crate::refusal::{Reason, Refusal};
use hamle_coach::say;

/// Every puzzle that was made for an order, sheet by sheet.
#[derive(Clone, Debug)]
pub enum Set {
    /// For practice, each is the position in which the technique is due.
    Sudoku(Vec<hamle_sudoku::Position>),
    /// The boards.
    Lambada(Vec<hamle_lambada::Puzzle>),
    /// The positions, each with its rules.
    Nim(Vec<hamle_nim::Position>),
}

impl Order {
    /// The puzzles of the order's [`Set`], if they fill the deal.
    pub(crate) fn take_over<T: Clone>(&self, puzzles: &[T], deal: Deal) -> Result<Vec<T>, Refusal> {
        if puzzles.len() != deal.total() {
            return Err(self.other_set());
        }
        Ok(puzzles.to_vec())
    }

    pub(crate) fn other_set(&self) -> Refusal {
        Refusal::new(Reason::Invalid, say!(self.words(), "other-set"))
    }
}
