//! The figure in characters: a line between every two rows, and a column between every two cells.

use super::Figure;
use hamle_sudoku::{Cell, Parity, Variant};

const BAR: char = '◆';

/// What parts two cells.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Edge {
    Open,
    Cage,
    /// A wall that a cage reaches across.
    Bridged,
    Wall,
}

impl Edge {
    fn lying(self) -> char {
        [' ', '─', '┅', '━'][self as usize]
    }

    fn standing(self) -> char {
        [' ', '│', '┇', '┃'][self as usize]
    }
}

/// Where four edges meet: those above, to the right, below and to the left.
fn joint(edges: [Edge; 4]) -> char {
    let heaviest = edges.iter().any(|&edge| edge > Edge::Cage);
    let is_drawn = |edge: Edge| edge > if heaviest { Edge::Cage } else { Edge::Open };
    let arms = edges
        .iter()
        .rev()
        .fold(0, |arms, &edge| 2 * arms + usize::from(is_drawn(edge)));
    let joints = if heaviest {
        "·╹╺┗╻┃┏┣╸┛━┻┓┫┳╋"
    } else {
        "·╵╶└╷│┌├╴┘─┴┐┤┬┼"
    };
    joints.chars().nth(arms).unwrap_or('·')
}

impl Figure<'_> {
    /// `None` stands for the outside of the grid.
    fn edge(self, cells: [Option<Cell>; 2]) -> Edge {
        match cells {
            [None, None] => Edge::Open,
            [Some(one), Some(other)] => {
                let is_caged = cells
                    .iter()
                    .flatten()
                    .any(|&cell| self.0.cage_of(cell).is_some());
                match (self.is_wall([one, other]), self.share_a_cage([one, other])) {
                    (true, true) => Edge::Bridged,
                    (true, false) => Edge::Wall,
                    (false, false) if is_caged => Edge::Cage,
                    (false, _) => Edge::Open,
                }
            }
            _ => Edge::Wall,
        }
    }

    /// What stands in the line above a cell.
    fn label(self, cell: Cell) -> String {
        let sum = self.sum_at(cell).unwrap_or_default();
        let parity = self
            .0
            .parity_of(cell)
            .map(|parity| if parity == Parity::Even { '■' } else { '○' });
        let diagonal = match self.diagonals_at(cell) {
            [true, true] => Some('╳'),
            [true, false] => Some('╲'),
            [false, true] => Some('╱'),
            [false, false] => None,
        };
        sum.chars().chain(parity).chain(diagonal).collect()
    }

    /// The fewest columns that a cell needs on a board in characters.
    pub fn narrowest_cell(self) -> usize {
        let labels = self
            .0
            .size()
            .cells()
            .map(|cell| self.label(cell).chars().count());
        labels.max().unwrap_or(0) + usize::from(self.0.has(Variant::Consecutive))
    }

    /// The lines of an empty board whose cells are so many columns wide and lines high.
    pub(in crate::sudoku) fn lattice(self, width: usize, height: usize) -> Vec<String> {
        let side = self.0.size().side();
        let cell = |row, col| Cell::new(row, col).filter(|cell| cell.row().max(cell.col()) <= side);
        let has_bar = |cells: [Option<Cell>; 2]| {
            cells[0]
                .zip(cells[1])
                .is_some_and(|(one, other)| self.0.has_bar(one, other))
        };
        let left_of = |row, col| [cell(row, col - 1), cell(row, col)];
        let above = |row, col| [cell(row - 1, col), cell(row, col)];
        let mut lines = Vec::new();
        for row in 1..=side + 1 {
            let lying = |col| {
                let around = [
                    left_of(row - 1, col),
                    above(row, col),
                    left_of(row, col),
                    above(row, col - 1),
                ];
                let mut part: Vec<char> =
                    cell(row, col).map_or(Vec::new(), |cell| self.label(cell).chars().collect());
                let bar_at = part.len().max(width / 2);
                part.resize(
                    if col > side { 0 } else { width },
                    self.edge(above(row, col)).lying(),
                );
                if has_bar(above(row, col))
                    && let Some(symbol) = part.get_mut(bar_at)
                {
                    *symbol = BAR;
                }
                [joint(around.map(|cells| self.edge(cells)))]
                    .into_iter()
                    .chain(part)
            };
            lines.push((1..=side + 1).flat_map(lying).collect());
            if row > side {
                break;
            }
            for line in 0..height {
                let standing = |col| match left_of(row, col) {
                    cells if has_bar(cells) && line == (height - 1) / 2 => BAR.to_string(),
                    cells => self.edge(cells).standing().to_string(),
                };
                lines.push(
                    (1..=side + 1)
                        .map(standing)
                        .collect::<Vec<_>>()
                        .join(&" ".repeat(width)),
                );
            }
        }
        lines
    }
}
