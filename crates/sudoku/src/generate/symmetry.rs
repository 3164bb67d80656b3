use crate::{Grid, Size};

/// Cells that a symmetry maps onto one another, by their index in reading order.
pub(crate) type Orbit = arrayvec::ArrayVec<u8, 8>;

/// A symmetry of the places of a puzzle's clues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// Clues stand anywhere.
    #[default]
    None,
    /// A half turn, as in most newspapers.
    HalfTurn,
    /// A quarter turn.
    QuarterTurn,
    /// Left mirrors right.
    Mirror,
    /// Top mirrors bottom.
    Flip,
    /// The mirror in the diagonal from the top left.
    Diagonal,
    /// The mirror in the diagonal from the top right.
    AntiDiagonal,
    /// All of these.
    Full,
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Self] = &[
        Self::None,
        Self::HalfTurn,
        Self::QuarterTurn,
        Self::Mirror,
        Self::Flip,
        Self::Diagonal,
        Self::AntiDiagonal,
        Self::Full,
    ];

    /// The name in flags and JSON.
    pub fn id(self) -> &'static str {
        [
            "none",
            "rotate180",
            "rotate90",
            "mirror",
            "flip",
            "diagonal",
            "antidiagonal",
            "full",
        ][self as usize]
    }

    pub(crate) fn orbits(self, size: Size) -> Vec<Orbit> {
        let side = size.side();
        let orbit = |cell: usize| {
            let row = cell / side;
            let col = cell % side;
            let flipped_row = side - 1 - row;
            let flipped_col = side - 1 - col;
            let images = [
                (flipped_row, flipped_col),
                (col, flipped_row),
                (flipped_col, row),
                (row, flipped_col),
                (flipped_row, col),
                (col, row),
                (flipped_col, flipped_row),
            ];
            let used = [0..0, 0..1, 0..3, 3..4, 4..5, 5..6, 6..7, 0..7][self as usize].clone();
            let mut orbit = Orbit::from_iter([cell as u8]);
            for image in images[used]
                .iter()
                .map(|(row, col)| (row * side + col) as u8)
            {
                if !orbit.contains(&image) {
                    orbit.push(image);
                }
            }
            // Each orbit is listed once, for its first cell.
            let is_first = orbit.iter().all(|&image| usize::from(image) >= cell);
            is_first.then_some(orbit)
        };
        (0..size.cell_count()).filter_map(orbit).collect()
    }

    /// The fewest clues that would have to be added or removed for `grid` to have this symmetry.
    pub fn flaws_in(self, grid: &Grid) -> usize {
        let flaws = |orbit: &Orbit| {
            let clues = orbit
                .iter()
                .filter(|&&cell| grid.digits()[usize::from(cell)] != 0)
                .count();
            clues.min(orbit.len() - clues)
        };
        self.orbits(grid.size()).iter().map(flaws).sum()
    }
}
