//! The solver for variants. It searches depth first, and propagates all constraints after each
//! guess. It guesses in the cells that dead ends have involved most often. A 9×9 that takes more than
//! a few guesses goes on [`in_lanes`].

mod in_lanes;
mod model;
mod pigeonhole_checks;
mod propagate;
mod sums;

use crate::budget::Meter;
use crate::solutions::End;
use crate::{Digits, Grid, Rules, Size, Solutions, lanes};
use fearless_simd::Level as InstructionSet;
use model::Model;

/// A bit for each digit that a cell may still hold.
type Candidates<const CELLS: usize> = [u16; CELLS];

/// Searches under one set of rules, any number of times.
pub(crate) struct Solver(AnyModel);

/// The model in one of two capacities, so that small grids copy less at each guess.
enum AnyModel {
    Small(Box<Model<128, 2>>),
    Large(Box<Model<256, 8>>),
}

impl Solver {
    pub(crate) fn new(rules: &Rules) -> Self {
        Self(match rules.size().cell_count() {
            ..=128 => AnyModel::Small(Box::new(Model::new(rules))),
            _ => AnyModel::Large(Box::new(Model::new(rules))),
        })
    }

    /// Searches the grids whose cells keep to `candidates` and to the rules.
    pub(crate) fn solve(
        &self,
        candidates: impl IntoIterator<Item = Digits>,
        limit: u64,
        meter: &mut Meter<'_>,
    ) -> Solutions {
        match &self.0 {
            AnyModel::Small(model)
                if lanes::TAKE_EVERY_KIND
                    && model.size == Size::Nine
                    && meter.may_change_method() =>
            {
                solve_nine(model, &model.restricted(candidates), limit, meter)
            }
            AnyModel::Small(model) => {
                DepthFirstSearch::new(model, limit, meter).run(model.restricted(candidates))
            }
            AnyModel::Large(model) => {
                DepthFirstSearch::new(model, limit, meter).run(model.restricted(candidates))
            }
        }
    }
}

/// Most puzzles end within these steps, and would leave the lanes idle.
const STEPS_BEFORE_LANES: u64 = 128;

/// A search for one solution goes on alone for longer. Other methods can only show that there is none
/// or just one, and are wasted on a puzzle that has several.
pub(crate) const STEPS_FOR_FIRST_SOLUTION: u64 = 8192;

fn solve_nine<const CELLS: usize, const WORDS: usize>(
    model: &Model<CELLS, WORDS>,
    marks: &Candidates<CELLS>,
    limit: u64,
    meter: &mut Meter<'_>,
) -> Solutions {
    let alone = |meter: &mut Meter<'_>| DepthFirstSearch::new(model, limit, meter).run(*marks);
    let steps = match limit {
        1 => STEPS_FOR_FIRST_SOLUTION,
        _ => STEPS_BEFORE_LANES,
    };
    let quick = meter.with_limit(steps, alone);
    let in_lanes = |limit, meter: &mut Meter<'_>| {
        // The lanes make no pigeonhole check on their way.
        let mut marks = *marks;
        if model.start(&mut marks).is_err() || model.narrow_by_pigeonholes(&mut marks).is_err() {
            return Solutions::NONE;
        }
        in_lanes::solve(InstructionSet::new(), model, &marks, limit, meter)
    };
    quick
        .or_retry(meter, |meter| match limit {
            1 => in_lanes(2, meter).into_only_solution(),
            _ => in_lanes(limit, meter),
        })
        .or_retry(meter, alone)
}

struct DepthFirstSearch<'a, 'b, const CELLS: usize, const WORDS: usize> {
    model: &'a Model<CELLS, WORDS>,
    meter: &'a mut Meter<'b>,
    limit: u64,
    found: Solutions,
    /// How much each cell has been involved in dead ends.
    weights: [f32; CELLS],
    /// The dead ends that are left until the search restarts. The weights survive a restart.
    until_restart: u64,
    /// The meter's reading from which the search counts as slow.
    slow_from: u64,
}

/// Why a search was left early.
enum Halt {
    Restart,
    Stop,
}

impl<'a, 'b, const CELLS: usize, const WORDS: usize> DepthFirstSearch<'a, 'b, CELLS, WORDS> {
    /// Weights are halved after this many dead ends, so that they reflect the part of the tree now
    /// being searched.
    const DECAY_INTERVAL: u64 = 256;
    /// If a guess took more steps than this to refute, a pigeonhole check is worth making before
    /// the next.
    const COSTLY_GUESS: u64 = 512;

    fn new(model: &'a Model<CELLS, WORDS>, limit: u64, meter: &'a mut Meter<'b>) -> Self {
        Self {
            model,
            slow_from: meter.slow_from(),
            meter,
            limit,
            found: Solutions::NOT_STARTED,
            weights: model.initial_weights,
            until_restart: 0,
        }
    }

    fn run(mut self, mut marks: Candidates<CELLS>) -> Solutions {
        if self.model.start(&mut marks).is_err() {
            self.found.end = End::Exhausted;
            return self.found;
        }
        let mut restart_interval = self.model.first_restart;
        let mut may_try_parities = self.model.has_parity;
        loop {
            self.until_restart = restart_interval;
            match self.guess(marks) {
                Ok(()) => self.found.end = End::Exhausted,
                Err(Halt::Stop) => {}
                Err(Halt::Restart) => {
                    restart_interval = restart_interval.saturating_mul(2);
                    if !may_try_parities || self.meter.spent() < self.slow_from {
                        continue;
                    }
                    may_try_parities = false;
                    if self.model.try_parities(&mut marks, self.meter).is_ok() {
                        continue;
                    }
                    self.found.end = End::Exhausted;
                }
            }
            return self.found;
        }
    }

    fn guess(&mut self, mut marks: Candidates<CELLS>) -> Result<(), Halt> {
        while let Some(cell) = self.best_cell(&marks) {
            if !self.meter.pay(self.model.step_cost) {
                return Err(Halt::Stop);
            }
            let digit = marks[cell] & marks[cell].wrapping_neg();
            let before = (self.meter.spent(), self.found.count);
            let mut guessed = marks;
            match self.model.narrow(&mut guessed, cell, digit) {
                Ok(()) => self.guess(guessed)?,
                Err(culprits) => self.dead_end(cell, culprits)?,
            }
            if let Err(culprits) = self.model.narrow(&mut marks, cell, !digit) {
                return self.dead_end(cell, culprits);
            }
            if self.has_stalled_since(before)
                && self.model.narrow_by_pigeonholes(&mut marks).is_err()
            {
                return Ok(());
            }
        }
        self.record(&marks)
    }

    /// Whether a slow search has spent many steps and found no solution since it had these counts.
    fn has_stalled_since(&self, (steps, solutions): (u64, u64)) -> bool {
        let spent = self.meter.spent();
        spent >= self.slow_from
            && spent - steps > Self::COSTLY_GUESS
            && self.found.count == solutions
    }

    fn dead_end(&mut self, cell: usize, culprits: &[u8]) -> Result<(), Halt> {
        self.weights[cell] += 1.0;
        let share = 4.0 / culprits.len() as f32;
        for &culprit in culprits {
            self.weights[usize::from(culprit) % CELLS] += share;
        }
        self.until_restart -= 1;
        if self.until_restart.is_multiple_of(Self::DECAY_INTERVAL) {
            self.weights
                .iter_mut()
                .for_each(|weight| *weight = *weight / 2.0 + 0.5);
        }
        // A restart finds solutions again, and only the first is stored to be recognised. So the
        // search restarts only while that cannot spoil the count.
        match (self.until_restart, self.found.count) {
            (0, ..=1) if self.found.count == 0 || self.limit == 2 => return Err(Halt::Restart),
            (0, _) => self.until_restart = u64::MAX,
            _ => {}
        }
        Ok(())
    }

    fn best_cell(&self, marks: &Candidates<CELLS>) -> Option<usize> {
        let mut best = (0.0, None);
        for (cell, (&digits, weight)) in marks
            .iter()
            .zip(&self.weights)
            .enumerate()
            .take(self.model.cell_count)
        {
            let score = weight * self.model.factor_by_count[self.model.count(digits)];
            if score > best.0 {
                best = (score, Some(cell));
            }
        }
        best.1
    }

    fn record(&mut self, marks: &Candidates<CELLS>) -> Result<(), Halt> {
        if self.found.count <= 1 {
            let grid = Grid::from_masks(self.model.size, marks);
            if self.found.first.as_ref() == Some(&grid) {
                return Ok(());
            }
            self.found.first.get_or_insert(grid);
        }
        self.found.count += 1;
        if self.found.count == self.limit {
            self.found.end = End::LimitReached;
            return Err(Halt::Stop);
        }
        Ok(())
    }
}
