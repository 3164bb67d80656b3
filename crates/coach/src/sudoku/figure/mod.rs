//! What a puzzle's rules look like. Pages, pictures, sheets and terminals all draw from here, so a
//! new kind of mark is added to this folder alone.

mod lattice;
mod paint;
mod shapes;
mod speech;

pub use shapes::{Role, Shape};
pub use speech::RuleText;

use super::voice::Voice;
use hamle_sudoku::{Cage, Cell, Rules, Variant};
use schemars::JsonSchema;
use serde::Serialize;

/// A board without its digits.
#[derive(Clone, Copy, Debug)]
pub struct Figure<'a>(pub &'a Rules);

/// All that a page needs to show a variant's board.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "Figure")]
pub struct FigureReport {
    /// The variants, each with its rule.
    rules: Vec<RuleText>,
    /// What is drawn on the grid's thin lines, bottom first.
    shapes: Vec<Shape>,
    /// For each cell, its marks in words.
    cells: Vec<String>,
}

impl<'a> Figure<'a> {
    /// The whole description.
    pub fn report(self, voice: Voice) -> FigureReport {
        FigureReport {
            rules: self.rules(voice),
            shapes: self.shapes(),
            cells: self
                .0
                .size()
                .cells()
                .map(|cell| self.marks_in_words(cell, voice))
                .collect(),
        }
    }

    fn is_wall(self, [one, other]: [Cell; 2]) -> bool {
        self.0.region_of(one) != self.0.region_of(other)
    }

    fn share_a_cage(self, [one, other]: [Cell; 2]) -> bool {
        self.0
            .cage_of(one)
            .is_some_and(|cage| cage.cells.contains(&other))
    }

    /// The cell so many rows down and columns to the right, if the grid has it.
    fn beside(self, cell: Cell, down: isize, right: isize) -> Option<Cell> {
        let moved = |at: usize, by| {
            at.checked_add_signed(by)
                .filter(|&at| at <= self.0.size().side())
        };
        Cell::new(moved(cell.row(), down)?, moved(cell.col(), right)?)
    }

    /// A cage's sum stands in its first cell, and again in each part that is cut off from that. The
    /// parts of one cage then share a letter, or each would pass for a cage with that sum.
    pub(super) fn sum_at(self, cell: Cell) -> Option<String> {
        let cage = self.0.cage_of(cell)?;
        if part_of(cage, cell).iter().min() != Some(&cell) {
            return None;
        }
        if !is_split(cage) {
            return Some(cage.sum.to_string());
        }
        let index = self.split_cages().position(|other| other == cage)?;
        Some(format!("{}{}", cage.sum, letters(index)))
    }

    fn split_cages(self) -> impl Iterator<Item = &'a Cage> {
        self.0.cages().iter().filter(|cage| is_split(cage))
    }

    /// Whether the cell is on the falling diagonal, and on the rising one, where those count.
    fn diagonals_at(self, cell: Cell) -> [bool; 2] {
        let counts = self.0.has(Variant::Diagonal);
        [
            cell.row() == cell.col(),
            cell.row() + cell.col() == self.0.size().side() + 1,
        ]
        .map(|is_on| counts && is_on)
    }
}

/// The cells of a cage that can be reached from `cell` without leaving it.
fn part_of(cage: &Cage, cell: Cell) -> Vec<Cell> {
    let mut part = vec![cell];
    let touches = |a: &Cell, b: &Cell| a.row().abs_diff(b.row()) + a.col().abs_diff(b.col()) == 1;
    while let Some(&next) = (cage.cells.iter())
        .find(|other| !part.contains(other) && part.iter().any(|reached| touches(reached, other)))
    {
        part.push(next);
    }
    part
}

fn is_split(cage: &Cage) -> bool {
    (cage.cells.first()).is_some_and(|&first| part_of(cage, first).len() < cage.cells.len())
}

/// `a` to `z`, then `aa`, `bb` and so on.
fn letters(index: usize) -> String {
    char::from(b'a' + (index % 26) as u8)
        .to_string()
        .repeat(index / 26 + 1)
}
