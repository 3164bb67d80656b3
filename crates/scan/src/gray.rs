//! A picture's brightness, at several sizes.

use crate::point::Point;

/// The brightness of a picture that has been halved some number of times.
pub(crate) struct Gray {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) pixels: Vec<u8>,
    /// The pixels of this copy for each pixel of the whole picture, along one side.
    pub(crate) scale: f32,
}

impl Gray {
    /// The brightness at a point of the whole picture. Beyond an edge, the edge goes on.
    #[inline]
    pub(crate) fn at(&self, point: Point) -> f32 {
        let (left, right, across) = neighbours(point.x * self.scale, self.width);
        let (top, bottom, down) = neighbours(point.y * self.scale, self.height);
        let in_row = |row: usize| {
            let first = f32::from(self.pixels[row * self.width + left]);
            let second = f32::from(self.pixels[row * self.width + right]);
            first + (second - first) * across
        };
        let (upper, lower) = (in_row(top), in_row(bottom));
        upper + (lower - upper) * down
    }

    /// Whether the picture reaches this point.
    pub(crate) fn shows(&self, point: Point) -> bool {
        let Point { x, y } = point * self.scale;
        (0.0..=self.width as f32).contains(&x) && (0.0..=self.height as f32).contains(&y)
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.pixels.chunks_exact(self.width)
    }

    fn halved(&self) -> Self {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut pixels = Vec::with_capacity(width * height);
        for rows in self.pixels.chunks_exact(2 * self.width) {
            let (upper, lower) = rows.split_at(self.width);
            let squares = upper
                .as_chunks::<2>()
                .0
                .iter()
                .zip(lower.as_chunks::<2>().0);
            pixels.extend(squares.map(|(&[a, b], &[c, d])| {
                ((u16::from(a) + u16::from(b) + u16::from(c) + u16::from(d) + 2) / 4) as u8
            }));
        }
        Self {
            width,
            height,
            pixels,
            scale: self.scale / 2.0,
        }
    }
}

/// The pixels on either side of a coordinate, and how far it lies from the first to the second.
#[inline]
fn neighbours(coordinate: f32, count: usize) -> (usize, usize, f32) {
    let last = count as i32 - 1;
    let place = (coordinate - 0.5).max(0.0);
    let first = (place as i32).min(last);
    let second = (first + 1).min(last);
    (
        first as usize,
        second as usize,
        (place - first as f32).min(1.0),
    )
}

/// A picture, and its halves down to a thumbnail.
pub(crate) struct Pyramid(Vec<Gray>);

impl Pyramid {
    /// No copy has a shorter side than this, unless the picture itself has.
    const SHORTEST_SIDE: usize = 40;

    pub(crate) fn new(whole: Gray) -> Self {
        let mut levels = vec![whole];
        while let Some(last) = levels.last()
            && last.width.min(last.height) >= 2 * Self::SHORTEST_SIDE
        {
            levels.push(last.halved());
        }
        Self(levels)
    }

    pub(crate) fn whole(&self) -> &Gray {
        &self.0[0]
    }

    /// From the largest to the smallest.
    pub(crate) fn levels(&self) -> &[Gray] {
        &self.0
    }

    /// The smallest copy in which `length` still takes `pixels` pixels.
    pub(crate) fn showing(&self, length: f32, pixels: f32) -> &Gray {
        let fits = |level: &&Gray| length * level.scale >= pixels;
        self.0.iter().rfind(fits).unwrap_or(self.whole())
    }
}
