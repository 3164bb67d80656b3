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
    /// others follow in order. The budget is for each position.
    pub fn review(&self, moves: &[Move], budget: Budget<'_>) -> Result<Vec<Mistake>, ReviewError> {
        let mut position = self.clone();
        let mut mistakes = Vec::new();
        for (&played, ply) in moves.iter().zip(1..) {
            let after = position
                .play(played)
                .map_err(|error| ReviewError::Illegal(ply, error))?;
            // Each search starts afresh, and a short one would never ask the interrupt.
            budget.check_interrupt()?;
            let better = position.analyze_within(budget)?.winning_moves;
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
