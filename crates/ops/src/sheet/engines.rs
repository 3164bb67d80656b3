//! Gives sheets the searches that they need, within the allowance of a request.

use crate::context::Context;
use crate::error::Error;
use crate::report::Outcome;
use crate::{lambada, sudoku};
use hamle_coach::sudoku::Voice;
use hamle_lambada::{Puzzle, Size, Target};
use hamle_sheet::{Engines, Reason, Refusal};
use hamle_sudoku::Generated;

pub(super) struct RequestEngines<'a> {
    pub(super) context: &'a Context<'a>,
    pub(super) voice: Voice,
}

impl Engines for RequestEngines<'_> {
    fn interrupt(&self) -> &(dyn Fn() -> bool + Sync) {
        self.context.allowance.interrupt()
    }

    fn make_sudoku(
        &self,
        wish: &hamle_sudoku::Wish,
        count: usize,
        seed: u64,
    ) -> Result<Vec<Generated>, Refusal> {
        sudoku::make_all(wish, count as u64, seed, self.voice, self.context).map_err(refusal)
    }

    fn make_lambada(
        &self,
        size: Size,
        target: Target,
        wish: hamle_lambada::Wish,
        seed: u64,
    ) -> Result<Puzzle, Refusal> {
        lambada::make_board(size, target, wish, seed, self.context).map_err(refusal)
    }

    fn solve_lambada(&self, puzzle: &Puzzle) -> hamle_lambada::Outcome {
        self.context.allowance.lambada_search().run(puzzle)
    }
}

fn refusal(error: Error) -> Refusal {
    let reason = match error.outcome() {
        Outcome::Unproven => Reason::Unfinished,
        _ => Reason::Impossible,
    };
    Refusal {
        reason,
        text: error.notice().text().to_owned(),
    }
}
