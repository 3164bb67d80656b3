use std::fmt;

/// The side of a grid, which also settles the shape of its boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Size {
    /// 4×4, with boxes of 2 by 2.
    Four = 4,
    /// 6×6, with boxes of 2 rows by 3 columns.
    Six = 6,
    /// 9×9, with boxes of 3 by 3.
    Nine = 9,
    /// 12×12, with boxes of 3 rows by 4 columns.
    Twelve = 12,
    /// 16×16, with boxes of 4 by 4.
    Sixteen = 16,
}

impl Size {
    /// Every size, smallest first.
    pub const ALL: &[Self] = &[
        Self::Four,
        Self::Six,
        Self::Nine,
        Self::Twelve,
        Self::Sixteen,
    ];

    /// The size with this many cells in a row.
    pub fn with_side(side: usize) -> Option<Self> {
        Self::ALL.iter().copied().find(|size| size.side() == side)
    }

    /// The size with this many cells in all.
    pub fn with_cell_count(count: usize) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|size| size.cell_count() == count)
    }

    /// The number of cells in a row, which is also the highest digit.
    pub const fn side(self) -> usize {
        self as usize
    }

    /// The number of cells in the grid.
    pub const fn cell_count(self) -> usize {
        self.side() * self.side()
    }

    /// The number of rows in a box.
    pub const fn box_height(self) -> usize {
        match self {
            Self::Four | Self::Six => 2,
            Self::Nine | Self::Twelve => 3,
            Self::Sixteen => 4,
        }
    }

    /// The number of columns in a box.
    pub const fn box_width(self) -> usize {
        self.side() / self.box_height()
    }

    /// Every cell, row by row from the top left.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.cell_count()).map(move |index| self.cell_at(index))
    }

    /// Every two cells that share a side, in reading order.
    pub fn neighbours(self) -> impl Iterator<Item = [Cell; 2]> + Clone {
        self.cells().flat_map(move |cell| {
            let others = [
                Cell::new(cell.row(), cell.col() + 1),
                Cell::new(cell.row() + 1, cell.col()),
            ];
            let inside = others
                .into_iter()
                .flatten()
                .filter(move |&other| self.index_of(other).is_some());
            inside.map(move |other| [cell, other])
        })
    }

    /// The number of the box that holds `cell`, from 1 in reading order.
    pub fn box_of(self, cell: Cell) -> usize {
        let band = cell.row_index() / self.box_height();
        let stack = cell.col_index() / self.box_width();
        band * self.box_height() + stack + 1
    }

    /// The row, the column and the box that hold `cell`.
    pub fn units_of(self, cell: Cell) -> [Unit; 3] {
        [
            Unit::Row(cell.row()),
            Unit::Column(cell.col()),
            Unit::Box(self.box_of(cell)),
        ]
    }

    /// The cell so many rows below and columns to the right of `cell`, going round the edges.
    pub fn step(self, cell: Cell, down: isize, right: isize) -> Cell {
        let side = self.side();
        let moved =
            |index: usize, by: isize| (index + by.rem_euclid(side as isize) as usize) % side;
        self.cell_at(moved(cell.row_index(), down) * side + moved(cell.col_index(), right))
    }

    pub(crate) fn cell_at(self, index: usize) -> Cell {
        Cell {
            row: (index / self.side() + 1) as u8,
            col: (index % self.side() + 1) as u8,
        }
    }

    pub(crate) fn index_of(self, cell: Cell) -> Option<usize> {
        (cell.row() <= self.side() && cell.col() <= self.side())
            .then(|| cell.row_index() * self.side() + cell.col_index())
    }

    /// Numbers the units from 0: rows, then columns, then boxes, then diagonals.
    pub(crate) fn unit_index(self, unit: Unit) -> usize {
        let kinds_before = match unit {
            Unit::Row(_) => 0,
            Unit::Column(_) => 1,
            Unit::Box(_) => 2,
            Unit::Diagonal(_) => 3,
        };
        kinds_before * self.side() + unit.index()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.side())
    }
}

/// A place in a grid, shown as `r4c2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, schemars::JsonSchema))]
#[cfg_attr(feature = "serde", schemars(rename = "Place", description = "A cell."))]
pub struct Cell {
    /// From 1 at the top.
    row: u8,
    /// From 1 at the left.
    col: u8,
}

impl Cell {
    /// The cell in this row from the top and this column from the left, both from 1 to 16.
    pub fn new(row: usize, col: usize) -> Option<Self> {
        let range = 1..=Size::Sixteen.side();
        (range.contains(&row) && range.contains(&col)).then_some(Self {
            row: row as u8,
            col: col as u8,
        })
    }

    /// The row, from 1 at the top.
    pub fn row(self) -> usize {
        self.row.into()
    }

    /// The column, from 1 at the left.
    pub fn col(self) -> usize {
        self.col.into()
    }

    /// The number of rows above it, which is its row's index in a list.
    pub fn row_index(self) -> usize {
        self.row() - 1
    }

    /// The number of columns to its left.
    pub fn col_index(self) -> usize {
        self.col() - 1
    }

    /// The number of steps along rows and columns to `other`. A neighbour is one step away.
    pub(crate) fn distance(self, other: Self) -> usize {
        self.row().abs_diff(other.row()) + self.col().abs_diff(other.col())
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row, self.col)
    }
}

/// A set of cells that must hold every digit once. Rows, columns and boxes have a number from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Unit {
    /// Rows count from the top.
    Row(usize),
    /// Columns count from the left.
    Column(usize),
    /// Boxes count in reading order, and the regions of a jigsaw by their first cells.
    Box(usize),
    /// A long diagonal, under [`Variant::Diagonal`](crate::Variant).
    Diagonal(Diagonal),
}

/// One of the two long diagonals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Diagonal {
    /// From the top left.
    Falling,
    /// From the bottom left.
    Rising,
}

impl Unit {
    /// Its number among the units of its kind, from 1. The falling diagonal is the first.
    pub fn number(self) -> usize {
        match self {
            Self::Row(number) | Self::Column(number) | Self::Box(number) => number,
            Self::Diagonal(Diagonal::Falling) => 1,
            Self::Diagonal(Diagonal::Rising) => 2,
        }
    }

    /// Its place in a list of the units of its kind.
    pub fn index(self) -> usize {
        self.number().wrapping_sub(1)
    }
}
