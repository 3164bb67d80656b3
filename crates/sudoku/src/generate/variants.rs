//! Generates variant puzzles. It draws a solution and rules that suit it, and then chooses givens
//! that suit the wish.

use super::classic::with_orbit_from;
use super::{Generated, Orbit, Wish, grids, layouts};
use crate::budget::Meter;
use crate::logic::board::Board;
use crate::logic::by_techniques::solve_within;
use crate::logic::requirement::{Fit, TechniqueRequirement};
use crate::variant_solver::Solver;
use crate::{Digits, Grid, Level, Puzzle, Rules, Size, Variant, Verdict, solver};
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg64Mcg;

/// This bounds each search for solutions. An attempt whose layout takes longer to fill is dropped.
const STEPS_PER_SEARCH: u64 = 30_000;

/// One attempt at a variant puzzle, from one random stream.
pub(super) struct VariantAttempt<'a, 'b> {
    wish: &'a Wish,
    requirement: Option<TechniqueRequirement>,
    orbits: Vec<Orbit>,
    rng: Pcg64Mcg,
    meter: &'a mut Meter<'b>,
}

/// A solution, and rules that it keeps.
struct Draft {
    solution: Grid,
    rules: Rules,
    solver: Solver,
}

impl Draft {
    fn puzzle(&self, givens: &Grid) -> Puzzle {
        Puzzle::from_parts(givens.clone(), self.rules.clone(), None)
    }
}

impl<'a, 'b> VariantAttempt<'a, 'b> {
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
            orbits: orbits.to_vec(),
            rng,
            meter,
        }
    }

    fn has(&self, variant: Variant) -> bool {
        self.wish.variants.contains(&variant)
    }

    fn level(&self) -> Level {
        let of_technique = self.wish.technique.map(|wanted| wanted.technique().level());
        self.wish.level.or(of_technique).unwrap_or(Level::Medium)
    }

    pub(super) fn run(mut self) -> Option<Generated> {
        let made = self.make()?;
        // Even a repeat must cost something, so that an order of too many puzzles ends.
        if !self.meter.pay(100) {
            return None;
        }
        Some(made)
    }

    fn make(&mut self) -> Option<Generated> {
        let draft = self.draft()?;
        self.orbits.shuffle(&mut self.rng);
        let level = self.level();
        // A printed killer has no givens, unless it is for beginners.
        let is_bare = self.has(Variant::Killer) && level > Level::Easy;
        let mut puzzle = if is_bare {
            let empty = Grid::empty(self.wish.size);
            if self.is_unique(&empty, &draft) != Some(true) {
                return None;
            }
            empty
        } else if self.has(Variant::Consecutive) && self.must_be_minimal() {
            self.lone_given(&draft)?
        } else {
            self.remove_clues(&draft)?
        };
        if self.fit(&puzzle, &draft) != Fit::Right {
            return None;
        }
        puzzle = self.add_clues(puzzle, &draft);
        if !self.wish.allowed_clues().contains(&puzzle.clue_count()) {
            return None;
        }
        let puzzle = draft.puzzle(&puzzle);
        let due = match &self.requirement {
            Some(requirement) => Some(requirement.first_needed_at(&puzzle, self.meter)?),
            None => None,
        };
        let difficulty = solve_within(&mut Board::of_puzzle(&puzzle), Level::Extreme, self.meter)?;
        let has_level = self.wish.level.is_none() || self.wish.level == difficulty.level();
        if !has_level || !self.needs_variant_rules(puzzle.givens(), &draft.rules) {
            return None;
        }
        Some(Generated {
            puzzle,
            solution: draft.solution,
            difficulty: Some(difficulty),
            due,
        })
    }

    fn draft(&mut self) -> Option<Draft> {
        let size = self.wish.size;
        let level = self.level();
        let mut rules = Rules::classic(size);
        if self.has(Variant::Jigsaw) {
            rules = rules
                .with_regions(&layouts::regions(size, &mut self.rng))
                .ok()?;
        }
        if self.has(Variant::Diagonal) {
            rules = rules.with_diagonals();
        }
        let mut solution = self.fill(&rules)?;
        if self.has(Variant::Consecutive) {
            // With few bars only trial and error finds a first digit, so these levels take the
            // relabelling that gives the most bars.
            let tries = if matches!(level, Level::Hard | Level::Expert) {
                64
            } else {
                1
            };
            let renamings = (0..tries).map(|_| grids::relabelled(&solution, &mut self.rng));
            solution = renamings.max_by_key(|grid| layouts::bars(grid).len())?;
            rules = rules.with_bars(layouts::bars(&solution)).ok()?;
        }
        if self.has(Variant::OddEven) {
            rules = rules
                .with_parity(layouts::parity(&solution, &mut self.rng))
                .ok()?;
        }
        if self.has(Variant::Killer) {
            let sizes: [&[usize]; 5] = [
                &[2, 2, 2, 3],
                &[2, 2, 3],
                &[2, 2, 3, 3, 4],
                &[2, 3, 3, 4],
                &[2, 3, 3, 4, 5],
            ];
            let sizes = sizes[if size > Size::Nine { 0 } else { level as usize }];
            rules = rules
                .with_cages(layouts::cages(&solution, sizes, &mut self.rng)?)
                .ok()?;
        }
        let has_all = self.wish.variants.iter().all(|&variant| rules.has(variant));
        has_all.then(|| Draft {
            solution,
            solver: Solver::new(&rules),
            rules,
        })
    }

    /// Finds a random solution. The rules may have regions and diagonals, but no marks yet.
    fn fill(&mut self, rules: &Rules) -> Option<Grid> {
        let size = rules.size();
        if rules.is_classic() {
            return grids::random_solution(size, &mut self.rng, self.meter);
        }
        let mut board = Board::new(&Grid::empty(size), rules);
        let cells: Vec<usize> = board.open.iter().collect();
        for _ in 0..size.side() {
            let cell = *cells.choose(&mut self.rng)?;
            let digits: Vec<u8> = board.candidates[cell].iter().collect();
            if let Some(&digit) = digits.choose(&mut self.rng) {
                board.place(cell, digit);
            }
        }
        let marks: Vec<Digits> = cells.iter().map(|&cell| board.possible(cell)).collect();
        let solver = Solver::new(rules);
        let found = self
            .meter
            .with_limit(STEPS_PER_SEARCH / 4, |meter| solver.solve(marks, 1, meter));
        Some(grids::relabelled(&found.first?, &mut self.rng))
    }

    /// Whether the puzzle has exactly one solution, or `None` if that took too long to tell.
    fn is_unique(&mut self, puzzle: &Grid, draft: &Draft) -> Option<bool> {
        let found = self.meter.with_limit(STEPS_PER_SEARCH, |meter| {
            draft.solver.solve(puzzle.allowed_digits(), 2, meter)
        });
        found
            .is_finished()
            .then(|| found.verdict() == Verdict::Unique)
    }

    fn fit(&mut self, puzzle: &Grid, draft: &Draft) -> Fit {
        let puzzle = draft.puzzle(puzzle);
        if let Some(requirement) = &self.requirement {
            return requirement.fit(&puzzle, self.meter);
        }
        let level = self.level();
        match solve_within(&mut Board::of_puzzle(&puzzle), level, self.meter) {
            Some(difficulty) if difficulty.level() == Some(level) => Fit::Right,
            Some(_) => Fit::TooEasy,
            None => Fit::TooHard,
        }
    }

    /// Whether the puzzle must be minimal, so that removing any orbit of givens would allow a
    /// second solution.
    fn must_be_minimal(&self) -> bool {
        self.level() >= Level::Hard && self.wish.size <= Size::Nine && self.requirement.is_none()
    }

    /// Looks for a consecutive puzzle with at most one orbit of givens. Bars nearly always leave
    /// just two solutions, one with the digits of the other in reverse order, so a single given
    /// decides.
    fn lone_given(&mut self, draft: &Draft) -> Option<Grid> {
        let empty = Grid::empty(self.wish.size);
        if self.is_unique(&empty, draft)? {
            return Some(empty);
        }
        let puzzles = self
            .orbits
            .clone()
            .into_iter()
            .map(|orbit| with_orbit_from(&orbit, &draft.solution, &empty));
        puzzles
            .into_iter()
            .find(|puzzle| self.has_a_start(puzzle, draft) && self.fit(puzzle, draft) == Fit::Right)
    }

    /// Filters out puzzles that are too easy, and below the extreme level those in which easy
    /// techniques leave most candidates standing. Harder techniques hardly ever find anything in
    /// such a grid, and take long to say so.
    fn has_a_start(&mut self, puzzle: &Grid, draft: &Draft) -> bool {
        let mut board = Board::new(puzzle, &draft.rules);
        let is_easier = solve_within(&mut board, Level::Medium, self.meter).is_some();
        let marks: usize = board.candidates.iter().map(|digits| digits.len()).sum();
        !is_easier
            && (self.level() == Level::Extreme
                || 3 * marks < 2 * self.wish.size.side() * self.wish.size.cell_count())
    }

    /// Removes every given that the level allows. Returns `None` if the puzzle must be minimal and
    /// is not.
    fn remove_clues(&mut self, draft: &Draft) -> Option<Grid> {
        let empty = Grid::empty(self.wish.size);
        let mut puzzle = draft.solution.clone();
        let mut rest = Vec::new();
        // The first pass removes the givens that singles can restore, since that needs no search.
        for orbit in self.orbits.clone() {
            let fewer = with_orbit_from(&orbit, &empty, &puzzle);
            let mut board = Board::new(&fewer, &draft.rules);
            board.fill_singles();
            let yields_to_singles = self.meter.pay(6 * board.pass_cost()) && board.open.is_empty();
            if yields_to_singles && self.requirement.is_none() {
                puzzle = fewer;
            } else {
                rest.push(orbit);
            }
        }
        let must_be_minimal = self.must_be_minimal();
        let mut kept_for_level = Vec::new();
        for orbit in rest {
            let fewer = with_orbit_from(&orbit, &empty, &puzzle);
            let may_go = !must_be_minimal && self.wish.size > Size::Nine
                || self.is_unique(&fewer, draft) != Some(false);
            if !may_go {
                continue;
            }
            match self.fit(&fewer, draft) {
                Fit::TooEasy | Fit::Right => puzzle = fewer,
                Fit::Unfinished | Fit::TooHard => kept_for_level.push(orbit),
            }
        }
        let mut is_needed = |orbit: &Orbit| {
            self.is_unique(&with_orbit_from(orbit, &empty, &puzzle), draft) == Some(false)
        };
        (!must_be_minimal || kept_for_level.iter().all(&mut is_needed)).then_some(puzzle)
    }

    /// Returns the number of givens to aim at. Beginners get more than they strictly need.
    fn target_clue_count(&self) -> usize {
        if self.level() > Level::Easy {
            return 0;
        }
        let has_strong_marks = self.has(Variant::Killer) || self.has(Variant::Consecutive);
        let percent = match (has_strong_marks, self.has(Variant::OddEven)) {
            (true, _) => 14,
            (_, true) => 28,
            _ => 36,
        };
        (percent * self.wish.size.cell_count()).div_ceil(100)
    }

    fn add_clues(&mut self, mut puzzle: Grid, draft: &Draft) -> Grid {
        let (fewest, most) = self.wish.allowed_clues().into_inner();
        let wanted = self.target_clue_count().max(fewest);
        for orbit in self.orbits.clone() {
            let more = with_orbit_from(&orbit, &draft.solution, &puzzle);
            if puzzle.clue_count() < wanted
                && more != puzzle
                && more.clue_count() <= most
                && self.fit(&more, draft) == Fit::Right
                && self.needs_variant_rules(&more, &draft.rules)
            {
                puzzle = more;
            }
        }
        puzzle
    }

    /// Whether the puzzle cannot be solved as a classic one. A pupil who could ignore the variant's
    /// rules would learn nothing of them.
    fn needs_variant_rules(&mut self, puzzle: &Grid, rules: &Rules) -> bool {
        if rules.has(Variant::Jigsaw) {
            return true;
        }
        let as_classic = self
            .meter
            .with_limit(STEPS_PER_SEARCH, |meter| solver::solve(puzzle, 2, meter));
        as_classic.verdict() != Verdict::Unique
    }
}
