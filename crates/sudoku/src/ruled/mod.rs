//! The solver for variants: depth first, with all that the rules imply drawn after each guess. It
//! guesses where dead ends have been most frequent, which is what decides on hard killers.

mod counting;
mod plan;
mod propagate;
mod sums;

use crate::{Digits, Grid, Rules, Solutions, budget::Meter, solutions::End};
use plan::Plan;

/// A bit for each digit that a cell may still hold.
type Marks<const CELLS: usize> = [u16; CELLS];

/// Searches under one set of rules, any number of times.
pub(crate) struct Solver(Sized);

enum Sized {
    Small(Box<Plan<128, 2>>),
    Large(Box<Plan<256, 8>>),
}

impl Solver {
    pub(crate) fn new(rules: &Rules) -> Self {
        Self(match rules.size().cell_count() {
            ..=128 => Sized::Small(Box::new(Plan::new(rules))),
            _ => Sized::Large(Box::new(Plan::new(rules))),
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
            Sized::Small(plan) => Walk::new(plan, limit, meter).run(candidates),
            Sized::Large(plan) => Walk::new(plan, limit, meter).run(candidates),
        }
    }
}

struct Walk<'a, 'b, const CELLS: usize, const WORDS: usize> {
    plan: &'a Plan<CELLS, WORDS>,
    meter: &'a mut Meter<'b>,
    limit: u64,
    found: Solutions,
    /// How much each cell has had to do with dead ends.
    blame: [f32; CELLS],
    /// The dead ends left until the search starts again, with what it has learnt of the cells.
    patience: u64,
    /// The meter's reading from which the search is struggling.
    struggles_from: u64,
}

/// Why a walk was left early.
enum Halt {
    Restart,
    Stop,
}

impl<'a, 'b, const CELLS: usize, const WORDS: usize> Walk<'a, 'b, CELLS, WORDS> {
    /// Blame is halved after so many dead ends, so that it tells of the part now being searched.
    const MEMORY: u64 = 256;
    /// A guess that took more steps than this to rule out makes it worth counting before the next.
    const COSTLY_GUESS: u64 = 512;

    fn new(plan: &'a Plan<CELLS, WORDS>, limit: u64, meter: &'a mut Meter<'b>) -> Self {
        Self {
            plan,
            struggles_from: meter.struggles_from(),
            meter,
            limit,
            found: Solutions::NOT_STARTED,
            blame: plan.first_blame,
            patience: 0,
        }
    }

    fn run(mut self, candidates: impl IntoIterator<Item = Digits>) -> Solutions {
        let mut marks = self.plan.allowed;
        for (own, given) in marks.iter_mut().zip(candidates) {
            *own &= given.bits();
        }
        if self.plan.start(&mut marks).is_err() {
            self.found.end = End::Exhausted;
            return self.found;
        }
        let mut patience = self.plan.first_patience;
        let mut may_try_parities = self.plan.has_parity;
        loop {
            self.patience = patience;
            match self.guess(marks) {
                Ok(()) => self.found.end = End::Exhausted,
                Err(Halt::Stop) => {}
                Err(Halt::Restart) => {
                    patience = patience.saturating_mul(2);
                    if !may_try_parities || self.meter.spent() < self.struggles_from {
                        continue;
                    }
                    may_try_parities = false;
                    if self.plan.try_parities(&mut marks, self.meter).is_ok() {
                        continue;
                    }
                    self.found.end = End::Exhausted;
                }
            }
            return self.found;
        }
    }

    fn guess(&mut self, mut marks: Marks<CELLS>) -> Result<(), Halt> {
        while let Some(cell) = self.best_cell(&marks) {
            if !self.meter.pay(self.plan.step_cost) {
                return Err(Halt::Stop);
            }
            let digit = marks[cell] & marks[cell].wrapping_neg();
            let before = (self.meter.spent(), self.found.count);
            let mut guessed = marks;
            match self.plan.narrow(&mut guessed, cell, digit) {
                Ok(()) => self.guess(guessed)?,
                Err(rule) => self.dead_end(cell, rule)?,
            }
            if let Err(rule) = self.plan.narrow(&mut marks, cell, !digit) {
                return self.dead_end(cell, rule);
            }
            if self.has_struggled_since(before) && self.plan.narrow_by_counting(&mut marks).is_err()
            {
                return Ok(());
            }
        }
        self.record(&marks)
    }

    /// Whether a long search has spent many steps and found nothing, since it had these counts.
    fn has_struggled_since(&self, (steps, solutions): (u64, u64)) -> bool {
        let spent = self.meter.spent();
        spent >= self.struggles_from
            && spent - steps > Self::COSTLY_GUESS
            && self.found.count == solutions
    }

    fn dead_end(&mut self, cell: usize, culprits: &[u8]) -> Result<(), Halt> {
        self.blame[cell] += 1.0;
        let share = 4.0 / culprits.len() as f32;
        for &culprit in culprits {
            self.blame[usize::from(culprit) % CELLS] += share;
        }
        self.patience -= 1;
        if self.patience.is_multiple_of(Self::MEMORY) {
            self.blame
                .iter_mut()
                .for_each(|blame| *blame = *blame / 2.0 + 0.5);
        }
        // Only the first solution is kept, so only that one could be told from those met again.
        match (self.patience, self.found.count) {
            (0, ..=1) if self.found.count == 0 || self.limit == 2 => return Err(Halt::Restart),
            (0, _) => self.patience = u64::MAX,
            _ => {}
        }
        Ok(())
    }

    fn best_cell(&self, marks: &Marks<CELLS>) -> Option<usize> {
        let mut best = (0.0, None);
        for (cell, (&own, blame)) in marks
            .iter()
            .zip(&self.blame)
            .enumerate()
            .take(self.plan.cell_count)
        {
            let score = blame * self.plan.by_count[self.plan.count(own)];
            if score > best.0 {
                best = (score, Some(cell));
            }
        }
        best.1
    }

    fn record(&mut self, marks: &Marks<CELLS>) -> Result<(), Halt> {
        if self.found.count <= 1 {
            let mut grid = Grid::empty(self.plan.size);
            for (digit, own) in grid.digits_mut().iter_mut().zip(marks) {
                *digit = own.trailing_zeros() as u8 + 1;
            }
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
