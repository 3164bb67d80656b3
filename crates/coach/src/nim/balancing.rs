//! The winning move where heaps count as remainders or Grundy values. A player takes stones, not
//! values, so the advice goes on from the value that a heap needs to the stones that give it.

use super::counting::{counted, nim_sum};
use crate::{Words, say};
use hamle_nim::{Analysis, Move, Position};

/// A move that makes every column of the table even.
pub(super) struct BalancingMove {
    chosen: Move,
    left: u64,
    value: u64,
    wanted: u64,
    counted: &'static str,
}

impl BalancingMove {
    /// `None` in a lost position.
    pub(super) fn of(position: &Position, analysis: &Analysis) -> Option<Self> {
        let chosen = *analysis.winning_moves.first()?;
        let value = *analysis.values.get(chosen.heap().index())?;
        let odd_columns = nim_sum(&analysis.values);
        Some(Self {
            chosen,
            left: position.stones(chosen.heap()) - chosen.take,
            value,
            wanted: value ^ odd_columns,
            counted: counted(position),
        })
    }

    /// The value that the heap needs, and the stones to take for it.
    pub(super) fn answer(&self, words: Words) -> String {
        let stones = say!(
            words,
            "even-out-take",
            counted = self.counted,
            heap = self.chosen.heap(),
            take = self.chosen.take,
            left = self.left
        );
        format!("{}\n{stones}", self.need(words))
    }

    /// The same with the stones left to the player.
    pub(super) fn question(&self, words: Words) -> String {
        format!("{}\n{}", self.need(words), say!(words, "even-out-ask"))
    }

    fn need(&self, words: Words) -> String {
        say!(
            words,
            "even-out",
            counted = self.counted,
            heap = self.chosen.heap(),
            value = self.value,
            wanted = self.wanted
        )
    }
}
