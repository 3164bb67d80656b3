//! Measures the line that runs between two points, or near them.
//!
//! Everything here works on a profile: the brightness across a line, averaged along a stretch of it.
//! That brings out a faint line on noisy paper, and it needs no threshold for the whole picture.

use crate::gray::{Gray, Pyramid};
use crate::mesh::Mesh;
use crate::point::Point;
use std::array;
use std::ops::RangeInclusive;

/// The samples of a profile to the side of a cell.
const STEPS_PER_CELL: f32 = 32.0;

/// A line's depth is measured against the paper within this many steps on either side.
const FLANK: usize = 6;

/// A line is looked for within this many steps of where it is expected.
const SEARCH: usize = 8;

const MIDDLE: usize = SEARCH + FLANK;

/// Whether lines are darker or lighter than the cells between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shade {
    Dark,
    Light,
}

impl Shade {
    pub(super) fn sign(self) -> f32 {
        match self {
            Self::Dark => 1.0,
            Self::Light => -1.0,
        }
    }
}

/// The kind of line that is looked for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lines {
    pub(super) shade: Shade,
    /// A line that differs from its paper by this share is as likely noise as not.
    pub(super) faintness: f32,
}

impl Lines {
    pub(super) fn is_on_clean(self) -> bool {
        self.faintness < super::ON_GRAIN
    }
}

/// The brightness across a line, as a share of the usual brightness there. The sign is such that
/// the line is a valley.
struct Profile([f32; 2 * MIDDLE + 1]);

impl Profile {
    /// How far this step lies below the paper on both of its sides.
    fn depth(&self, step: usize) -> f32 {
        let highest = |flank: &[f32]| flank.iter().copied().fold(f32::MIN, f32::max);
        let before = highest(&self.0[step - FLANK..step]);
        let after = highest(&self.0[step + 1..=step + FLANK]);
        (before.min(after) - self.0[step]).max(0.0)
    }

    /// The middle of the valley at this step, and the ink in it. A thick line has a flat floor, whose
    /// lowest point says little.
    fn valley(&self, step: usize) -> (f32, f32) {
        let depth = self.depth(step);
        let ink_at = |near: &usize| (self.0[step] + depth - self.0[*near]).max(0.0);
        let is_inside = |near: &usize| ink_at(near) > 0.25 * depth;
        let before = (step - FLANK..step).rev().take_while(is_inside);
        let (mut moment, mut ink) = (0.0, 0.0);
        for near in before.chain((step..=step + FLANK).take_while(is_inside)) {
            moment += ink_at(&near) * near as f32;
            ink += ink_at(&near);
        }
        if ink > 0.0 {
            (moment / ink, ink)
        } else {
            (step as f32, 0.0)
        }
    }

    fn deepest(&self, steps: RangeInclusive<usize>) -> usize {
        steps
            .max_by(|&a, &b| self.depth(a).total_cmp(&self.depth(b)))
            .unwrap_or(MIDDLE)
    }
}

/// What lies along one side of a cell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stroke {
    /// How surely it is a line, from 0 to 1.
    pub(crate) presence: f32,
    /// Its width times its depth, which blur does not change.
    pub(crate) ink: f32,
}

/// Measures the lines of one grid.
#[derive(Clone, Copy)]
pub(crate) struct Ruler<'a> {
    gray: &'a Gray,
    lines: Lines,
}

impl<'a> Ruler<'a> {
    /// For cells whose side is about `pitch` pixels.
    pub(crate) fn new(pyramid: &'a Pyramid, pitch: f32, lines: Lines) -> Self {
        // In a larger copy, a hairline could slip between two samples.
        let gray = pyramid.showing(pitch, 0.7 * STEPS_PER_CELL);
        Self { gray, lines }
    }

    /// Levels off, so that a bold line counts little more than a plain one.
    fn sureness(self, depth: f32) -> f32 {
        let faint = self.lines.faintness;
        depth * depth / (depth * depth + faint * faint)
    }

    /// Each line between two cells that the picture shows, with those cells, counted row by row.
    pub(crate) fn inner_lines(self, mesh: &Mesh) -> impl Iterator<Item = ([usize; 2], Stroke)> {
        let side = mesh.side();
        let mut lines = Vec::new();
        for (index, cell) in mesh.cells().enumerate() {
            let [top_left, top_right, bottom_right, bottom_left] = cell.0;
            let mut add = |other: usize, from: Point| {
                let stroke = self.stroke(from, bottom_right, from - top_left);
                lines.extend(stroke.map(|stroke| ([index, other], stroke)));
            };
            if index % side + 1 < side {
                add(index + 1, top_right);
            }
            if index / side + 1 < side {
                add(index + side, bottom_left);
            }
        }
        lines.into_iter()
    }

    /// The stretch starts at `start`, and `across` is one cell long.
    fn profile(self, start: Point, stretch: Point, across: Point) -> Profile {
        const SAMPLES: [f32; 4] = [0.125, 0.375, 0.625, 0.875];
        let starts = SAMPLES.map(|share| start + stretch * share);
        let sums: [f32; _] = array::from_fn(|step| {
            let aside = across * ((step as f32 - MIDDLE as f32) / STEPS_PER_CELL);
            starts
                .iter()
                .map(|&start| self.gray.at(start + aside))
                .sum()
        });
        // Near black, noise would pass for contrast.
        let usual = sums.iter().sum::<f32>() / sums.len() as f32 + 20.0 * SAMPLES.len() as f32;
        Profile(sums.map(|sum| self.lines.shade.sign() * sum / usual))
    }

    /// The line from one crossing to the next, if the picture shows that place. A digit's stroke
    /// does not pass for one, since it does not run the whole way.
    pub(crate) fn stroke(self, from: Point, to: Point, across: Point) -> Option<Stroke> {
        let stretch = (to - from) * 0.25;
        let (mut depths, mut inks) = (Vec::with_capacity(3), Vec::with_capacity(3));
        for start in [0.125, 0.375, 0.625].map(|share| from.towards(to, share)) {
            let middle = start + stretch * 0.5;
            if self.gray.shows(middle + across * 0.1) && self.gray.shows(middle - across * 0.1) {
                let profile = self.profile(start, stretch, across);
                let step = profile.deepest(MIDDLE - 2..=MIDDLE + 2);
                depths.push(profile.depth(step));
                inks.push(profile.valley(step).1);
            }
        }
        let least = depths.iter().copied().reduce(f32::min)?;
        let most = depths.iter().copied().reduce(f32::max)?;
        // Rows of text and patterns of cloth have valleys too, but uneven ones.
        let evenness = (2.0 * least / most.max(f32::EPSILON)).min(1.0);
        Some(Stroke {
            presence: self.sureness(least) * evenness,
            ink: inks.into_iter().reduce(f32::min)?,
        })
    }

    /// The step from `expected` to the line that leaves it along these arms, if there is one nearby.
    pub(super) fn step_to_line(
        self,
        expected: Point,
        arms: &[Point],
        across: Point,
    ) -> Option<Point> {
        let shown = arms
            .iter()
            .filter(|&&arm| self.gray.shows(expected + arm * 0.3));
        let profiles: Vec<[Profile; 2]> = shown
            .map(|&arm| {
                [0.1, 0.3].map(|share| self.profile(expected + arm * share, arm * 0.2, across))
            })
            .collect();
        // A digit may be bolder than the line, but it stays clear of the cell's corner.
        let support = |[near, far]: &[Profile; 2], step| {
            self.sureness(near.depth(step).min(2.0 * far.depth(step)))
        };
        let score = |step: usize| {
            let distance = (step as f32 - MIDDLE as f32) / (SEARCH as f32 + 4.0);
            let support: f32 = profiles.iter().map(|arm| support(arm, step)).sum();
            support * (1.0 - distance * distance)
        };
        let (step, score) = (MIDDLE - SEARCH..=MIDDLE + SEARCH)
            .map(|step| (step, score(step)))
            .max_by(|a, b| a.1.total_cmp(&b.1))?;
        if score < 0.5 {
            return None;
        }
        let arms_on_line = profiles.iter().filter(|arm| support(arm, step) > 0.25);
        let together = Profile(array::from_fn(|step| {
            arms_on_line.clone().map(|[near, _]| near.0[step]).sum()
        }));
        let floor = together.deepest((step - 2).max(FLANK)..=(step + 2).min(MIDDLE + SEARCH));
        Some(across * ((together.valley(floor).0 - MIDDLE as f32) / STEPS_PER_CELL))
    }
}
