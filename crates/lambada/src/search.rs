use crate::budget::Meter;
use crate::system::System;
use crate::{Board, Budget, Puzzle, Workers, minimum};
use std::fmt;

/// What solving a puzzle gave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Presses that solve it, with the proof that no fewer do.
    Minimal(Board),
    /// Presses that solve it; fewer may exist.
    BestFound(Board),
    /// A witness that nothing solves it: lamps of which every press flips an even number, while
    /// an odd number of them must flip.
    Unsolvable(Board),
}

impl Outcome {
    /// The presses, unless the puzzle is unsolvable.
    pub fn presses(&self) -> Option<&Board> {
        match self {
            Self::Minimal(presses) | Self::BestFound(presses) => Some(presses),
            Self::Unsolvable(_) => None,
        }
    }
}

/// Finds the fewest presses, within a budget and on the caller's threads.
#[derive(Clone, Copy, Default)]
pub struct Search<'a> {
    budget: Budget<'a>,
    workers: Option<&'a dyn Workers>,
}

impl<'a> Search<'a> {
    /// A search with the default budget, on the calling thread.
    pub fn new() -> Self {
        Self::default()
    }

    /// Limits the work of each call.
    #[must_use]
    pub fn within(self, budget: Budget<'a>) -> Self {
        Self { budget, ..self }
    }

    /// Shares long searches among these threads.
    #[must_use]
    pub fn on(self, workers: &'a dyn Workers) -> Self {
        Self {
            workers: Some(workers),
            ..self
        }
    }

    pub(crate) fn meter(&self) -> Meter<'a> {
        Meter {
            budget: self.budget,
            workers: self.workers,
        }
    }

    /// Solves the puzzle. The presses are replayed before they are returned.
    pub fn run(&self, puzzle: &Puzzle) -> Outcome {
        let meter = &mut self.meter();
        solve_then(puzzle, |system, presses| {
            minimum::minimise(system, presses, meter)
        })
    }
}

impl fmt::Debug for Search<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search")
            .field("budget", &self.budget)
            .finish_non_exhaustive()
    }
}

impl Puzzle {
    /// The fewest presses, by a default [`Search`].
    pub fn solve(&self) -> Outcome {
        Search::new().run(self)
    }

    /// Any solution, as [`Outcome::BestFound`], in time and memory linear in the cells.
    pub fn solve_any(&self) -> Outcome {
        solve_then(self, |_, presses| Outcome::BestFound(presses))
    }
}

fn solve_then(puzzle: &Puzzle, improve: impl FnOnce(&System, Board) -> Outcome) -> Outcome {
    let system = System::new(puzzle.size());
    let outcome = match system.solve(puzzle.wrong_lamps()) {
        Ok(presses) => improve(&system, presses),
        Err(witness) => Outcome::Unsolvable(witness),
    };
    let holds = outcome
        .presses()
        .is_none_or(|presses| puzzle.after(presses).is_solved());
    assert!(holds, "the presses found do not solve the board");
    outcome
}
