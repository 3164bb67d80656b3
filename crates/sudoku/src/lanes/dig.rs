//! Minimal puzzles as a job for the lanes: each lane fills a grid, and then tries once to remove
//! each group of clues. A clue can go if no solution has another digit in its cell.

use super::{ALL_DIGITS, Board, LANES, engine};
use crate::{Grid, budget::Meter};
use crate::{equivalence::random_equivalent, generate::Orbit};
use fearless_simd::{Level, dispatch, prelude::*};
use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg64Mcg;

/// Up to `count` puzzles with their solutions. They depend on `rng` alone, not on their lanes.
pub(crate) fn dig(
    level: Level,
    count: usize,
    orbits: &[Orbit],
    rng: &mut Pcg64Mcg,
    meter: &mut Meter<'_>,
) -> Vec<[Grid; 2]> {
    let mut job = Digs {
        digs: Default::default(),
        results: Vec::new(),
        count,
        orbits,
        rng,
    };
    dispatch!(level, simd => engine::run(simd, &mut job, meter));
    job.results.into_iter().flatten().collect()
}

struct Digs<'a> {
    digs: [Option<Dig>; LANES],
    results: Vec<Option<[Grid; 2]>>,
    count: usize,
    orbits: &'a [Orbit],
    rng: &'a mut Pcg64Mcg,
}

struct Dig {
    number: usize,
    rng: Pcg64Mcg,
    solution: Option<Grid>,
    /// A bit for a clue, and all nine for a blank.
    board: Board,
    /// The clues of each row, column and box.
    in_unit: [[u16; 9]; 3],
    untried: Vec<Orbit>,
    /// The orbit being tried, and how many of its cells are out.
    trial: (Orbit, usize),
}

impl Dig {
    fn toggle(&mut self, cell: usize, digit: u16) {
        self.board[cell] ^= ALL_DIGITS ^ digit;
        self.in_unit[0][cell / 9] ^= digit;
        self.in_unit[1][cell % 9] ^= digit;
        self.in_unit[2][cell / 27 * 3 + cell % 9 / 3] ^= digit;
    }

    /// Takes out the next clue that needs a search to judge, and returns it.
    #[inline(always)]
    fn take_clue(&mut self) -> Option<(usize, u16)> {
        loop {
            if self.trial.1 == self.trial.0.len() {
                self.trial = (self.untried.pop()?, 0);
            }
            let cell = usize::from(self.trial.0[self.trial.1]);
            let digit = self.board[cell];
            self.trial.1 += 1;
            self.toggle(cell, digit);
            if !self.is_single(cell, digit) {
                return Some((cell, digit));
            }
        }
    }

    /// Whether the clues give an empty cell its digit at a glance. Nearly half go this way.
    #[inline(always)]
    fn is_single(&self, cell: usize, digit: u16) -> bool {
        let [rows, columns, boxes] = &self.in_unit;
        let row = cell / 9;
        let column = cell % 9;
        let top = row / 3 * 3;
        let left = column / 3 * 3;
        let is_closed = |at: usize| {
            let r = top + at / 3;
            let c = left + at % 3;
            (self.board[9 * r + c] != ALL_DIGITS) | ((rows[r] | columns[c]) & digit != 0)
        };
        rows[row] | columns[column] | boxes[top + left / 3] | digit == ALL_DIGITS
            || (0..9).map(|at| u8::from(is_closed(at))).sum::<u8>() == 8
    }
}

fn to_grid(board: &Board) -> Grid {
    Grid::nine(std::array::from_fn(|cell| match board[cell] {
        ALL_DIGITS => 0,
        digit => digit.trailing_zeros() as u8 + 1,
    }))
}

impl engine::Job for Digs<'_> {
    /// Most tasks end at their first solution, which early guesses reach sooner.
    const LOWEST_STALL: u16 = 5;

    #[inline(always)]
    fn may_share(&self) -> bool {
        false
    }

    #[inline(always)]
    fn start<S: Simd>(&mut self, _: S, lane: usize, board: &mut Board) -> Option<usize> {
        if let Some(dig) = self.digs[lane]
            .as_mut()
            .filter(|dig| dig.solution.is_some())
        {
            if let Some((cell, digit)) = dig.take_clue() {
                *board = dig.board;
                board[cell] ^= digit;
                return Some(lane);
            }
            self.results[dig.number] = dig.solution.take().map(|full| [to_grid(&dig.board), full]);
        }
        if self.results.len() == self.count {
            return None;
        }
        // The three diagonal boxes are independent; the search fills in the rest.
        let mut rng = Pcg64Mcg::seed_from_u64(self.rng.random());
        board[..81].fill(ALL_DIGITS);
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
            solution: None,
            board: *board,
            in_unit: [[ALL_DIGITS; 9]; 3],
            untried,
            trial: Default::default(),
        });
        self.results.push(None);
        Some(lane)
    }

    #[inline(always)]
    fn solved<S: Simd>(&mut self, _: S, lane: usize, board: &Board) -> bool {
        let Some(dig) = &mut self.digs[lane] else {
            return false;
        };
        match dig.solution.take() {
            None => {
                let solution = random_equivalent(&to_grid(board), &mut dig.rng);
                for (cell, digit) in dig.board.iter_mut().zip(solution.digits()) {
                    *cell = 1 << (digit - 1);
                }
                dig.solution = Some(solution);
            }
            Some(solution) => {
                let (orbit, out) = std::mem::take(&mut dig.trial);
                for cell in orbit[..out].iter().map(|&cell| usize::from(cell)) {
                    dig.toggle(cell, 1 << (solution.digits()[cell] - 1));
                }
                dig.solution = Some(solution);
            }
        }
        false
    }

    fn abandoned(&mut self, lane: usize) {
        self.digs[lane] = None;
    }
}
