use crate::Grid;
use arrayvec::ArrayVec;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

impl Grid {
    /// Random equivalents, without end. The moves depend only on the size, the `seed` and the grid's
    /// `place` in its list, so a puzzle and its solution can be shuffled alike.
    pub fn shuffles(&self, seed: u64, place: u64) -> impl Iterator<Item = Self> {
        let stream = Pcg64Mcg::seed_from_u64(seed).random::<u64>();
        let mut rng = Pcg64Mcg::seed_from_u64(stream ^ place);
        let has_square_boxes = self.size().box_height() == self.size().box_width();
        std::iter::repeat_with(move || {
            let shuffled = random_equivalent(self, &mut rng);
            if has_square_boxes && rng.random() {
                shuffled.transposed()
            } else {
                shuffled
            }
        })
    }

    fn transposed(mut self) -> Self {
        let side = self.size().side();
        let digits = self.digits_mut();
        for row in 1..side {
            for column in 0..row {
                digits.swap(row * side + column, column * side + row);
            }
        }
        self
    }
}

/// Relabels the digits at random, and permutes bands, stacks, and the lines within them.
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
