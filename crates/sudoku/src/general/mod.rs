//! The solver for classic grids of every size, which works like a SAT solver with clause learning.
//! It learns a clause from each dead end and restarts now and then. That keeps it quick on sparse
//! and 16×16 grids, where plain backtracking can wander for hours.
//!
//! To count without storing solutions it flips the last guess after each one, and never jumps
//! back past a flip (the *floor*) until everything under that flip has been searched.

mod clauses;
mod layout;
mod learn;
mod state;

use crate::budget::Meter;
use crate::digits::ones;
use crate::rules::map::SharedMap;
use crate::solutions::End;
use crate::{Digits, Grid, Size, Solutions, pigeonholes};
use state::{Literal, Reason, State};

/// Searches the grids whose cells keep to `candidates`.
pub(crate) fn solve(
    size: Size,
    candidates: impl IntoIterator<Item = Digits>,
    limit: u64,
    meter: &mut Meter<'_>,
) -> Solutions {
    let mut solver = Solver::new(size);
    for (cell, candidates) in candidates.into_iter().enumerate() {
        for digit in (Digits::all(size) - candidates).iter() {
            let choice = cell * size.side() + usize::from(digit) - 1;
            solver
                .state
                .assign(!Literal::taken(choice), Reason::Assumed);
        }
    }
    let mut found = Solutions::NOT_STARTED;
    let slow_from = meter.slow_from();
    while found.end == End::Unfinished && meter.step() {
        let goes_on = if let Some(conflict) = solver.propagate() {
            solver.is_slow = meter.spent() >= slow_from;
            solver.recover(conflict)
        } else if let Some(guess) = solver.best_guess() {
            solver.state.guess(guess);
            true
        } else {
            found.count += 1;
            found.first.get_or_insert_with(|| solver.solution());
            solver.flip_last_guess()
        };
        if found.count == limit {
            found.end = End::LimitReached;
        } else if !goes_on {
            found.end = End::Exhausted;
        }
    }
    found
}

struct Solver {
    size: Size,
    state: State,
    clauses: clauses::Clauses,
    analyser: learn::ConflictAnalyser,
    /// The search may not jump back past this level, or it would count solutions twice.
    floor: usize,
    conflicts: u64,
    is_slow: bool,
    /// The candidates that were last checked for pigeonholes.
    last_checked: Vec<u16>,
}

impl Solver {
    const CONFLICTS_PER_RESTART: u64 = 128;

    fn new(size: Size) -> Self {
        let layout = layout::Layout::of(size);
        Self {
            size,
            state: State::new(layout),
            clauses: clauses::Clauses::default(),
            analyser: learn::ConflictAnalyser::new(layout.choice_count()),
            floor: 0,
            conflicts: 0,
            is_slow: false,
            last_checked: Vec::new(),
        }
    }

    /// Applies unit propagation until nothing more follows. A conflict is returned as a clause
    /// whose literals are all false.
    fn propagate(&mut self) -> Option<Vec<Literal>> {
        while let Some(literal) = self.state.next_to_propagate() {
            let conflict = (self.state.apply_constraints(literal))
                .or_else(|| self.clauses.propagate(!literal, &mut self.state));
            if conflict.is_some() {
                return conflict;
            }
        }
        None
    }

    /// Learns from a conflict and jumps back. Returns false if nothing is left to search.
    fn recover(&mut self, conflict: Vec<Literal>) -> bool {
        if self.state.level() == self.floor {
            return self.flip_last_guess();
        }
        let learned = self
            .analyser
            .analyse(conflict, &self.state, &self.clauses, self.floor);
        self.conflicts += 1;
        let restart = self.conflicts.is_multiple_of(Self::CONFLICTS_PER_RESTART);
        let level = if restart {
            self.floor
        } else {
            learned.level.max(self.floor)
        };
        self.state.backtrack(level);
        if restart {
            self.clauses.reduce();
            if self.is_slow && self.fails_pigeonhole_check() {
                return self.flip_last_guess();
            }
        }
        let implied = learned.literals[0];
        let applies = learned.level <= level;
        let reason = self.clauses.add(learned, self.state.layout.choice_count());
        if applies {
            self.state.assign(implied, reason);
        }
        true
    }

    /// Whether the pigeonhole check shows that no solution is left. Most restarts come back to the
    /// same candidates, which need not be checked again.
    fn fails_pigeonhole_check(&mut self) -> bool {
        let candidates = self.state.cell_candidates();
        if self.last_checked == candidates {
            return false;
        }
        self.last_checked = candidates.to_vec();
        pigeonholes::prune(&SharedMap::classic(self.size), candidates).is_err()
    }

    fn flip_last_guess(&mut self) -> bool {
        let Some(guess) = self.state.last_guess() else {
            return false;
        };
        self.floor = self.state.level() - 1;
        self.state.backtrack(self.floor);
        self.state.assign(!guess, Reason::Assumed);
        true
    }

    /// Picks the candidate that was most involved in recent conflicts, favouring cells with few
    /// candidates.
    fn best_guess(&self) -> Option<Literal> {
        let side = self.state.layout.side;
        let mut best = (0.0, None);
        for (cell, &candidates) in self.state.cell_candidates().iter().enumerate() {
            if candidates.is_power_of_two() {
                continue;
            }
            let weight = 1.0 / f64::from(candidates.count_ones());
            for choice in ones(candidates.into()).map(|digit| cell * side + digit) {
                let score = self.analyser.activity(choice) * weight;
                if score > best.0 {
                    best = (score, Some(Literal::taken(choice)));
                }
            }
        }
        best.1
    }

    fn solution(&self) -> Grid {
        Grid::from_masks(self.size, self.state.cell_candidates())
    }
}
