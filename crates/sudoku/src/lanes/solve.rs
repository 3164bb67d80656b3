//! Counting solutions as a job for the lanes.

use super::Board;
use super::engine::{self, GuessPolicy};
use crate::budget::Meter;
use crate::solutions::End;
use crate::{Grid, Size, Solutions};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16, u16x16};

/// Searches the 9×9 puzzles; the results of all others stay unfinished.
// Its stack frame is large, and a caller with one puzzle should not pay for touching that.
#[inline(never)]
pub(crate) fn solve(
    level: Level,
    puzzles: &[&Grid],
    limit: u64,
    meter: &mut Meter<'_>,
) -> Vec<Solutions> {
    let results = Vec::with_capacity(puzzles.len());
    let mut job = CountJob {
        puzzles,
        results,
        limit,
    };
    dispatch!(level, simd => engine::run(simd, &mut job, meter));
    job.results.resize(puzzles.len(), Solutions::NOT_STARTED);
    job.results
}

struct CountJob<'a> {
    puzzles: &'a [&'a Grid],
    /// One for each puzzle started so far.
    results: Vec<Solutions>,
    limit: u64,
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

/// Sixteen cells at a time cover all 81 if the last group overlaps.
const GROUPS: [usize; 6] = [0, 16, 32, 48, 64, 65];

impl engine::Job for CountJob<'_> {
    #[inline(always)]
    fn may_share(&self) -> bool {
        self.limit > 1
    }

    #[inline(always)]
    fn policy(&self, _: usize) -> GuessPolicy {
        if self.limit == 1 {
            GuessPolicy::FIRST_SOLUTION
        } else {
            COUNTING
        }
    }

    #[inline(always)]
    fn start<S: Simd>(&mut self, simd: S, _: usize, board: &mut Board) -> Option<usize> {
        let digits = loop {
            match self.puzzles.get(self.results.len())?.as_nine() {
                Some(digits) => break digits,
                None => self.results.push(Solutions::NOT_STARTED),
            }
        };
        // The two bytes of each digit's candidate mask.
        let low = u8x16::simd_from(
            simd,
            [255, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0],
        );
        let high = u8x16::simd_from(simd, [1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0]);
        for at in GROUPS {
            let digits = u8x16::from_slice(simd, &digits[at..][..16]);
            let (left, right) = low.swizzle_dyn(digits).interleave(high.swizzle_dyn(digits));
            left.combine(right)
                .bitcast::<u16x16<S>>()
                .store_slice(&mut board[at..][..16]);
        }
        self.results.push(Solutions {
            count: 0,
            first: None,
            end: End::Exhausted,
        });
        Some(self.results.len() - 1)
    }

    #[inline(always)]
    fn solved<S: Simd>(&mut self, simd: S, task: usize, board: &Board) -> bool {
        let result = &mut self.results[task];
        if result.count == 0 {
            let digits = &mut result.first.insert(Grid::empty(Size::Nine)).digits_mut()[..81];
            for at in GROUPS {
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
