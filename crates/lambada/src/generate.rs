use crate::budget::Meter;
use crate::system::System;
use crate::{Board, Cell, Outcome, Puzzle, Search, Size, Target, bits, chase, minimum};
use rand::{Rng, RngExt, SeedableRng};
use rand_pcg::Pcg64;
use std::collections::HashMap;

/// The kind of board to generate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    /// Any solvable board that is not solved already, each equally likely.
    Solvable,
    /// A board whose shortest solution has exactly this many presses.
    Minimum(usize),
    /// A board with no solution.
    Unsolvable,
}

/// Why no board was generated.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    /// Every board of this size has a solution.
    #[error("every board of this size is solvable")]
    AlwaysSolvable,
    /// No board of this size needs more presses than this.
    #[error("no board of this size needs more than {0} presses")]
    TooManyPresses(usize),
    /// Such a board may exist, but within the budget the highest minimum proved was this.
    #[error("the hardest board found within the budget needs {0} presses")]
    NotFound(usize),
}

impl Search<'_> {
    /// Makes a puzzle. The same seed gives the same one everywhere.
    pub fn generate(
        &self,
        size: Size,
        target: Target,
        wish: Wish,
        seed: u64,
    ) -> Result<Puzzle, GenerateError> {
        let mut generator = Generator {
            size,
            system: System::new(size),
            rng: Pcg64::seed_from_u64(seed),
            meter: self.meter(),
        };
        let wrong = match wish {
            Wish::Solvable => generator.solvable(),
            Wish::Minimum(presses) => chase::flipped_by(&generator.minimal_presses(presses)?),
            Wish::Unsolvable => generator.unsolvable()?,
        };
        Ok(Puzzle::with_wrong_lamps(wrong, target))
    }
}

struct Generator<'a> {
    size: Size,
    system: System,
    rng: Pcg64,
    meter: Meter<'a>,
}

impl Generator<'_> {
    /// The steps allowed for hill climbing towards a board that needs more presses than random ones
    /// do. They take a few seconds.
    const CLIMB_STEPS: u64 = 1 << 31;
    const TRIES_PER_START: u32 = 500;

    fn random_board(&mut self) -> Board {
        let mut board = Board::empty(self.size);
        for row in board.rows_mut() {
            row.fill_with(|| self.rng.next_u64());
            bits::trim(row, self.size.width());
        }
        board
    }

    fn solvable(&mut self) -> Board {
        loop {
            let wrong = chase::flipped_by(&self.random_board());
            if wrong.count() > 0 {
                return wrong;
            }
        }
    }

    fn unsolvable(&mut self) -> Result<Board, GenerateError> {
        // At least every other board is unsolvable.
        while self.system.nullity() > 0 {
            let wrong = self.random_board();
            if self.system.solve(wrong.clone()).is_err() {
                return Ok(wrong);
            }
        }
        Err(GenerateError::AlwaysSolvable)
    }

    /// Finds a shortest solution of exactly `wanted` presses. Any subset of a shortest solution is
    /// itself a shortest solution of the board that it solves, so it is enough to find one with at
    /// least that many.
    fn minimal_presses(&mut self, wanted: usize) -> Result<Board, GenerateError> {
        // A cell on which solutions differ is pressed by exactly half of them. So some solution
        // presses at most half of those cells, which bounds every minimum.
        let mut fixed = 0;
        self.system
            .for_each_signature(|_, _, signature| fixed += usize::from(signature == 0));
        let most = (self.size.cell_count() + fixed) / 2;
        if wanted > most {
            return Err(GenerateError::TooManyPresses(most));
        }
        let guess = self.random_subset(&Board::full(self.size), wanted);
        let mut best = self.shortest(guess).ok_or(GenerateError::NotFound(0))?;
        let end_of_climb = self.meter.steps_left().saturating_sub(Self::CLIMB_STEPS);
        let mut highest = best.count();
        let mut tries = 0u32;
        while highest < wanted {
            let starts_afresh = tries.is_multiple_of(Self::TRIES_PER_START);
            let presses = if starts_afresh {
                self.balanced()
            } else {
                self.neighbour(&best)
            };
            if self.meter.steps_left() <= end_of_climb {
                return Err(GenerateError::NotFound(highest));
            }
            let found = self
                .shortest(presses)
                .ok_or(GenerateError::NotFound(highest))?;
            if starts_afresh || found.count() >= best.count() {
                best = found;
            }
            highest = highest.max(best.count());
            tries += 1;
        }
        Ok(self.random_subset(&best, wanted))
    }

    fn shortest(&mut self, presses: Board) -> Option<Board> {
        self.meter
            .spend(100 * self.size.cell_count() as u64 + 2000)
            .ok()?;
        match minimum::minimise(&self.system, presses, &mut self.meter) {
            Outcome::Minimal(presses) => Some(presses),
            _ => None,
        }
    }

    fn random_subset(&mut self, whole: &Board, mut wanted: usize) -> Board {
        let mut part = Board::empty(self.size);
        for (bit, left) in bits::all_ones(&whole.words).zip((1..=whole.count()).rev()) {
            if self.rng.random_range(0..left as u64) < wanted as u64 {
                bits::flip(&mut part.words, bit);
                wanted -= 1;
            }
        }
        part
    }

    /// Makes a start for the climb. It presses every cell on which all solutions agree, and one of
    /// each two cells that always change together, so that no other solution of its board is much
    /// shorter.
    fn balanced(&mut self) -> Board {
        let mut presses = self.random_board();
        let mut unpaired = HashMap::<u64, bool>::new();
        let row_bits = 64 * self.size.stride();
        self.system.for_each_signature(|x, above, signature| {
            let bit = above * row_bits + x;
            let is_pressed = bits::get(&presses.words, bit);
            let wanted = if signature == 0 {
                true
            } else if let Some(partner_is_pressed) = unpaired.remove(&signature) {
                !partner_is_pressed
            } else {
                unpaired.insert(signature, is_pressed);
                is_pressed
            };
            if wanted != is_pressed {
                bits::flip(&mut presses.words, bit);
            }
        });
        presses
    }

    fn neighbour(&mut self, presses: &Board) -> Board {
        let mut changed = presses.clone();
        for _ in 0..self.rng.random_range(1..=3u8) {
            let [x, y] = [self.size.width(), self.size.height()]
                .map(|side| self.rng.random_range(1..=side as u32) as usize);
            let toggled = changed.toggle(Cell { x, y });
            debug_assert!(toggled.is_ok());
        }
        changed
    }
}
