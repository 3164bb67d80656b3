//! Random full grids. They are varied, but not uniformly distributed.

use crate::budget::Meter;
use crate::equivalence::random_equivalent;
use crate::solver::solve_general;
use crate::{Grid, Size};
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

/// Fills the boxes on the diagonal at random, and solves the rest. Returns `None` if those boxes
/// happen to allow no solution, or if the budget ends.
pub(crate) fn random_solution(
    size: Size,
    rng: &mut Pcg64Mcg,
    meter: &mut Meter<'_>,
) -> Option<Grid> {
    let mut start = Grid::empty(size);
    let side = size.side();
    let height = size.box_height();
    let width = size.box_width();
    let mut digits: Vec<u8> = (1..=side as u8).collect();
    for corner in (0..height).map(|step| step * (height * side + width)) {
        digits.shuffle(rng);
        for (at, &digit) in digits.iter().enumerate() {
            start.digits_mut()[corner + at / width * side + at % width] = digit;
        }
    }
    // Shuffling hides the order in which the search fills cells.
    Some(random_equivalent(
        &solve_general(&start, 1, meter).first?,
        rng,
    ))
}

/// Relabels the digits of a full grid at random.
pub(super) fn relabelled(solution: &Grid, rng: &mut Pcg64Mcg) -> Grid {
    let mut names: Vec<u8> = (1..=solution.size().side() as u8).collect();
    names.shuffle(rng);
    let mut renamed = solution.clone();
    for digit in renamed.digits_mut() {
        *digit = names[usize::from(*digit) - 1];
    }
    renamed
}
