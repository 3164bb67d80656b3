//! Cuts a grid into the small square pictures that the network reads. Training uses this code too.

use crate::gray::{Gray, Pyramid};
use crate::mesh::{Mesh, places};
use crate::point::{Quad, quantile};

/// The side of a patch, in samples.
pub const PATCH_SIDE: usize = 32;

/// A patch is this much wider than its cell, so that it shows marks on the lines and digits that spill.
const SPAN: f32 = 1.15;

/// The samples at each edge of a patch that may hold the grid's lines.
const RIM: usize = 6;

/// The least contrast that is taken for a grid's ink, so that noise in an empty grid stays faint.
const LEAST_CONTRAST: f32 = 0.12;

/// A cell's ink, row by row: 0 is its paper, and 1 the ink of the grid's plainest digits. A cell that
/// is light on dark, in a grid that is not, has negative ink.
pub type Patch = [f32; PATCH_SIDE * PATCH_SIDE];

/// Makes the patches of one grid. One scale serves them all, so that what shows through from the
/// back of the page stays fainter than the digits.
pub(crate) struct Cutter<'a> {
    gray: &'a Gray,
    is_light_on_dark: bool,
    contrast: f32,
}

impl<'a> Cutter<'a> {
    /// With it come the patches of the mesh's cells.
    pub(crate) fn new(pyramid: &'a Pyramid, mesh: &Mesh) -> (Self, Vec<Patch>) {
        let mut cutter = Self {
            gray: pyramid.showing(mesh.pitch(), PATCH_SIDE as f32 / SPAN),
            is_light_on_dark: false,
            contrast: 1.0,
        };
        let mut patches: Vec<Patch> = mesh.cells().map(|cell| cutter.brightness(cell)).collect();
        let skews = patches.iter().map(|patch| {
            let [darkest, paper, lightest] = inner_quantiles(patch, [0.03, 0.5, 0.97]);
            (lightest - paper) - (paper - darkest)
        });
        cutter.is_light_on_dark = skews.sum::<f32>() > 0.0;

        let strongest_ink = |patch: &Patch| inner_quantiles(&cutter.ink(patch), [0.97])[0];
        let mut inks: Vec<f32> = patches.iter().map(strongest_ink).collect();
        // Even the sparest puzzle has a digit in a fifth of its cells.
        cutter.contrast = quantile(&mut inks, 0.88).max(LEAST_CONTRAST);
        for patch in &mut patches {
            *patch = cutter.ink(patch);
        }
        (cutter, patches)
    }

    pub(crate) fn patch(&self, cell: Quad) -> Patch {
        self.ink(&self.brightness(cell))
    }

    fn brightness(&self, cell: Quad) -> Patch {
        // The copy may be twice as fine as the patch, so two points on a slant make each sample.
        let mut patch = [0.0; _];
        for (sample, (row, column)) in patch.iter_mut().zip(places(PATCH_SIDE)) {
            for within in [0.3, 0.7] {
                let point = cell.at(share(column as f32 + within), share(row as f32 + within));
                *sample += self.gray.at(point) / 2.0;
            }
        }
        patch
    }

    /// Dividing by the cell's own paper takes out shadows and highlights.
    fn ink(&self, brightness: &Patch) -> Patch {
        let [paper] = inner_quantiles(brightness, [0.5]);
        let range = if self.is_light_on_dark {
            paper.min(225.0) - 255.0
        } else {
            paper.max(30.0)
        };
        brightness.map(|sample| ((paper - sample) / (range * self.contrast)).clamp(-1.9, 1.9))
    }
}

/// How far across its cell a patch's sample lies.
pub(crate) fn share(sample: f32) -> f32 {
    0.5 + (sample / PATCH_SIDE as f32 - 0.5) * SPAN
}

/// The rows and columns of a patch that lie clear of the grid's lines, each with its ink.
pub(crate) fn inner(patch: &Patch) -> impl Iterator<Item = (usize, usize, f32)> {
    places(PATCH_SIDE - 2 * RIM)
        .map(|(row, column)| (row + RIM, column + RIM))
        .map(|(row, column)| (row, column, patch[row * PATCH_SIDE + column]))
}

pub(crate) fn inner_quantiles<const N: usize>(patch: &Patch, shares: [f32; N]) -> [f32; N] {
    let mut samples: Vec<f32> = inner(patch).map(|(.., sample)| sample).collect();
    shares.map(|share| quantile(&mut samples, share))
}
