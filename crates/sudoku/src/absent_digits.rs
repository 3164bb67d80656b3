//! Digits that no given has can change places in any solution. So a search may fix their order in
//! one unit, and count each solution once for every order. An empty 9×9 has 362,880 orders, and
//! a jigsaw layout that no grid fits would otherwise be refuted in each.

use crate::solutions::End;
use crate::{Digits, Puzzle, Solutions, Variant};
use itertools::Itertools;

/// With more ways than this to place the digits, the searches would repeat too much of each other.
const MOST_PLACINGS: usize = 36;

/// Finds up to `limit` solutions by giving `solve` puzzles in which no digit is absent, each with
/// its own limit. Returns `None` if that does not apply or would not pay.
pub(crate) fn solve(
    puzzle: &Puzzle,
    limit: u64,
    mut solve: impl FnMut(&Puzzle, u64) -> Solutions,
) -> Option<Solutions> {
    let givens = puzzle.givens().digits();
    let given = givens.iter().filter(|&&digit| digit != 0);
    let absent = Digits::all(puzzle.size()) - given.copied().collect();
    let tells_digits_apart = [Variant::Killer, Variant::OddEven, Variant::Consecutive]
        .into_iter()
        .any(|variant| puzzle.rules().has(variant));
    if absent.len() < 2 || tells_digits_apart || puzzle.candidates().is_some() {
        return None;
    }
    let map = puzzle.rules().map();
    let open_cells = (map.units.iter())
        .map(|unit| Vec::from_iter(unit.iter().filter(|&cell| givens[cell] == 0)))
        .min_by_key(Vec::len)?;
    let placings = open_cells.into_iter().combinations(absent.len());
    if placings.clone().nth(MOST_PLACINGS).is_some() {
        return None;
    }
    let orders: u64 = (1..=absent.len() as u64).product();
    let mut all = Solutions::NOT_STARTED;
    for cells in placings {
        let mut placed = puzzle.givens().clone();
        for (cell, digit) in cells.into_iter().zip(absent.iter()) {
            placed.digits_mut()[cell] = digit;
        }
        let missing = limit - all.count;
        let found = solve(&puzzle.with_givens(placed), missing.div_ceil(orders));
        let is_finished = found.is_finished();
        all.count += found.count.saturating_mul(orders).min(missing);
        all.first = all.first.or(found.first);
        if all.count == limit {
            all.end = End::LimitReached;
        }
        if all.count == limit || !is_finished {
            return Some(all);
        }
    }
    all.end = End::Exhausted;
    Some(all)
}
