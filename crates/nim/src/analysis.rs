use crate::{Ending, Move, Position};

/// One of the two players, seen from a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// The player whose turn it is.
    Mover,
    /// The other one.
    Opponent,
}

/// The argument that decides a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theory {
    /// Written in powers of two, the values lose for the mover when every power occurs an even
    /// number of times.
    Balance,
    /// In misère play, when every value is 0 or 1, the mover loses when the 1s are odd in number.
    OddOnes,
}

/// Who wins a position with best play, how, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// Who wins with best play.
    pub winner: Player,
    /// Every move that keeps the win, by heap.
    pub winning_moves: Vec<Move>,
    /// A winning move, or in a lost position the move that keeps the game longest, which gives
    /// the opponent the most chances to slip. `None` once the game is over.
    pub advice: Option<Move>,
    /// What each heap counts as: its stones, or with a limit k their remainder by k + 1.
    pub values: Vec<u64>,
    /// How the values decide the winner.
    pub theory: Theory,
}

impl Position {
    /// Solves the position, in time proportional to the number of heaps.
    pub fn analyze(&self) -> Analysis {
        let rules = self.rules();
        let values: Vec<u64> = self.heaps().iter().map(|&stones| rules.value(stones)).collect();
        let sum = values.iter().fold(0, |sum, value| sum ^ value);
        let large = values.iter().filter(|&&value| value > 1).count();
        // The sum that loses for the mover, given how many values are above 1.
        let losing_sum = |large: usize| u64::from(rules.ending() == Ending::Misere && large == 0);

        let winning_moves: Vec<Move> = (self.heaps().iter().zip(&values).zip(1..))
            .filter_map(|((&stones, &value), heap)| {
                let wanted = sum ^ value ^ losing_sum(large - usize::from(value > 1));
                Some(Move { heap, take: rules.take_to_reach(stones, wanted)? })
            })
            .collect();
        Analysis {
            winner: if sum == losing_sum(large) { Player::Opponent } else { Player::Mover },
            advice: winning_moves.first().copied().or_else(|| self.slowest_move()),
            theory: if losing_sum(large) == 1 { Theory::OddOnes } else { Theory::Balance },
            winning_moves,
            values,
        }
    }

    /// One stone from the first of the largest heaps.
    fn slowest_move(&self) -> Option<Move> {
        let (index, &stones) =
            self.heaps().iter().enumerate().rev().max_by_key(|(_, stones)| **stones)?;
        (stones > 0).then_some(Move { heap: index + 1, take: 1 })
    }
}
