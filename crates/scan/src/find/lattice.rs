//! Grows a lattice of crossings from one cell, for as far as lines join them.
//!
//! Each crossing is predicted from its neighbours alone and then moved onto the lines, so the lattice
//! follows a fold or a curve. It needs no outer border, and no clear paper around the grid.

use super::lines::Ruler;
use super::window::Shape;
use crate::mesh::{Mesh, places};
use crate::point::{Point, Quad};
use std::collections::{BTreeMap, VecDeque};

/// A row and a column of the lattice. The seed's first corner is (0, 0).
pub(super) type Place = (i32, i32);

/// From any cell of a 9×9 grid, this reaches past every border.
const REACH: i32 = 10;

const DIRECTIONS: [Place; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// A crossing, with the steps to the next one in its row and in its column.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    pub(super) point: Point,
    pub(super) right: Point,
    pub(super) down: Point,
}

impl Frame {
    fn step(self, (rows, columns): Place) -> Point {
        self.down * rows as f32 + self.right * columns as f32
    }

    /// The step along the other axis than that of `direction`.
    pub(super) fn across(self, direction: Place) -> Point {
        if direction.0 == 0 {
            self.down
        } else {
            self.right
        }
    }

    /// The crossing of the lines nearby. Only the arms in these directions are looked at.
    fn snapped(self, directions: &[Place], ruler: Ruler<'_>) -> Point {
        let mut point = self.point;
        for axis in [(0, 1), (1, 0)] {
            let along = directions
                .iter()
                .filter(|direction| (direction.0 == 0) == (axis.0 == 0));
            let arms: Vec<Point> = along.map(|&direction| self.step(direction)).collect();
            point = point
                + ruler
                    .step_to_line(point, &arms, self.across(axis))
                    .unwrap_or_default();
        }
        point
    }
}

#[derive(Clone, Default)]
pub(super) struct Lattice(pub(super) BTreeMap<Place, Point>);

impl Lattice {
    /// Gives nothing if the seed has no lines all around it.
    pub(super) fn grow(seed: Quad, ruler: Ruler<'_>) -> Option<Self> {
        let corners = [(0, 0), (0, 1), (1, 1), (1, 0)];
        let mut lattice = Self(corners.into_iter().zip(seed.0).collect());
        for place in corners {
            let snapped = lattice.frame(place)?.snapped(&DIRECTIONS, ruler);
            lattice.0.insert(place, snapped);
        }
        for place in corners {
            let frame = lattice.frame(place)?;
            if lattice.lines_to(
                place,
                Frame {
                    point: lattice.0[&place],
                    ..frame
                },
                ruler,
            ) < 2
            {
                return None;
            }
        }
        let mut waiting: VecDeque<Place> = corners.into_iter().flat_map(neighbours).collect();
        while let Some(place) = waiting.pop_front() {
            if lattice.0.contains_key(&place) || place.0.abs().max(place.1.abs()) > REACH {
                continue;
            }
            let Some(expected) = lattice.frame(place) else {
                continue;
            };
            let point = expected.snapped(&DIRECTIONS, ruler);
            if lattice.lines_to(place, Frame { point, ..expected }, ruler) > 0 {
                lattice.0.insert(place, point);
                waiting.extend(neighbours(place));
            }
        }
        Some(lattice)
    }

    /// The number of known neighbours that a line joins to this crossing.
    fn lines_to(&self, place: Place, frame: Frame, ruler: Ruler<'_>) -> usize {
        let is_joined = |direction: &Place| {
            let neighbour = self.0.get(&(place.0 + direction.0, place.1 + direction.1));
            neighbour
                .and_then(|&neighbour| {
                    ruler.stroke(frame.point, neighbour, frame.across(*direction))
                })
                .is_some_and(|stroke| stroke.presence > 0.5)
        };
        DIRECTIONS.into_iter().filter(is_joined).count()
    }

    /// The frame that best fits the known crossings near a place, the nearest counting most.
    pub(super) fn frame(&self, place: Place) -> Option<Frame> {
        self.frame_of_those(place, |_| true)
    }

    fn frame_of_those(&self, place: Place, counts: impl Fn(Place) -> bool) -> Option<Frame> {
        let mut near = Vec::with_capacity(49);
        for row in place.0 - 3..=place.0 + 3 {
            for (&other, &point) in self.0.range((row, place.1 - 3)..=(row, place.1 + 3)) {
                let offset = Point::new((other.1 - place.1) as f32, (other.0 - place.0) as f32);
                let squared = (offset.x * offset.x + offset.y * offset.y).max(1.0);
                if counts(other) {
                    near.push((offset, point, 1.0 / (squared * squared)));
                }
            }
        }
        fit(&near)
    }

    /// Where a crossing is, or should be.
    pub(super) fn point(&self, place: Place) -> Option<Point> {
        self.0
            .get(&place)
            .copied()
            .or_else(|| Some(self.frame(place)?.point))
    }

    /// The window of this shape, if it is about square, divided evenly into `side` by `side` cells.
    pub(super) fn divided(
        &self,
        (top, left): Place,
        (rows, columns): Shape,
        side: usize,
    ) -> Option<Mesh> {
        let (bottom, right) = (top + rows, left + columns);
        let [a, b, c, d] = [(top, left), (top, right), (bottom, right), (bottom, left)]
            .map(|place| self.point(place));
        let outline = Quad([a?, b?, c?, d?]);
        let is_square = (0.85..1.18).contains(&((b? - a?).length() / (d? - a?).length()));
        let share = |line: usize| line as f32 / side as f32;
        let crossing = |row, column| outline.in_perspective(share(column), share(row));
        (is_square && outline.is_convex()).then(|| Mesh::from_fn(side, crossing))
    }

    /// The square of `side` cells from this crossing. Its crossings are fitted once more, to its own
    /// lines alone, since whatever surrounds the grid may have drawn those of the border aside.
    pub(super) fn mesh(&self, (top, left): Place, side: usize, ruler: Ruler<'_>) -> Option<Mesh> {
        let last = side as i32;
        let is_inside =
            |(row, column): Place| (0..=last).contains(&row) && (0..=last).contains(&column);
        let mut square = Self::default();
        for (row, column) in places(side + 1).map(|(row, column)| (row as i32, column as i32)) {
            square
                .0
                .insert((row, column), self.point((top + row, left + column))?);
        }
        let all: Vec<Place> = square.0.keys().copied().collect();
        for _ in 0..2 {
            for &place in &all {
                let mut inwards = DIRECTIONS.to_vec();
                inwards
                    .retain(|direction| is_inside((place.0 + direction.0, place.1 + direction.1)));
                let expected = square.frame_of_those(place, |other| other != place)?;
                square.0.insert(place, expected.snapped(&inwards, ruler));
            }
        }
        let mesh = Mesh::from_fn(side, |row, column| square.0[&(row as i32, column as i32)]);
        let is_sound = mesh.cells().all(Quad::is_convex);
        is_sound.then_some(mesh)
    }
}

fn neighbours((row, column): Place) -> [Place; 4] {
    DIRECTIONS.map(|(rows, columns)| (row + rows, column + columns))
}

/// Weighted least squares over crossings, each with its offset in cells, its point and its weight.
fn fit(crossings: &[(Point, Point, f32)]) -> Option<Frame> {
    let total: f32 = crossings.iter().map(|&(.., weight)| weight).sum();
    let (mut mean_offset, mut mean_point) = (Point::default(), Point::default());
    for &(offset, point, weight) in crossings {
        mean_offset = mean_offset + offset * (weight / total);
        mean_point = mean_point + point * (weight / total);
    }
    let (mut xx, mut xy, mut yy) = (0.0, 0.0, 0.0);
    let (mut along_x, mut along_y) = (Point::default(), Point::default());
    for &(offset, point, weight) in crossings {
        let (Point { x, y }, point) = (offset - mean_offset, point - mean_point);
        xx += weight * x * x;
        xy += weight * x * y;
        yy += weight * y * y;
        along_x = along_x + point * (weight * x);
        along_y = along_y + point * (weight * y);
    }
    // Crossings that all lie on one line say nothing of the other direction.
    let spread: f32 = xx * yy - xy * xy;
    if spread <= 1e-3 * (xx + yy) * (xx + yy) {
        return None;
    }
    let right = (along_x * yy - along_y * xy) * (1.0 / spread);
    let down = (along_y * xx - along_x * xy) * (1.0 / spread);
    let point = mean_point - right * mean_offset.x - down * mean_offset.y;
    Some(Frame { point, right, down })
}
