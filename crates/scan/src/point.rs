use std::ops::{Add, Mul, Sub};

/// A place in a picture, or the step between two places, in pixels. The top left corner of the
/// picture is (0, 0), so the middle of its first pixel is (0.5, 0.5).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// To the right.
    pub x: f32,
    /// Downwards.
    pub y: f32,
}

impl Point {
    /// The point at these coordinates.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub(crate) fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The area that the two steps span. It is positive if `other` lies clockwise from `self`.
    pub(crate) fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    /// The point that lies this share of the way to `other`.
    pub(crate) fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// Four corners, clockwise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad(pub [Point; 4]);

impl Quad {
    /// The one with these corners, in whatever order they are given.
    pub fn around(mut corners: [Point; 4]) -> Self {
        let middle = corners
            .into_iter()
            .fold(Point::new(0.0, 0.0), |sum, corner| sum + corner)
            * 0.25;
        let angle = |corner: &Point| libm::atan2f(corner.y - middle.y, corner.x - middle.x);
        corners.sort_by(|a, b| angle(a).total_cmp(&angle(b)));
        Self(corners)
    }

    pub(crate) fn area(self) -> f32 {
        let [a, b, c, d] = self.0;
        (c - a).cross(d - b) / 2.0
    }

    pub(crate) fn middle(self) -> Point {
        self.at(0.5, 0.5)
    }

    /// The point at these shares of the way across and down.
    pub(crate) fn at(self, across: f32, down: f32) -> Point {
        let [a, b, c, d] = self.0;
        a.towards(b, across).towards(d.towards(c, across), down)
    }

    /// Like [`Quad::at`], for a flat square that is seen at a slant: its far side looks shorter.
    pub(crate) fn in_perspective(self, across: f32, down: f32) -> Point {
        let [a, b, c, d] = self.0;
        let skew = a - b + c - d;
        let span = (b - c).cross(d - c);
        let (depth_across, depth_down) = (skew.cross(d - c) / span, (b - c).cross(skew) / span);
        let top = b * (1.0 + depth_across) - a;
        let left = d * (1.0 + depth_down) - a;
        (a + top * across + left * down) * (1.0 / (1.0 + depth_across * across + depth_down * down))
    }

    /// Whether its corners all turn clockwise.
    pub(crate) fn is_convex(self) -> bool {
        (0..4).all(|corner| self.is_right_of_side(corner, self.0[(corner + 2) % 4]))
    }

    pub(crate) fn contains(self, point: Point) -> bool {
        (0..4).all(|corner| self.is_right_of_side(corner, point))
    }

    fn is_right_of_side(self, corner: usize, point: Point) -> bool {
        let (from, to) = (self.0[corner], self.0[(corner + 1) % 4]);
        (to - from).cross(point - from) > 0.0
    }
}

/// The value that this share of the values stay below. It reorders them, and gives 0 for none.
pub(crate) fn quantile(values: &mut [f32], share: f32) -> f32 {
    let Some(last) = values.len().checked_sub(1) else {
        return 0.0;
    };
    let rank = (last as f32 * share + 0.5) as usize;
    *values.select_nth_unstable_by(rank, f32::total_cmp).1
}
