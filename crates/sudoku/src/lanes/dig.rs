//! Minimal puzzles as a job for the lanes: each lane fills a grid, and then tries once to remove
//! each group of clues. A clue can go if no solution has another digit in its cell.

use super::clues::Clues;
use super::engine::{self, GuessPolicy};
use super::shape::NINE;
use super::sweep::Classic;
use super::{Board, LANES, Nine};
use crate::Grid;
use crate::budget::Meter;
use crate::equivalence::random_equivalent;
use crate::generate::{Orbit, Planter};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

/// Makes up to `count` puzzles, each with its solution. They depend only on `rng`, and not on the
/// lane that made them.
pub(crate) fn dig(
    level: Level,
    count: usize,
    orbits: &[Orbit],
    planter: Option<Planter>,
    rng: &mut Pcg64Mcg,
    meter: &mut Meter<'_>,
) -> Vec<[Grid; 2]> {
    let mut job = DigJob {
        digs: Default::default(),
        results: Vec::new(),
        count,
        orbits,
        planter,
        rng,
    };
    dispatch!(level, simd => engine::run(simd, &mut Classic, &mut job, meter));
    job.results.into_iter().flatten().collect()
}

struct DigJob<'a> {
    digs: [Option<Dig>; LANES],
    results: Vec<Option<[Grid; 2]>>,
    count: usize,
    orbits: &'a [Orbit],
    planter: Option<Planter>,
    rng: &'a mut Pcg64Mcg,
}

/// The policy for filling a grid. Changing it would change the puzzles of every seed.
const FILLING: GuessPolicy = GuessPolicy {
    first_stall: 5,
    later_stall: 5,
    ..GuessPolicy::FIRST_SOLUTION
};

/// The policy for testing whether a clue can go. Most such searches end at their first solution,
/// which early guesses reach sooner.
const TRYING: GuessPolicy = GuessPolicy {
    first_stall: 7,
    step: 4,
    highest_stall: 12,
    later_stall: 4,
    clears_peers: true,
};

struct Dig {
    number: usize,
    rng: Pcg64Mcg,
    /// The solution and the clues that are left, or `None` while the grid is still being filled.
    filled: Option<(Grid, Clues)>,
    untried: Vec<Orbit>,
    trial: Trial,
}

/// The orbit whose removal is being tested, and how many of its cells have been removed so far.
#[derive(Default)]
struct Trial {
    orbit: Orbit,
    out: usize,
}

impl Trial {
    #[inline(always)]
    fn restore(&mut self, clues: &mut Clues) {
        for &cell in &self.orbit[..self.out] {
            clues.toggle(cell.into());
        }
        self.out = self.orbit.len();
    }
}

impl Dig {
    /// Removes clues until one needs a search to judge, and writes the board for that search.
    /// Returns `None` once every orbit has been tried.
    #[inline(always)]
    fn next_trial<S: Simd>(&mut self, simd: S, board: &mut Board<NINE>) -> Option<()> {
        let (_, clues) = self.filled.as_mut()?;
        loop {
            if self.trial.out == self.trial.orbit.len() {
                self.trial = Trial {
                    orbit: self.untried.pop()?,
                    out: 0,
                };
            }
            let cell = usize::from(self.trial.orbit[self.trial.out]).min(80);
            self.trial.out += 1;
            clues.toggle(cell);
            if clues.is_single(cell) {
                continue;
            }
            if clues.allows_swap(simd, cell) {
                self.trial.restore(clues);
                continue;
            }
            *board = clues.board;
            board[cell] ^= clues.bit_of(cell);
            return Some(());
        }
    }
}

fn to_grid(board: &Board<NINE>) -> Grid {
    Grid::nine(std::array::from_fn(|cell| match board[cell] {
        Nine::ALL_DIGITS => 0,
        digit => digit.trailing_zeros() as u8 + 1,
    }))
}

impl engine::Job<NINE> for DigJob<'_> {
    #[inline(always)]
    fn may_share(&self) -> bool {
        false
    }

    #[inline(always)]
    fn policy(&self, lane: usize) -> GuessPolicy {
        match self.digs[lane] {
            Some(Dig { filled: None, .. }) => FILLING,
            _ => TRYING,
        }
    }

    #[inline(always)]
    fn start<S: Simd>(&mut self, simd: S, lane: usize, board: &mut Board<NINE>) -> Option<usize> {
        if let Some(dig) = &mut self.digs[lane] {
            if dig.next_trial(simd, board).is_some() {
                return Some(lane);
            }
            self.results[dig.number] = dig
                .filled
                .take()
                .map(|(full, clues)| [to_grid(&clues.board), full]);
            self.digs[lane] = None;
        }
        if self.results.len() == self.count {
            return None;
        }
        // The three diagonal boxes are independent; the search fills in the rest.
        let mut rng = Pcg64Mcg::seed_from_u64(self.rng.random());
        board[..81].fill(Nine::ALL_DIGITS);
        for corner in [0, 30, 60] {
            let mut digits: [u16; 9] = std::array::from_fn(|at| 1 << at);
            digits.shuffle(&mut rng);
            (0..9).for_each(|at| board[corner + at / 3 * 9 + at % 3] = digits[at]);
        }
        let mut untried = self.orbits.to_vec();
        untried.shuffle(&mut rng);
        self.digs[lane] = Some(Dig {
            number: self.results.len(),
            rng,
            filled: None,
            untried,
            trial: Default::default(),
        });
        self.results.push(None);
        Some(lane)
    }

    #[inline(always)]
    fn solved<S: Simd>(&mut self, _: S, lane: usize, board: &Board<NINE>) -> bool {
        let Some(dig) = &mut self.digs[lane] else {
            return false;
        };
        match &mut dig.filled {
            None => {
                let solution = random_equivalent(&to_grid(board), &mut dig.rng);
                if let Some(planter) = self.planter {
                    planter.arrange(&solution, &mut dig.untried, &mut dig.rng);
                }
                let clues = Clues::all_of(&solution);
                dig.filled = Some((solution, clues));
            }
            Some((_, clues)) => dig.trial.restore(clues),
        }
        false
    }

    fn abandoned(&mut self, lane: usize) {
        self.digs[lane] = None;
    }
}
