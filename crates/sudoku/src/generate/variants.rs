//! Puzzles of a variant: rules drawn to suit a solution, and then givens to suit the wish.

use super::{Generated, Orbit, Wish, classic::copied, grids, layouts};
use crate::logic::need::{Fit, Need};
use crate::logic::{board::Board, by_techniques::solve_within};
use crate::{
    Digits, Grid, Level, Puzzle, Rules, Size, Variant, Verdict, budget::Meter, ruled::Solver,
    solver,
};
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg64Mcg;

/// A given stays if proving that it can go takes longer, and a layout is dropped if filling it does.
const STEPS_PER_SEARCH: u64 = 30_000;

/// The making of one puzzle.
pub(super) struct VariantAttempt<'a, 'b> {
    wish: &'a Wish,
    need: Option<Need>,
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
        let need = wish.technique.map(Need::new);
        Self {
            wish,
            need,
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
        self.meter.pay(100).then_some(made)
    }

    fn make(&mut self) -> Option<Generated> {
        let draft = self.draft()?;
        self.orbits.shuffle(&mut self.rng);
        let level = self.level();
        // A printed killer has no givens, unless it is for beginners.
        let is_bare = self.has(Variant::Killer) && level > Level::Easy;
        let mut puzzle = if is_bare {
            let empty = Grid::empty(self.wish.size);
            (self.is_unique(&empty, &draft) == Some(true)).then_some(empty)?
        } else if self.has(Variant::Consecutive) && self.is_strict() {
            self.lone_given(&draft)?
        } else {
            self.carve(&draft)?
        };
        if self.fit(&puzzle, &draft) != Fit::Right {
            return None;
        }
        puzzle = self.top_up(puzzle, &draft);
        if !self.wish.allowed_clues().contains(&puzzle.clue_count()) {
            return None;
        }
        let puzzle = draft.puzzle(&puzzle);
        let due = match &self.need {
            Some(need) => Some(need.due(&puzzle, self.meter)?),
            None => None,
        };
        let difficulty = solve_within(&mut Board::of_puzzle(&puzzle), Level::Extreme, self.meter)?;
        let has_level = self.wish.level.is_none() || self.wish.level == difficulty.level();
        if !has_level || !self.needs_each_rule(puzzle.givens(), &draft.rules) {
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
            // With few bars, nothing short of a trial finds a start.
            let tries = if matches!(level, Level::Hard | Level::Expert) {
                64
            } else {
                1
            };
            let renamings = (0..tries).map(|_| grids::renamed(&solution, &mut self.rng));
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

    /// A random solution under rules that are all units.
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
            digits
                .choose(&mut self.rng)
                .into_iter()
                .for_each(|&digit| board.place(cell, digit));
        }
        let marks: Vec<Digits> = cells.iter().map(|&cell| board.possible(cell)).collect();
        let solver = Solver::new(rules);
        let found = self
            .meter
            .lend(STEPS_PER_SEARCH / 4, |meter| solver.solve(marks, 1, meter));
        Some(grids::renamed(&found.first?, &mut self.rng))
    }

    /// `None` if that took too long to tell.
    fn is_unique(&mut self, puzzle: &Grid, draft: &Draft) -> Option<bool> {
        let found = self.meter.lend(STEPS_PER_SEARCH, |meter| {
            draft.solver.solve(puzzle.allowed_digits(), 2, meter)
        });
        found
            .is_finished()
            .then(|| found.verdict() == Verdict::Unique)
    }

    fn fit(&mut self, puzzle: &Grid, draft: &Draft) -> Fit {
        let puzzle = draft.puzzle(puzzle);
        if let Some(need) = &self.need {
            return need.fit(&puzzle, self.meter);
        }
        let level = self.level();
        match solve_within(&mut Board::of_puzzle(&puzzle), level, self.meter) {
            Some(difficulty) if difficulty.level() == Some(level) => Fit::Right,
            Some(_) => Fit::TooEasy,
            None => Fit::TooHard,
        }
    }

    /// Whether a given is needless as soon as the solution is unique without it.
    fn is_strict(&self) -> bool {
        self.level() >= Level::Hard && self.wish.size <= Size::Nine && self.need.is_none()
    }

    /// Bars nearly always leave two solutions, which are each other upside down. One given decides.
    fn lone_given(&mut self, draft: &Draft) -> Option<Grid> {
        let empty = Grid::empty(self.wish.size);
        if self.is_unique(&empty, draft)? {
            return Some(empty);
        }
        let puzzles = self
            .orbits
            .clone()
            .into_iter()
            .map(|orbit| copied(&orbit, &draft.solution, &empty));
        puzzles
            .into_iter()
            .find(|puzzle| self.has_a_start(puzzle, draft) && self.fit(puzzle, draft) == Fit::Right)
    }

    /// Patterns hardly ever find anything in a grid that is nearly empty, and take long to say so.
    fn has_a_start(&mut self, puzzle: &Grid, draft: &Draft) -> bool {
        let mut board = Board::new(puzzle, &draft.rules);
        let is_easier = solve_within(&mut board, Level::Medium, self.meter).is_some();
        let marks: usize = board.candidates.iter().map(|digits| digits.len()).sum();
        !is_easier
            && (self.level() == Level::Extreme
                || 3 * marks < 2 * self.wish.size.side() * self.wish.size.cell_count())
    }

    /// Takes out every given that the level allows. From hard on, no needless one may be left.
    fn carve(&mut self, draft: &Draft) -> Option<Grid> {
        let empty = Grid::empty(self.wish.size);
        let mut puzzle = draft.solution.clone();
        let mut rest = Vec::new();
        // What singles restore costs no search, and leaves the others more to choose from.
        for orbit in self.orbits.clone() {
            let fewer = copied(&orbit, &empty, &puzzle);
            let mut board = Board::new(&fewer, &draft.rules);
            board.fill_singles();
            let yields_to_singles = self.meter.pay(6 * board.pass_cost()) && board.open.is_empty();
            if yields_to_singles && self.need.is_none() {
                puzzle = fewer;
            } else {
                rest.push(orbit);
            }
        }
        let is_strict = self.is_strict();
        let mut needless = Vec::new();
        for orbit in rest {
            let fewer = copied(&orbit, &empty, &puzzle);
            let may_go = !is_strict && self.wish.size > Size::Nine
                || self.is_unique(&fewer, draft) != Some(false);
            match may_go.then(|| self.fit(&fewer, draft)) {
                Some(Fit::TooEasy | Fit::Right) => puzzle = fewer,
                Some(_) => needless.push(orbit),
                None => {}
            }
        }
        let mut is_needed =
            |orbit: &Orbit| self.is_unique(&copied(orbit, &empty, &puzzle), draft) == Some(false);
        (!is_strict || needless.iter().all(&mut is_needed)).then_some(puzzle)
    }

    /// Beginners get more givens than they strictly need.
    fn comfortable_clues(&self) -> usize {
        let says_much = self.has(Variant::Killer) || self.has(Variant::Consecutive);
        let percent = match (says_much, self.has(Variant::OddEven)) {
            _ if self.level() > Level::Easy => 0,
            (true, _) => 14,
            (_, true) => 28,
            _ => 36,
        };
        (percent * self.wish.size.cell_count()).div_ceil(100)
    }

    fn top_up(&mut self, mut puzzle: Grid, draft: &Draft) -> Grid {
        let (fewest, most) = self.wish.allowed_clues().into_inner();
        let wanted = self.comfortable_clues().max(fewest);
        for orbit in self.orbits.clone() {
            let more = copied(&orbit, &draft.solution, &puzzle);
            if puzzle.clue_count() < wanted
                && more != puzzle
                && more.clue_count() <= most
                && self.fit(&more, draft) == Fit::Right
                && self.needs_each_rule(&more, &draft.rules)
            {
                puzzle = more;
            }
        }
        puzzle
    }

    /// A pupil who could ignore the rules would learn nothing of them.
    fn needs_each_rule(&mut self, puzzle: &Grid, rules: &Rules) -> bool {
        if rules.has(Variant::Jigsaw) {
            return true;
        }
        let as_classic = self
            .meter
            .lend(STEPS_PER_SEARCH, |meter| solver::solve(puzzle, 2, meter));
        as_classic.verdict() != Verdict::Unique
    }
}
