//! An allowance as each engine's budget.

use crate::allowance::Allowance;

impl Allowance {
    /// A search that only the end of the allowance bounds.
    pub(crate) fn sudoku_search(&self) -> hamle_sudoku::Search<'_> {
        hamle_sudoku::Search::new().within(hamle_sudoku::Budget::default().until(self.interrupt()))
    }

    /// A search that also ends after so many steps, unless there is a time limit.
    pub(crate) fn bounded_sudoku_search(&self, steps: u64) -> hamle_sudoku::Search<'_> {
        let budget = self.unless_timed(
            hamle_sudoku::Budget::steps(steps),
            hamle_sudoku::Budget::steps,
        );
        hamle_sudoku::Search::new().within(budget.until(self.interrupt()))
    }

    pub(crate) fn lambada_search(&self) -> hamle_lambada::Search<'_> {
        let budget = self.unless_timed(
            hamle_lambada::Budget::default(),
            hamle_lambada::Budget::steps,
        );
        hamle_lambada::Search::new()
            .within(budget.until(self.interrupt()))
            .on(self)
    }

    pub(crate) fn nim_budget(&self) -> hamle_nim::Budget<'_> {
        let budget = self.unless_timed(hamle_nim::Budget::default(), hamle_nim::Budget::steps);
        budget.until(self.interrupt())
    }

    /// A time limit replaces the usual bound on work, so that a user can ask for a longer search.
    fn unless_timed<B>(&self, usual: B, of_steps: fn(u64) -> B) -> B {
        if self.is_timed() {
            of_steps(u64::MAX)
        } else {
            usual
        }
    }
}
