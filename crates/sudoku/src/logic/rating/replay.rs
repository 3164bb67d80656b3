//! Replays a nested chain on a board, in the order in which a person will read it.
//!
//! The search finds many inner trials at once, each unaware of the others. When they are told in
//! order, a later trial could place a digit that an earlier one has ruled out. That digit was the
//! last option of its cell or unit, so the trial really ends there.

use crate::logic::board::Board;
use crate::logic::{Candidate, Consequence, DeadEnd, Deduction, Pattern};

/// Returns the chain without the deductions that are already known when their turn comes.
pub(super) fn replay(
    board: &Board,
    assumption: Candidate,
    deductions: Vec<Deduction>,
    dead_end: DeadEnd,
) -> Pattern {
    let mut branch = Branch(board.clone());
    branch.place(assumption);
    let mut kept = Vec::new();
    let played = deductions.into_iter().try_for_each(|deduction| {
        kept.extend(match deduction {
            Deduction::Forced(forced) => branch.force(forced)?.map(Deduction::Forced),
            Deduction::Refuted {
                candidate,
                consequences,
                dead_end,
            } => branch.refute(candidate, consequences, dead_end),
        });
        Ok(())
    });
    Pattern::Nested {
        assumption,
        deductions: kept,
        dead_end: played.err().unwrap_or(dead_end),
    }
}

/// The board under one or two assumptions.
struct Branch(Board);

impl Branch {
    /// Replays an inner trial, and removes its candidate. Returns `None` if that is gone already.
    fn refute(
        &mut self,
        candidate: Candidate,
        consequences: Vec<Consequence>,
        dead_end: DeadEnd,
    ) -> Option<Deduction> {
        let cell = self.0.open_cell(candidate)?;
        let mut trial = Self(self.0.clone());
        trial.place(candidate);
        let mut kept = Vec::new();
        let played = consequences.into_iter().try_for_each(|forced| {
            kept.extend(trial.force(forced)?);
            Ok(())
        });
        self.0.eliminate(cell, candidate.digit);
        Some(Deduction::Refuted {
            candidate,
            consequences: kept,
            dead_end: played.err().unwrap_or(dead_end),
        })
    }

    /// Places a single, and gives it back unless it stood there already.
    fn force(&mut self, forced: Consequence) -> Result<Option<Consequence>, DeadEnd> {
        let Candidate { cell, digit } = forced.candidate;
        let copies = self.0.placed_cells(digit);
        if self
            .0
            .size
            .index_of(cell)
            .is_some_and(|cell| copies.contains(cell))
        {
            return Ok(None);
        }
        if !self.0.has(forced.candidate) {
            return Err(forced
                .unit
                .map_or(DeadEnd::Cell(cell), |unit| DeadEnd::Digit(unit, digit)));
        }
        self.place(forced.candidate);
        Ok(Some(forced))
    }

    fn place(&mut self, candidate: Candidate) {
        if let Some(cell) = self.0.open_cell(candidate) {
            self.0.place(cell, candidate.digit);
        }
    }
}
