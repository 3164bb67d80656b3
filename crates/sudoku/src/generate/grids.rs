//! Random full grids. They are varied, but not uniformly distributed.

use crate::{Grid, Size, budget::Meter, search::solve_general};
use arrayvec::ArrayVec;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

/// `None` if the boxes that start it happen to allow no solution, or the budget ends.
pub(super) fn random_solution(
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
    Some(random_equivalent(
        &solve_general(&start, 1, meter).first?,
        rng,
    ))
}

/// Shuffles digits, rows and columns, which hides the order in which a search fills cells.
pub(crate) fn random_equivalent(grid: &Grid, rng: &mut Pcg64Mcg) -> Grid {
    let size = grid.size();
    let side = grid.size().side();
    let mut lines = |together: usize| {
        let mut groups: ArrayVec<usize, 16> = (0..side).step_by(together).collect();
        groups.shuffle(rng);
        let mut lines: ArrayVec<usize, 16> = groups
            .iter()
            .flat_map(|&first| first..first + together)
            .collect();
        lines
            .chunks_mut(together)
            .for_each(|group| group.shuffle(rng));
        lines
    };
    let rows = lines(size.box_height());
    let columns = lines(size.box_width());
    let names = lines(side);
    let mut shuffled = Grid::empty(size);
    for (cells, row) in shuffled.digits_mut().chunks_mut(side).zip(rows) {
        for (cell, column) in cells.iter_mut().zip(&columns) {
            let place = usize::from(grid.digits()[row * side + column]).checked_sub(1);
            *cell = place.map_or(0, |place| names[place] as u8 + 1);
        }
    }
    shuffled
}

/// Shuffles the digits alone.
pub(super) fn renamed(solution: &Grid, rng: &mut Pcg64Mcg) -> Grid {
    let mut names: Vec<u8> = (1..=solution.size().side() as u8).collect();
    names.shuffle(rng);
    let mut renamed = solution.clone();
    for digit in renamed.digits_mut() {
        *digit = names[usize::from(*digit) - 1];
    }
    renamed
}
