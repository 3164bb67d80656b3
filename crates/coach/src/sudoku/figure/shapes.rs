//! The marks as geometry. A cell is one unit wide, and the grid's top left corner is at 0, 0.

use super::Figure;
use hamle_sudoku::{Cell, Parity, Variant};
use schemars::JsonSchema;
use serde::Serialize;

/// How far a cage's outline keeps from the sides of its cells.
const INSET: f32 = 0.09;

/// What a shape stands for, which decides how it is painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// A grey square with a frame.
    Even,
    /// A ring.
    Odd,
    /// A thin line.
    Diagonal,
    /// A dashed line.
    Cage,
    /// A thick line between boxes or regions.
    Wall,
    /// A small number.
    Sum,
    /// A hollow block on the line between two cells.
    Bar,
}

/// One stroke of a figure.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Shape {
    /// What it stands for.
    pub role: Role,
    /// Where a line starts, or else the top left corner of what it fills: right, and down.
    pub from: [f32; 2],
    /// Where a line ends, or else the bottom right corner.
    pub to: [f32; 2],
    /// What is written there.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

/// A shape whose points count from the middle of a cell.
fn around(cell: Cell, role: Role, from: [f32; 2], to: [f32; 2]) -> Shape {
    let moved = |[right, down]: [f32; 2]| {
        [
            cell.col() as f32 - 0.5 + right,
            cell.row() as f32 - 0.5 + down,
        ]
    };
    Shape {
        role,
        from: moved(from),
        to: moved(to),
        text: None,
    }
}

impl Figure<'_> {
    /// Everything but the thin lines and the frame, bottom first.
    pub fn shapes(self) -> Vec<Shape> {
        let size = self.0.size();
        let mut all: Vec<Shape> = size.cells().filter_map(|cell| self.parity(cell)).collect();
        if self.0.has(Variant::Diagonal) {
            let end = size.side() as f32;
            let line = |[left, right]: [f32; 2]| Shape {
                role: Role::Diagonal,
                from: [0.0, left],
                to: [end, right],
                text: None,
            };
            all.extend([[0.0, end], [end, 0.0]].map(line));
        }
        all.extend(size.cells().flat_map(|cell| self.cage_outline(cell)));
        all.extend(size.cells().filter_map(|cell| self.sum(cell)));
        let walls = size.neighbours().filter(|&pair| self.is_wall(pair));
        all.extend(walls.map(|pair| on_side(pair, Role::Wall, 0.5, 0.0)));
        all.extend(
            self.0
                .bars()
                .iter()
                .map(|&pair| on_side(pair, Role::Bar, 0.25, 0.09)),
        );
        all
    }

    fn parity(self, cell: Cell) -> Option<Shape> {
        let role = match self.0.parity_of(cell)? {
            Parity::Even => Role::Even,
            Parity::Odd => Role::Odd,
        };
        Some(around(cell, role, [-0.38; 2], [0.38; 2]))
    }

    fn sum(self, cell: Cell) -> Option<Shape> {
        let text = self.sum_at(cell)?;
        let place = around(
            cell,
            Role::Sum,
            [-0.46; 2],
            [-0.43 + 0.165 * text.len() as f32, -0.18],
        );
        Some(Shape {
            text: Some(text),
            ..place
        })
    }

    fn cage_outline(self, cell: Cell) -> impl Iterator<Item = Shape> {
        let sides = self.outline_in(cell, INSET, move |other| self.share_a_cage([cell, other]));
        let of_cage = sides.filter(move |_| self.0.cage_of(cell).is_some());
        of_cage.map(move |[from, to]| around(cell, Role::Cage, from, to))
    }

    /// The ends of a line along each side of the cell at which its group ends, counted from its middle.
    pub(in crate::sudoku) fn outline_in(
        self,
        cell: Cell,
        inset: f32,
        is_in_group: impl Fn(Cell) -> bool + Copy,
    ) -> impl Iterator<Item = [[f32; 2]; 2]> {
        let is_inside = move |down, right| self.beside(cell, down, right).is_some_and(is_in_group);
        let sides = [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter();
        let open = sides.filter(move |&(down, right)| !is_inside(down, right));
        open.map(move |(down, right)| {
            [-1, 1].map(|way| {
                let along_down = way * right.abs();
                let along_right = way * down.abs();
                // The outline turns in at a corner, runs on, or turns out round the next cell.
                let reach = match (
                    is_inside(along_down, along_right),
                    is_inside(along_down + down, along_right + right),
                ) {
                    (false, _) => 0.5 - inset,
                    (true, false) => 0.5,
                    (true, true) => 0.5 + inset,
                };
                [(right, along_right), (down, along_down)]
                    .map(|(out, along)| out as f32 * (0.5 - inset) + along as f32 * reach)
            })
        })
    }
}

/// On the side that two neighbours share, reaching so far along it and across it from its middle.
fn on_side([first, second]: [Cell; 2], role: Role, along: f32, across: f32) -> Shape {
    match first.row() == second.row() {
        true => around(first, role, [0.5 - across, -along], [0.5 + across, along]),
        false => around(first, role, [-along, 0.5 - across], [along, 0.5 + across]),
    }
}
