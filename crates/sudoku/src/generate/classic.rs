//! Classic puzzles, fitted to a wish by taking clues out or putting them back.

use super::{Generated, Orbit, Planter, Wish, grids};
use crate::budget::Meter;
use crate::equivalence::random_equivalent;
use crate::logic::rating::Rater;
use crate::logic::requirement::{Fit, TechniqueRequirement, yields_to_singles};
use crate::solver::{solve_general, solve_in_lanes};
use crate::{Grid, Level, Puzzle, Rating, Selector, Size, Solutions, Technique, Verdict, lanes};
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;
use std::cmp::Ordering;

/// A clue is kept if it takes more steps than this to prove the solution unique without it. A
/// person could not do without such a clue anyway.
const STEPS_PER_PROOF: u64 = 20_000;

/// What it costs to set up a search of a small grid.
const STEPS_PER_SMALL_PROOF: u64 = 2;

/// A grid from which clues are being removed.
struct Thinning {
    solution: Grid,
    puzzle: Grid,
    fit: Fit,
    /// The order in which its clues are tried.
    orbits: Vec<Orbit>,
}

/// Makes one batch of classic puzzles from one random stream.
pub(super) struct ClassicAttempt<'a, 'b> {
    wish: &'a Wish,
    requirement: Option<TechniqueRequirement>,
    rater: Rater,
    orbits: Vec<Orbit>,
    rng: Pcg64Mcg,
    meter: &'a mut Meter<'b>,
}

impl<'a, 'b> ClassicAttempt<'a, 'b> {
    pub(super) fn new(
        wish: &'a Wish,
        orbits: &[Orbit],
        rng: Pcg64Mcg,
        meter: &'a mut Meter<'b>,
    ) -> Self {
        let requirement = wish.technique.map(TechniqueRequirement::new);
        Self {
            wish,
            requirement,
            rater: Rater::default(),
            orbits: orbits.to_vec(),
            rng,
            meter,
        }
    }

    /// Makes the batch with this number. If there is a `model`, which is a puzzle and its solution,
    /// the batch is one shuffled copy of it.
    pub(super) fn run(mut self, number: u64, model: Option<&[Grid; 2]>) -> Vec<Generated> {
        let wish = self.wish;
        // No minimal 9×9 is easy enough for the first two techniques.
        let is_very_easy = wish
            .technique
            .is_some_and(|wanted| wanted.technique() < Technique::HiddenSingle)
            || wish.allowed_ratings().end().0 < 12;
        if let Some([puzzle, solution]) = model {
            // The same random numbers shuffle both alike.
            let puzzle = random_equivalent(puzzle, &mut self.rng.clone());
            let solution = random_equivalent(solution, &mut self.rng);
            Vec::from_iter(self.add_clues_until_fit(puzzle, solution))
        } else if wish.size == Size::Nine && !is_very_easy {
            let minimal = self.dig_minimal(number).into_iter();
            minimal
                .filter_map(|[puzzle, solution]| self.add_clues_until_fit(puzzle, solution))
                .collect()
        } else {
            let count = if wish.size < Size::Nine { 16 } else { 1 };
            // Adding clues draws random numbers, which a seed gives before those of the next grid.
            let together = if self.comfortable_clue_count() > 0 {
                1
            } else {
                count
            };
            (0..count / together)
                .flat_map(|_| self.thin_out(together))
                .collect()
        }
    }

    /// Makes minimal 9×9 puzzles, each with its solution, in the vector lanes.
    fn dig_minimal(&mut self, number: u64) -> Vec<[Grid; 2]> {
        let wish = self.wish;
        // The first batches are small, so that a single puzzle comes quickly.
        let count = 16 << number.min(if wish.is_graded() { 2 } else { 5 });
        // Planted puzzles have more clues than a range may allow, so every other batch goes without.
        let may_plant = wish.clues.is_none() || number.is_multiple_of(2);
        let planter = match wish.technique {
            Some(wanted) if may_plant => Planter::of(wanted.technique()),
            _ => None,
        };
        let instructions = fearless_simd::Level::new();
        lanes::dig(
            instructions,
            count,
            &self.orbits,
            planter,
            &mut self.rng,
            self.meter,
        )
    }

    /// Takes clues out of `count` full grids side by side: first all that singles can restore, and
    /// then others until each puzzle is hard enough.
    fn thin_out(&mut self, count: usize) -> Vec<Generated> {
        let mut all = Vec::from_iter((0..count).filter_map(|_| self.start_thinning()));
        let passes: &[bool] = if self.wish.is_graded() {
            &[false, true]
        } else {
            &[true]
        };
        for &may_search in passes {
            for turn in 0..self.orbits.len() {
                if !self.meter.is_spent() {
                    self.try_removal(&mut all, turn, may_search);
                }
            }
        }
        let fitting = all.into_iter().filter(|one| one.fit == Fit::Right);
        fitting
            .filter_map(|one| self.finish(one.puzzle, one.solution))
            .collect()
    }

    fn start_thinning(&mut self) -> Option<Thinning> {
        let solution = grids::random_solution(self.wish.size, &mut self.rng, self.meter)?;
        self.orbits.shuffle(&mut self.rng);
        Some(Thinning {
            puzzle: solution.clone(),
            solution,
            fit: Fit::TooEasy,
            orbits: self.orbits.clone(),
        })
    }

    /// Takes from each puzzle the orbit whose turn it is, if the puzzle can spare it.
    fn try_removal(&mut self, all: &mut [Thinning], turn: usize, may_search: bool) {
        let may_stop = may_search && self.wish.is_graded();
        let most_clues = *self.wish.allowed_clues().end();
        let is_done = |one: &Thinning| {
            may_stop && one.fit == Fit::Right && one.puzzle.clue_count() <= most_clues
        };
        let empty = Grid::empty(self.wish.size);
        let trials: Vec<(Grid, &mut Thinning)> = (all.iter_mut())
            .filter(|one| !is_done(one))
            .map(|one| (with_orbit_from(&one.orbits[turn], &empty, &one.puzzle), one))
            .filter(|(fewer, one)| *fewer != one.puzzle)
            .collect();
        let puzzles = Vec::from_iter(trials.iter().map(|(fewer, _)| fewer));
        let are_unique = self.prove_unique(&puzzles, may_search);
        for ((fewer, one), is_unique) in trials.into_iter().zip(are_unique) {
            if is_unique && let better @ (Fit::TooEasy | Fit::Right) = self.fit(&fewer) {
                one.puzzle = fewer;
                one.fit = better;
            }
        }
    }

    /// Says for each puzzle whether singles, or a search if it may, show that it has one solution.
    fn prove_unique(&mut self, puzzles: &[&Grid], may_search: bool) -> Vec<bool> {
        let size = self.wish.size;
        let is_unique = |found: Solutions| found.verdict() == Verdict::Unique;
        // No proof in a small grid comes near the limit, so it does not matter which solver makes it.
        if lanes::TAKE_EVERY_KIND && may_search && size < Size::Nine {
            self.meter.pay(STEPS_PER_SMALL_PROOF * puzzles.len() as u64);
            let found = solve_in_lanes(fearless_simd::Level::new(), size, puzzles, 2, self.meter);
            return found.into_iter().map(is_unique).collect();
        }
        let prove = |puzzle: &&Grid| {
            let search = |meter: &mut Meter<'_>| solve_general(puzzle, 2, meter);
            yields_to_singles(puzzle, self.meter)
                || may_search && is_unique(self.meter.with_limit(STEPS_PER_PROOF, search))
        };
        puzzles.iter().map(prove).collect()
    }

    /// Judges a minimal puzzle, and if it asks for more than is wanted, tries adding clues.
    fn add_clues_until_fit(&mut self, mut puzzle: Grid, solution: Grid) -> Option<Generated> {
        let mut fit = self.fit(&puzzle);
        if fit == Fit::Unfinished {
            self.orbits.shuffle(&mut self.rng);
            for orbit in self.orbits.clone() {
                let more = with_orbit_from(&orbit, &solution, &puzzle);
                if fit != Fit::Right
                    && more != puzzle
                    && let better @ (Fit::Unfinished | Fit::Right) = self.fit(&more)
                {
                    puzzle = more;
                    fit = better;
                }
            }
        }
        if fit != Fit::Right {
            return None;
        }
        self.finish(puzzle, solution)
    }

    /// Adds clues up to the number that suits the wish, and makes the last checks. Returns `None`
    /// if the puzzle fails one.
    fn finish(&mut self, mut puzzle: Grid, solution: Grid) -> Option<Generated> {
        let allowed = self.wish.allowed_clues();
        let comfortable = self.comfortable_clue_count();
        if comfortable > 0 {
            self.orbits.shuffle(&mut self.rng);
            for orbit in self.orbits.clone() {
                let more = with_orbit_from(&orbit, &solution, &puzzle);
                if puzzle.clue_count() < comfortable
                    && more != puzzle
                    && more.clue_count() <= *allowed.end()
                    && self.fit(&more) == Fit::Right
                {
                    puzzle = more;
                }
            }
        }
        if !allowed.contains(&puzzle.clue_count()) {
            return None;
        }
        let is_for_beginners = self
            .wish
            .technique
            .is_some_and(|wanted| wanted.technique() <= Technique::HiddenSingle);
        if is_for_beginners && !self.is_rated() && Level::by_clues(&puzzle) > Level::Medium {
            return None;
        }
        let puzzle = Puzzle::from(puzzle);
        let due = match &self.requirement {
            Some(requirement) => Some(requirement.first_needed_at(&puzzle, self.meter)?),
            None => None,
        };
        let difficulty = self
            .is_rated()
            .then(|| self.rater.rate(&puzzle, Rating::MAX, self.meter));
        Some(Generated {
            puzzle,
            solution,
            difficulty,
            due,
        })
    }

    /// The number of clues that a puzzle is brought up to.
    fn comfortable_clue_count(&self) -> usize {
        let (fewest, most) = self.wish.allowed_clues().into_inner();
        self.target_clue_count().min(most).max(fewest)
    }

    /// Returns the number of clues to aim at, or 0 if there is no such aim. Singles are tedious to
    /// find in a nearly minimal grid, so beginners get more clues.
    fn target_clue_count(&self) -> usize {
        let size = self.wish.size;
        let technique = self.wish.technique.map(Selector::technique);
        if size < Size::Nine {
            // Few clues raise a small grid's level, and here only the technique should do that.
            if self.wish.level.is_none() && technique.is_some() {
                return Level::Easy.fewest_clues(size).unwrap_or(0);
            }
            return 0;
        }
        let percent = match (self.wish.level, technique) {
            (Some(Level::Easy), _) | (_, Some(Technique::HiddenSingle)) => 45,
            (Some(Level::Medium), _) | (_, Some(Technique::NakedSingle)) => 37,
            _ => return 0,
        };
        size.cell_count() * (percent + size.side() - 9) / 100
    }

    fn is_rated(&self) -> bool {
        self.wish.level.is_some() || self.wish.ratings.is_some()
    }

    fn fit(&mut self, givens: &Grid) -> Fit {
        let puzzle = &Puzzle::from(givens.clone());
        let by_technique = self.requirement.as_ref().map_or(Fit::Right, |requirement| {
            requirement.fit(puzzle, self.meter)
        });
        if !self.is_rated() || by_technique == Fit::TooHard {
            return by_technique;
        }
        match (by_technique, self.fit_by_rating(puzzle)) {
            (one, other) if one == other => one,
            (Fit::Right, fit) | (fit, Fit::Right) => fit,
            _ => Fit::TooHard,
        }
    }

    fn fit_by_rating(&mut self, puzzle: &Puzzle) -> Fit {
        let (lowest, highest) = self.wish.allowed_ratings().into_inner();
        // With no upper end it is enough to see the rating pass the lower one.
        let is_open = highest == Rating::MAX && puzzle.size() >= Size::Nine;
        let ceiling = if is_open {
            Rating(lowest.0.saturating_sub(1))
        } else {
            highest
        };
        let found = self.rater.rate(puzzle, ceiling, self.meter);
        let is_hard_enough = found.rating >= Some(lowest);
        if !found.is_exact() && (highest != Rating::MAX || !is_hard_enough) {
            // Adding clues is worth its time only for a narrow range, which chance rarely meets.
            let is_narrow = highest.0 - lowest.0 < 10;
            let has_step_in_range = self.rater.highest_within_ceiling() >= lowest;
            return if is_narrow && has_step_in_range {
                Fit::Unfinished
            } else {
                Fit::TooHard
            };
        }
        let wanted_level = self.wish.level;
        match wanted_level.map_or(Ordering::Equal, |level| found.least_level.cmp(&level)) {
            Ordering::Greater => Fit::TooHard,
            Ordering::Equal if is_hard_enough => Fit::Right,
            _ => Fit::TooEasy,
        }
    }
}

/// Returns a copy of `grid` whose cells in `orbit` are taken from `source`.
pub(super) fn with_orbit_from(orbit: &Orbit, source: &Grid, grid: &Grid) -> Grid {
    let mut grid = grid.clone();
    for cell in orbit.iter().map(|&cell| usize::from(cell)) {
        grid.digits_mut()[cell] = source.digits()[cell];
    }
    grid
}
