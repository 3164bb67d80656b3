use crate::budget::Meter;
use crate::logic::by_techniques;
use crate::logic::rating::Rater;
use crate::repair::{self, Diagnosis, Outlines};
use crate::{AsPuzzle, Budget, Difficulty, Level, Rating, Solutions, Verdict, solver};

/// Solves, rates and diagnoses puzzles, classic or not. By default it looks for two solutions, which
/// proves uniqueness.
#[derive(Clone, Copy, Debug)]
pub struct Search<'a> {
    limit: u64,
    rating_ceiling: Rating,
    pub(crate) budget: Budget<'a>,
}

impl Default for Search<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl<'a> Search<'a> {
    /// A search for up to two solutions, with no limit on its work.
    pub fn new() -> Self {
        Self {
            limit: 2,
            rating_ceiling: Rating::MAX,
            budget: Budget::default(),
        }
    }

    /// Stops at this many solutions for each puzzle; 0 counts as 1.
    #[must_use]
    pub fn up_to(self, limit: u64) -> Self {
        Self {
            limit: limit.max(1),
            ..self
        }
    }

    /// Limits the work of each call, however many puzzles it is given.
    #[must_use]
    pub fn within(self, budget: Budget<'a>) -> Self {
        Self { budget, ..self }
    }

    /// Stops rating a puzzle once it is known to have the highest level. Its rating is then a lower
    /// bound, where the exact one could take seconds.
    #[must_use]
    pub fn rating_to_level(self) -> Self {
        Self {
            rating_ceiling: *Level::Expert.ratings().end(),
            ..self
        }
    }

    /// Searches one puzzle.
    pub fn run(&self, puzzle: &impl AsPuzzle) -> Solutions {
        solver::solve(puzzle, self.limit, &mut Meter::new(self.budget))
    }

    /// Searches puzzles of any sizes and rules, and answers in the same order.
    pub fn run_all<'p, P: AsPuzzle + 'p>(
        &self,
        puzzles: impl IntoIterator<Item = &'p P>,
    ) -> Vec<Solutions> {
        let puzzles = Vec::from_iter(puzzles);
        solver::solve_all(&puzzles, self.limit, &mut Meter::new(self.budget))
    }

    /// Says how hard a puzzle with one solution is, and gives the verdict on any other.
    ///
    /// ```
    /// use hamle_sudoku::{Level, Puzzle, Search};
    ///
    /// let puzzle: Puzzle =
    ///     "....8..71..83......2......841....68723.87....78.......6.3248......5..82.8.2......".parse()?;
    /// let difficulty = Search::new().rate(&puzzle).unwrap();
    /// assert_eq!(difficulty.rating(), "2.3".parse().ok());
    /// assert_eq!(difficulty.level(), Some(Level::Medium));
    /// # Ok::<(), hamle_sudoku::GridError>(())
    /// ```
    pub fn rate(&self, puzzle: &impl AsPuzzle) -> Result<Difficulty, Verdict> {
        self.rate_all([puzzle])
            .pop()
            .unwrap_or(Err(Verdict::Unknown))
    }

    /// Rates puzzles and answers in the same order. Whatever the budget, a rating under the classic
    /// rules gets at most 20 million steps, which only the largest grids use up.
    pub fn rate_all<'p, P: AsPuzzle + 'p>(
        &self,
        puzzles: impl IntoIterator<Item = &'p P>,
    ) -> Vec<Result<Difficulty, Verdict>> {
        let puzzles = Vec::from_iter(puzzles);
        let mut rater = Rater::default();
        let meter = &mut Meter::new(self.budget);
        let found = solver::solve_all(&puzzles, 2, meter);
        let rate = |(puzzle, solutions): (&P, Solutions)| {
            if solutions.verdict() != Verdict::Unique {
                return Err(solutions.verdict());
            }
            let puzzle = puzzle.as_puzzle();
            if puzzle.rules().is_classic() {
                Ok(rater.rate(&puzzle, self.rating_ceiling, meter))
            } else {
                by_techniques::rate(&puzzle, meter).ok_or(Verdict::Unknown)
            }
        };
        puzzles.into_iter().zip(found).map(rate).collect()
    }

    /// Finds what would give a puzzle exactly one solution.
    pub fn diagnose(&self, puzzle: &impl AsPuzzle) -> Diagnosis {
        repair::diagnose(&puzzle.as_puzzle(), &mut Meter::new(self.budget))
    }

    /// The same for a puzzle whose regions or cages are `outlines`, which make no rules as they are.
    pub fn diagnose_misdrawn(&self, puzzle: &impl AsPuzzle, outlines: &Outlines) -> Diagnosis {
        repair::diagnose_misdrawn(&puzzle.as_puzzle(), outlines, &mut Meter::new(self.budget))
    }
}
