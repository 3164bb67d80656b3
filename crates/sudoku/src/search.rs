use crate::logic::{board::Board, grade::grade, rating::Rater};
use crate::repair::{self, Diagnosis};
use crate::{Budget, Difficulty, Digits, Grid, Position, Rating, budget::Meter, general, lanes};
use crate::{Grade, Rules, Technique, ruled};
use fearless_simd::Level;

/// So few puzzles would leave most lanes idle.
const FEW: usize = 16;
pub(crate) const RATING_STEPS: u64 = 20_000_000;

/// Finds and counts solutions. By default it looks for two, which proves uniqueness.
#[derive(Clone, Copy, Debug)]
pub struct Search<'a> {
    limit: u64,
    pub(crate) budget: Budget<'a>,
}

/// What a [`Search`] found for one puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solutions {
    pub(crate) count: u64,
    pub(crate) first: Option<Grid>,
    pub(crate) end: End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Exhausted,
    LimitReached,
    Unfinished,
}

/// What is known about a puzzle after a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It has no solution.
    None,
    /// It has exactly one.
    Unique,
    /// It has at least two.
    Multiple,
    /// It has one, and the search ended before it could tell whether there are more.
    Solvable,
    /// The budget ran out before any was found.
    Unknown,
}

impl Solutions {
    pub(crate) const NOT_STARTED: Self = Self {
        count: 0,
        first: None,
        end: End::Unfinished,
    };

    /// The number of solutions found, which is at most the search's limit.
    #[inline]
    pub fn count(&self) -> u64 {
        self.count
    }

    /// A solution, if there is any. With a limit of 1 the same puzzle always gives the same one.
    #[inline]
    pub fn first(&self) -> Option<&Grid> {
        self.first.as_ref()
    }

    /// False if the budget ran out before the count reached its limit or its true value.
    #[inline]
    pub fn is_finished(&self) -> bool {
        self.end != End::Unfinished
    }

    /// What the search proved.
    #[inline]
    pub fn verdict(&self) -> Verdict {
        match (self.count, self.end) {
            (0, End::Exhausted) => Verdict::None,
            (0, _) => Verdict::Unknown,
            (1, End::Exhausted) => Verdict::Unique,
            (1, _) => Verdict::Solvable,
            _ => Verdict::Multiple,
        }
    }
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

    /// Searches one puzzle.
    pub fn run(&self, puzzle: &Grid) -> Solutions {
        self.run_alone(Level::new(), puzzle, &mut Meter::new(self.budget))
    }

    pub(crate) fn run_alone(
        &self,
        level: Level,
        puzzle: &Grid,
        meter: &mut Meter<'_>,
    ) -> Solutions {
        let mut result = match puzzle.as_nine() {
            Some(digits) => lanes::solve_alone(level, digits, self.limit, meter),
            None => Solutions::NOT_STARTED,
        };
        self.finish(puzzle, &mut result, meter);
        result
    }

    /// The vectors leave the other sizes, and the rare 9×9 that needs learning from dead ends.
    #[inline]
    fn finish(&self, puzzle: &Grid, result: &mut Solutions, meter: &mut Meter<'_>) {
        if !result.is_finished() && meter.step() {
            let retry = solve_general(puzzle, self.limit, meter);
            if retry.is_finished() || retry.count > result.count {
                *result = retry;
            }
        }
    }

    /// Searches puzzles of any sizes and answers in the same order.
    pub fn run_all<'p>(&self, puzzles: impl IntoIterator<Item = &'p Grid>) -> Vec<Solutions> {
        self.run_at(
            Level::new(),
            &Vec::from_iter(puzzles),
            &mut Meter::new(self.budget),
        )
    }

    /// Searches the solutions that keep a position's rules and entries, and stay within its pencil marks.
    pub fn run_position(&self, position: &Position) -> Solutions {
        let meter = &mut Meter::new(self.budget);
        match position.rules() {
            rules if rules.is_classic() => {
                general::solve(position.size(), position.candidates(), self.limit, meter)
            }
            rules => ruled::solve(rules, position.candidates(), self.limit, meter),
        }
    }

    /// Searches a position's puzzle: its givens under its rules.
    pub fn run_givens(&self, position: &Position) -> Solutions {
        match position.rules() {
            rules if rules.is_classic() => self.run(position.givens()),
            rules => ruled::solve(
                rules,
                candidates_of(position.givens()),
                self.limit,
                &mut Meter::new(self.budget),
            ),
        }
    }

    /// The level of a position's puzzle, if that has one solution: by its rating, or for a variant
    /// by its grade. `None` also if the budget ends before it is known.
    pub fn level(&self, position: &Position) -> Option<crate::Level> {
        match position.rules().is_classic() {
            true if self.up_to(2).run(position.givens()).verdict() != Verdict::Unique => None,
            true => {
                // Beyond this every puzzle has the same level, and may take seconds to rate.
                let ceiling = *crate::Level::Expert.ratings().end();
                let rate = |meter: &mut Meter<'_>| {
                    Rater::default().rate(position.givens(), ceiling, meter)
                };
                Meter::new(self.budget).lend(RATING_STEPS, rate).level()
            }
            false => self.grade(position).ok().map(|grade| grade.level),
        }
    }

    /// Grades a position's puzzle, if that has one solution, by the techniques that it needs. Unlike
    /// a rating, this means something under any rules.
    pub fn grade(&self, position: &Position) -> Result<Grade, Verdict> {
        let verdict = self.up_to(2).run_givens(position).verdict();
        if verdict != Verdict::Unique {
            return Err(verdict);
        }
        let meter = &mut Meter::new(self.budget);
        let level = crate::Level::Extreme;
        match grade(
            Board::under(position.givens(), position.rules()),
            level,
            meter,
        ) {
            Some(grade) => Ok(grade),
            None if meter.is_spent() => Err(Verdict::Unknown),
            None => Ok(Grade {
                level,
                hardest: Some(Technique::Search),
            }),
        }
    }

    /// Rates a puzzle that has one solution, and gives the verdict on any other.
    ///
    /// ```
    /// use hamle_sudoku::{Level, Search};
    ///
    /// let puzzle = "....8..71..83......2......841....68723.87....78.......6.3248......5..82.8.2......";
    /// let difficulty = Search::new().rate(&puzzle.parse()?).unwrap();
    /// assert_eq!((difficulty.rating.tenths(), difficulty.level()), (23, Some(Level::Medium)));
    /// # Ok::<(), hamle_sudoku::GridError>(())
    /// ```
    pub fn rate(&self, puzzle: &Grid) -> Result<Difficulty, Verdict> {
        self.rate_all([puzzle])
            .pop()
            .unwrap_or(Err(Verdict::Unknown))
    }

    /// Rates puzzles and answers in the same order. Whatever the budget, each gets at most 20
    /// million steps, which only the largest grids use up.
    pub fn rate_all<'p>(
        &self,
        puzzles: impl IntoIterator<Item = &'p Grid>,
    ) -> Vec<Result<Difficulty, Verdict>> {
        let puzzles = Vec::from_iter(puzzles);
        let mut rater = Rater::default();
        let meter = &mut Meter::new(self.budget);
        let found = self.up_to(2).run_at(Level::new(), &puzzles, meter);
        let rate = |(puzzle, solutions): (&Grid, Solutions)| match solutions.verdict() {
            Verdict::Unique => {
                Ok(meter.lend(RATING_STEPS, |meter| rater.rate(puzzle, Rating::MAX, meter)))
            }
            verdict => Err(verdict),
        };
        puzzles.into_iter().zip(found).map(rate).collect()
    }

    /// Rates a position whose entries and pencil marks are part of the puzzle. A variant has no
    /// rating, and gives [`Verdict::Unknown`]; see [`Search::grade`].
    pub fn rate_position(&self, position: &Position) -> Result<Difficulty, Verdict> {
        match self.up_to(2).run_position(position).verdict() {
            Verdict::Unique if !position.rules().is_classic() => Err(Verdict::Unknown),
            Verdict::Unique => Ok(Meter::new(self.budget).lend(RATING_STEPS, |meter| {
                Rater::default().rate_marks(position, meter)
            })),
            verdict => Err(verdict),
        }
    }

    /// Finds what would give a puzzle exactly one solution.
    pub fn diagnose(&self, puzzle: &Grid) -> Diagnosis {
        repair::diagnose(
            puzzle,
            &Rules::classic(puzzle.size()),
            &mut Meter::new(self.budget),
        )
    }

    /// The same for a position's givens under its rules.
    pub fn diagnose_givens(&self, position: &Position) -> Diagnosis {
        repair::diagnose(
            position.givens(),
            position.rules(),
            &mut Meter::new(self.budget),
        )
    }

    pub(crate) fn run_at(
        &self,
        level: Level,
        puzzles: &[&Grid],
        meter: &mut Meter<'_>,
    ) -> Vec<Solutions> {
        if puzzles.len() <= FEW {
            return puzzles
                .iter()
                .map(|puzzle| self.run_alone(level, puzzle, meter))
                .collect();
        }
        let mut results = lanes::solve(level, puzzles, self.limit, meter);
        for (puzzle, result) in puzzles.iter().zip(&mut results) {
            self.finish(puzzle, result, meter);
        }
        results
    }
}

pub(crate) fn solve_general(puzzle: &Grid, limit: u64, meter: &mut Meter<'_>) -> Solutions {
    general::solve(puzzle.size(), candidates_of(puzzle), limit, meter)
}

/// Each cell's given, or every digit.
pub(crate) fn candidates_of(puzzle: &Grid) -> impl Iterator<Item = Digits> {
    let all = Digits::all(puzzle.size());
    puzzle
        .digits()
        .iter()
        .map(move |&digit| if digit == 0 { all } else { Digits::only(digit) })
}
