//! A grid as it lies in a picture.

use crate::point::{Point, Quad};

/// The crossings of a grid's lines. Each is placed by itself, so the paper may be curved.
#[derive(Clone, Debug, PartialEq)]
pub struct Mesh {
    side: usize,
    crossings: Vec<Point>,
}

impl Mesh {
    /// `crossing` takes a row and a column, from 0 to `side`.
    pub(crate) fn from_fn(side: usize, mut crossing: impl FnMut(usize, usize) -> Point) -> Self {
        let crossings = places(side + 1).map(|(row, column)| crossing(row, column));
        Self {
            side,
            crossings: crossings.collect(),
        }
    }

    /// The number of cells along a side.
    pub fn side(&self) -> usize {
        self.side
    }

    /// Row by row; a 9×9 grid has ten rows of ten.
    pub fn crossings(&self) -> &[Point] {
        &self.crossings
    }

    pub(crate) fn crossing(&self, row: usize, column: usize) -> Point {
        self.crossings[row * (self.side + 1) + column]
    }

    /// Its corners, from the top left.
    pub fn outline(&self) -> Quad {
        self.square(0, 0, self.side)
    }

    /// The cells, row by row.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Quad> {
        places(self.side).map(|(row, column)| self.square(row, column, 1))
    }

    fn square(&self, top: usize, left: usize, cells: usize) -> Quad {
        let (bottom, right) = (top + cells, left + cells);
        let corners = [(top, left), (top, right), (bottom, right), (bottom, left)];
        Quad(corners.map(|(row, column)| self.crossing(row, column)))
    }

    /// The usual side of a cell, in pixels.
    pub(crate) fn pitch(&self) -> f32 {
        self.outline().area().abs().sqrt() / self.side as f32
    }

    pub(crate) fn overlaps(&self, other: &Self) -> bool {
        let (one, other) = (self.outline(), other.outline());
        one.contains(other.middle()) || other.contains(one.middle())
    }

    /// How far a crossing usually lies from the middle of its two neighbours, in cells. Paper bends
    /// smoothly, so a rough mesh has slipped off its lines.
    pub(crate) fn roughness(&self) -> f32 {
        let mut squares = 0.0;
        for (line, at) in places(self.side + 1).filter(|&(_, at)| at >= 2) {
            let in_row = [at - 2, at - 1, at].map(|column| self.crossing(line, column));
            let in_column = [at - 2, at - 1, at].map(|row| self.crossing(row, line));
            for [before, crossing, after] in [in_row, in_column] {
                let distance = (before.towards(after, 0.5) - crossing).length();
                squares += distance * distance;
            }
        }
        (squares / (2 * (self.side * self.side - 1)) as f32).sqrt() / self.pitch()
    }

    /// The same grid, with its top left at the next corner clockwise.
    #[must_use]
    pub fn turned(&self) -> Self {
        Self::from_fn(self.side, |row, column| {
            self.crossing(column, self.side - row)
        })
    }

    /// Turned so that its rows run as nearly as they can to the picture's right.
    pub(crate) fn level(self) -> Self {
        let rightwards = |mesh: &Self| {
            let [a, b, c, d] = mesh.outline().0;
            let along = b - a + c - d;
            along.x / along.length()
        };
        let mut best = self.clone();
        let mut next = self;
        for _ in 1..4 {
            next = next.turned();
            if rightwards(&next) > rightwards(&best) {
                best = next.clone();
            }
        }
        best
    }
}

/// The rows and columns of a square, row by row.
pub(crate) fn places(side: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..side).flat_map(move |row| (0..side).map(move |column| (row, column)))
}
