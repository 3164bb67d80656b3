//! Digits that no given has can change places in any solution. So a search may fix their order in
//! one unit, and count each solution once for every order. An empty 9×9 has 362,880 orders, and
//! a jigsaw layout that no grid fits would otherwise be refuted in each.

use crate::solutions::End;
use crate::{Digits, Puzzle, Solutions, Variant};
use itertools::Itertools;

/// With more ways than this to place the digits, the searches would repeat too much of each other.
const MOST_PLACINGS: usize = 36;

/// Two or more digits that a puzzle's givens lack, and that its rules treat alike.
pub(crate) struct AbsentDigits<'a> {
    puzzle: &'a Puzzle,
    digits: Digits,
    /// The sets of cells in one unit that the digits can take.
    placings: Vec<Vec<usize>>,
}

impl<'a> AbsentDigits<'a> {
    /// Returns `None` if there are no such digits, or if fixing their order would not pay.
    pub(crate) fn of(puzzle: &'a Puzzle) -> Option<Self> {
        let givens = puzzle.givens().digits();
        let given = givens.iter().filter(|&&digit| digit != 0);
        let digits = Digits::all(puzzle.size()) - given.copied().collect();
        let tells_digits_apart = [Variant::Killer, Variant::OddEven, Variant::Consecutive]
            .into_iter()
            .any(|variant| puzzle.rules().has(variant));
        if digits.len() < 2 || tells_digits_apart || puzzle.candidates().is_some() {
            return None;
        }
        let map = puzzle.rules().map();
        let open_cells = (map.units.iter())
            .map(|unit| Vec::from_iter(unit.iter().filter(|&cell| givens[cell] == 0)))
            .min_by_key(Vec::len)?;
        let placings = open_cells.into_iter().combinations(digits.len());
        let placings = Vec::from_iter(placings.take(MOST_PLACINGS + 1));
        (placings.len() <= MOST_PLACINGS).then_some(Self {
            puzzle,
            digits,
            placings,
        })
    }

    /// Finds up to `limit` solutions by giving `solve` puzzles in which the digits are placed, each
    /// with its own limit.
    pub(crate) fn solve(
        &self,
        limit: u64,
        mut solve: impl FnMut(&Puzzle, u64) -> Solutions,
    ) -> Solutions {
        let orders: u64 = (1..=self.digits.len() as u64).product();
        let mut all = Solutions::NOT_STARTED;
        for cells in &self.placings {
            let mut givens = self.puzzle.givens().clone();
            for (&cell, digit) in cells.iter().zip(self.digits.iter()) {
                givens.digits_mut()[cell] = digit;
            }
            let missing = limit - all.count;
            let found = solve(&self.puzzle.with_givens(givens), missing.div_ceil(orders));
            let is_finished = found.is_finished();
            all.count += found.count.saturating_mul(orders).min(missing);
            all.first = all.first.or(found.first);
            if all.count == limit {
                all.end = End::LimitReached;
            }
            if all.count == limit || !is_finished {
                return all;
            }
        }
        all.end = End::Exhausted;
        all
    }
}
