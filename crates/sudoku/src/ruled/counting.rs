//! What a struggling search learns from [`pigeonholes`], together with the variant's own rules.

use super::{Marks, plan::Plan};
use crate::pigeonholes::{self, Crowded};
use crate::{Parity, budget::Meter};

/// Counting a large grid takes about as long as this many guesses.
const STEPS_PER_COUNT: u64 = 64;

impl<const CELLS: usize, const WORDS: usize> Plan<CELLS, WORDS> {
    /// What counting strikes out may break a sum or a bar, so the rules hear of each.
    pub(super) fn narrow_by_counting(&self, marks: &mut Marks<CELLS>) -> Result<(), Crowded> {
        let narrowed = pigeonholes::narrowed(&self.map, marks)?;
        for (cell, digits) in narrowed.into_iter().enumerate() {
            if marks[cell] & !digits != 0 {
                self.narrow(marks, cell, digits).map_err(|_| Crowded)?;
            }
        }
        Ok(())
    }

    /// Supposes each cell odd and then even, and strikes out a half that counting refutes. So it
    /// finds a column whose odd cells lie elsewhere, and which leaves a box too many even ones.
    pub(super) fn try_parities(
        &self,
        marks: &mut Marks<CELLS>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Crowded> {
        let halves = [Parity::Odd, Parity::Even].map(|parity| parity.digits(self.size).bits());
        let keep = |marks: &mut Marks<CELLS>, cell, digits| {
            self.narrow(marks, cell, digits).map_err(|_| Crowded)?;
            self.narrow_by_counting(marks)
        };
        loop {
            let before = *marks;
            for (cell, half) in itertools::iproduct!(0..self.cell_count, halves) {
                if marks[cell] & half == 0 || marks[cell] & !half == 0 {
                    continue;
                }
                if !meter.pay(STEPS_PER_COUNT) {
                    return Ok(());
                }
                if keep(&mut marks.clone(), cell, half).is_err() {
                    keep(marks, cell, !half)?;
                }
            }
            if *marks == before {
                return Ok(());
            }
        }
    }
}
