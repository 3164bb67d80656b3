//! Lets a slow search use the [`pigeonholes`] check together with the variant's own constraints.

use super::Candidates;
use super::model::Model;
use crate::Parity;
use crate::budget::Meter;
use crate::pigeonholes::{self, NoMatching};

/// One pigeonhole check of a large grid takes about as long as this many guesses.
const STEPS_PER_CHECK: u64 = 64;

impl<const CELLS: usize, const WORDS: usize> Model<CELLS, WORDS> {
    /// Removes the candidates that the pigeonhole check rules out. Each removal is propagated,
    /// since it may break a sum or a bar.
    pub(super) fn narrow_by_pigeonholes(
        &self,
        marks: &mut Candidates<CELLS>,
    ) -> Result<(), NoMatching> {
        let narrowed = pigeonholes::prune(&self.map, marks)?;
        for (cell, digits) in narrowed.into_iter().enumerate() {
            if marks[cell] & !digits != 0 {
                self.narrow(marks, cell, digits).map_err(|_| NoMatching)?;
            }
        }
        Ok(())
    }

    /// Supposes each cell odd and then even, and removes a parity that the pigeonhole check
    /// refutes. This catches cases such as a column whose odd digits all lie outside a box, and
    /// which so gives that box too many even ones.
    pub(super) fn try_parities(
        &self,
        marks: &mut Candidates<CELLS>,
        meter: &mut Meter<'_>,
    ) -> Result<(), NoMatching> {
        let halves = [Parity::Odd, Parity::Even].map(|parity| parity.digits(self.size).bits());
        let keep = |marks: &mut Candidates<CELLS>, cell, digits| {
            self.narrow(marks, cell, digits).map_err(|_| NoMatching)?;
            self.narrow_by_pigeonholes(marks)
        };
        loop {
            let before = *marks;
            for (cell, half) in itertools::iproduct!(0..self.cell_count, halves) {
                if marks[cell] & half == 0 || marks[cell] & !half == 0 {
                    continue;
                }
                if !meter.pay(STEPS_PER_CHECK) {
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
