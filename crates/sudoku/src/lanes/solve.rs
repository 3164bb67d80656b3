//! Counting solutions as a job for the lanes.

use super::engine::{self, GuessPolicy, Reasoner};
use super::shape::{FOUR, NINE, SIX, SIXTEEN, Shape, TWELVE};
use super::sweep::Classic;
use super::{Board, TAKE_EVERY_KIND};
use crate::budget::Meter;
use crate::solutions::End;
use crate::{Grid, Size, Solutions};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16, u16x16};

/// Searches classic puzzles, which must all have this size.
pub(crate) fn solve(
    level: Level,
    size: Size,
    puzzles: &[&Grid],
    limit: u64,
    meter: &mut Meter<'_>,
) -> Vec<Solutions> {
    let policy = if limit == 1 {
        GuessPolicy::FIRST_SOLUTION
    } else {
        COUNTING
    };
    let mut job = CountJob::new(puzzles, limit, policy);
    match size {
        Size::Nine => run::<NINE>(level, &mut Classic, &mut job, meter),
        _ if !TAKE_EVERY_KIND => {}
        Size::Four => run::<FOUR>(level, &mut Classic, &mut job, meter),
        Size::Six => run::<SIX>(level, &mut Classic, &mut job, meter),
        Size::Twelve => run::<TWELVE>(level, &mut Classic, &mut job, meter),
        Size::Sixteen => run::<SIXTEEN>(level, &mut Classic, &mut job, meter),
    }
    job.results.resize(puzzles.len(), Solutions::NOT_STARTED);
    job.results
}

/// Searches the 9×9 grids that keep to these candidates, under the rules that `reasoner` knows.
pub(crate) fn solve_candidates(
    level: Level,
    reasoner: &mut impl Reasoner<NINE>,
    candidates: &[u16],
    limit: u64,
    meter: &mut Meter<'_>,
) -> Solutions {
    let puzzles = [candidates];
    let mut job = CountJob::new(&puzzles, limit, UNDER_OTHER_RULES);
    run(level, reasoner, &mut job, meter);
    job.results.pop().unwrap_or(Solutions::NOT_STARTED)
}

// Its stack frame is large, and a caller with one puzzle should not pay for touching that.
#[inline(never)]
fn run<const N: usize>(
    level: Level,
    reasoner: &mut impl Reasoner<N>,
    job: &mut impl engine::Job<N>,
    meter: &mut Meter<'_>,
) {
    dispatch!(level, simd => engine::run(simd, reasoner, job, meter));
}

struct CountJob<'a, P: ?Sized> {
    puzzles: &'a [&'a P],
    /// One for each puzzle started so far.
    results: Vec<Solutions>,
    limit: u64,
    policy: GuessPolicy,
}

impl<'a, P: ?Sized> CountJob<'a, P> {
    fn new(puzzles: &'a [&'a P], limit: u64, policy: GuessPolicy) -> Self {
        Self {
            puzzles,
            results: Vec::with_capacity(puzzles.len()),
            limit,
            policy,
        }
    }
}

/// The policy for counting, where the order of solutions does not matter and earlier guesses are
/// faster.
const COUNTING: GuessPolicy = GuessPolicy {
    first_stall: 1,
    step: 4,
    highest_stall: 10,
    later_stall: 2,
    clears_peers: true,
};

/// The policy for a reasoner that counts the candidates that a sweep removes.
const UNDER_OTHER_RULES: GuessPolicy = GuessPolicy {
    first_stall: 8,
    step: 0,
    highest_stall: 8,
    later_stall: 8,
    clears_peers: false,
};

/// Sixteen cells at a time cover them all if the last group overlaps.
#[inline(always)]
fn groups(cells: usize) -> impl Iterator<Item = usize> {
    (0..cells.div_ceil(16)).map(move |group| (16 * group).min(cells - 16))
}

/// What a search can start from: givens, or each cell's candidates.
trait Load {
    fn load<S: Simd, const N: usize>(&self, simd: S, board: &mut Board<N>);
}

impl Load for Grid {
    #[inline(always)]
    fn load<S: Simd, const N: usize>(&self, simd: S, board: &mut Board<N>) {
        let digits = &self.digits()[..Shape::<N>::CELLS];
        let [low, high] = const { ruled_out(Shape::<N>::ALL_DIGITS) };
        let (low, high) = (u8x16::simd_from(simd, low), u8x16::simd_from(simd, high));
        for at in groups(Shape::<N>::CELLS) {
            // A blank falls off the tables, and so rules nothing out.
            let places = u8x16::from_slice(simd, &digits[at..][..16]) - 1;
            let (left, right) =
                (low.swizzle_dyn_precise(places)).interleave(high.swizzle_dyn_precise(places));
            let ruled_out: u16x16<S> = left.combine(right).bitcast();
            (ruled_out ^ Shape::<N>::ALL_DIGITS).store_slice(&mut board[at..][..16]);
        }
    }
}

/// The low and the high byte of the candidates that each digit rules out in its cell.
const fn ruled_out(all_digits: u16) -> [[u8; 16]; 2] {
    let [mut low, mut high] = [[0; 16]; 2];
    let mut bit = 0;
    while bit < 16 {
        [low[bit], high[bit]] = (all_digits ^ 1 << bit).to_le_bytes();
        bit += 1;
    }
    [low, high]
}

impl Load for [u16] {
    fn load<S: Simd, const N: usize>(&self, _: S, board: &mut Board<N>) {
        board[..Shape::<N>::CELLS].copy_from_slice(&self[..Shape::<N>::CELLS]);
    }
}

impl<const N: usize, P: Load + ?Sized> engine::Job<N> for CountJob<'_, P> {
    #[inline(always)]
    fn may_share(&self) -> bool {
        self.limit > 1
    }

    #[inline(always)]
    fn policy(&self, _: usize) -> GuessPolicy {
        self.policy
    }

    #[inline(always)]
    fn start<S: Simd>(&mut self, simd: S, _: usize, board: &mut Board<N>) -> Option<usize> {
        self.puzzles.get(self.results.len())?.load(simd, board);
        self.results.push(Solutions::NONE);
        Some(self.results.len() - 1)
    }

    #[inline(always)]
    fn solved<S: Simd>(&mut self, simd: S, task: usize, board: &Board<N>) -> bool {
        let result = &mut self.results[task];
        if result.count == 0 {
            let solution = result.first.insert(Grid::empty(Shape::<N>::SIZE));
            let digits = &mut solution.digits_mut()[..Shape::<N>::CELLS];
            for at in groups(Shape::<N>::CELLS) {
                // Bit d - 1 has d - 1 bits below it.
                let below = (u16x16::from_slice(simd, &board[at..][..16]) - 1).count_ones();
                let (left, right) = below.to_bytes().split();
                (left.unzip_low(right) + 1).store_slice(&mut digits[at..][..16]);
            }
        }
        result.count += 1;
        if result.count == self.limit {
            result.end = End::LimitReached;
        }
        result.count < self.limit
    }

    fn abandoned(&mut self, task: usize) {
        self.results[task].end = End::Unfinished;
    }
}
