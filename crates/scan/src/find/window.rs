//! Chooses the square of a lattice that is the grid. A lattice may run on into text, a frame or a
//! row of buttons, and may lack a border or a faint line.

use super::lattice::{Lattice, Place};
use super::lines::Ruler;
use std::collections::BTreeMap;

const RIGHT: Place = (0, 1);
const DOWN: Place = (1, 0);

/// The rows and the columns of a window.
pub(super) type Shape = (i32, i32);

/// The least mean presence of a grid's inner lines.
const LEAST_PRESENCE: f32 = 0.6;

/// How surely a line leaves each crossing, to the right and downwards.
pub(super) struct Presences(BTreeMap<(Place, Place), f32>);

impl Presences {
    /// What a line counts for that lies outside the picture.
    const UNSEEN: f32 = 0.4;

    pub(super) fn of(lattice: &Lattice, ruler: Ruler<'_>) -> Self {
        let mut presences = BTreeMap::new();
        for &known in lattice.0.keys() {
            for direction in [RIGHT, DOWN] {
                for from in [known, (known.0 - direction.0, known.1 - direction.1)] {
                    presences.entry((from, direction)).or_insert_with(|| {
                        Self::measure(lattice, from, direction, ruler).unwrap_or(0.0)
                    });
                }
            }
        }
        Self(presences)
    }

    fn measure(lattice: &Lattice, from: Place, direction: Place, ruler: Ruler<'_>) -> Option<f32> {
        let to = (from.0 + direction.0, from.1 + direction.1);
        let stroke = ruler.stroke(
            lattice.point(from)?,
            lattice.point(to)?,
            lattice.frame(from)?.across(direction),
        );
        Some(stroke.map_or(Self::UNSEEN, |stroke| stroke.presence))
    }

    /// The mean presence of the lines that cross one row of cells, or one column, between its cells.
    fn rungs(
        &self,
        (top, left): Place,
        (rows, columns): Shape,
        direction: Place,
        band: i32,
    ) -> f32 {
        let from = |line| match direction {
            DOWN => (top + band, left + line),
            _ => (top + line, left + band),
        };
        let cells = if direction == DOWN { columns } else { rows };
        let presences = (1..cells).filter_map(|line| self.0.get(&(from(line), direction)));
        presences.sum::<f32>() / (cells - 1) as f32
    }

    /// The mean presence of a window's inner lines, if it may be a whole grid.
    fn score(&self, corner: Place, shape @ (rows, columns): Shape) -> Option<f32> {
        let bands = |direction, count| {
            (0..count).map(move |band| self.rungs(corner, shape, direction, band))
        };
        let inside: Vec<f32> = bands(DOWN, rows).chain(bands(RIGHT, columns)).collect();
        let mean = inside.iter().sum::<f32>() / inside.len() as f32;
        if mean < LEAST_PRESENCE || inside.iter().any(|&band| band < 0.4 * mean) {
            return None;
        }
        // Lines that go on show a part of something larger. One side of a 9×9 grid may have them,
        // since apps put their nine buttons there.
        let beyond = [(DOWN, -1), (DOWN, rows), (RIGHT, -1), (RIGHT, columns)]
            .map(|(direction, band)| self.rungs(corner, shape, direction, band));
        let open_sides = beyond.iter().filter(|&&band| band > 0.75 * mean).count();
        (open_sides <= usize::from(rows == 9)).then_some(mean)
    }

    /// The top left crossing of the best window of this shape, and its score.
    pub(super) fn best(&self, lattice: &Lattice, shape: Shape) -> Option<(Place, f32)> {
        let corners = lattice.0.keys().map(|&(row, column)| (row - 1, column - 1));
        let scored = corners.filter_map(|corner| Some((corner, self.score(corner, shape)?)));
        scored.max_by(|a, b| a.1.total_cmp(&b.1))
    }
}
