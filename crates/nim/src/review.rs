use crate::analysis::Knowledge;
use crate::{Budget, Move, MoveError, Position, Undecided};

/// A move from a won position that gave the win away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Its number among the moves of both players, from 1.
    pub ply: usize,
    /// The position before it.
    pub position: Position,
    /// The move that was made.
    pub played: Move,
    /// Every move that would have kept the win.
    pub better: Vec<Move>,
}

/// Why a game was not reviewed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReviewError {
    /// The move with this number, from 1, is illegal.
    #[error("move {0} is illegal: {1}")]
    Illegal(usize, MoveError),
    /// A position is too large.
    #[error(transparent)]
    Undecided(#[from] Undecided),
}

impl Position {
    /// The mistakes of a game that starts here. The last one decided it and comes first; the
    /// others follow in order. The budget is for each position, and what is found out for one
    /// serves those after it.
    pub fn review(&self, moves: &[Move], budget: Budget<'_>) -> Result<Vec<Mistake>, ReviewError> {
        let mut position = self.clone();
        let mut mistakes = Vec::new();
        let mut known = Knowledge::new(self.rules());
        for (&played, ply) in moves.iter().zip(1..) {
            let after = position
                .play(played)
                .map_err(|error| ReviewError::Illegal(ply, error))?;
            // Each position has a whole budget, and a short search would never ask the interrupt.
            budget.check_interrupt()?;
            let better = match position.analyze_with(&mut known, budget) {
                // The memory may be full of positions that the game has passed by.
                Err(_) if ply > 1 && known.forget_if_full() => {
                    position.analyze_with(&mut known, budget)
                }
                analysis => analysis,
            }?
            .winning_moves;
            if !better.is_empty() && !better.contains(&played) {
                mistakes.push(Mistake {
                    ply,
                    position,
                    played,
                    better,
                });
            }
            position = after;
        }
        let decisive = mistakes.pop();
        Ok(decisive.into_iter().chain(mistakes).collect())
    }
}
