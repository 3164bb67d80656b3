use crate::refusal::Refusal;
use hamle_lambada::{Outcome, Puzzle, Size, Target};
use hamle_sudoku::Generated;

/// The long searches that sheets need. The caller provides them, and so decides how much time and how
/// many threads they get.
pub trait Engines {
    /// Says whether the work must end, in the form that an engine's budget takes.
    fn interrupt(&self) -> &(dyn Fn() -> bool + Sync);

    /// Makes `count` different Sudokus.
    fn make_sudoku(
        &self,
        wish: &hamle_sudoku::Wish,
        count: usize,
        seed: u64,
    ) -> Result<Vec<Generated>, Refusal>;

    /// Makes a Lambada board.
    fn make_lambada(
        &self,
        size: Size,
        target: Target,
        wish: hamle_lambada::Wish,
        seed: u64,
    ) -> Result<Puzzle, Refusal>;

    /// Looks for the fewest presses.
    fn solve_lambada(&self, puzzle: &Puzzle) -> Outcome;

    /// Whether the work must end.
    fn is_over(&self) -> bool {
        self.interrupt()()
    }
}
