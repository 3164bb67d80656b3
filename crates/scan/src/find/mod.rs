//! Finds the grids of a picture: `seeds` offers cells, `lattice` grows each along its lines, and
//! `window` picks a grid out of what has grown, which `found` fits a mesh to.

mod found;
mod lattice;
mod lines;
mod seeds;
mod window;

pub(crate) use found::Found;
pub(crate) use lines::{Lines, Ruler};

use crate::gray::Pyramid;
use crate::mesh::places;
use crate::point::Quad;
use found::SIDES;
use lattice::Lattice;
use lines::Shade;

/// No larger copy of a picture is searched. A cell must be nine of its pixels wide.
const MOST_PIXELS: usize = 4_500_000;

/// The most crossings that are grown for one picture, which bounds the time spent on squared paper.
/// A grid takes about 120.
const MOST_CROSSINGS: usize = 20_000;

/// A lattice with no grid in it is grown from this many of its cells, since one bad seed can spoil it.
const TRIES: usize = 3;

/// The faintest lines that are looked for on grainy paper, and on a screen or in a clean scan.
const ON_GRAIN: f32 = 0.02;
const ON_CLEAN: f32 = 0.005;

/// Only the largest guesses are read.
const MOST_GUESSES: usize = 4;

const SHADES: [Shade; 2] = [Shade::Dark, Shade::Light];

/// The grids of a first search, and if it is asked for, of a second one for another kind of line.
pub(crate) fn searches(pyramid: &Pyramid) -> impl Iterator<Item = Vec<Found>> {
    faintnesses(pyramid)
        .into_iter()
        .map(|faintness| grids(pyramid, faintness))
}

/// The likelier first. In a clean picture most pixels are just like their neighbours.
fn faintnesses(pyramid: &Pyramid) -> [f32; 2] {
    let whole = pyramid.whole();
    let gray = pyramid.showing(whole.width.max(whole.height) as f32, 300.0);
    let alike = gray
        .pixels
        .array_windows()
        .filter(|[one, next]| one == next)
        .count();
    if 3 * alike > 2 * gray.pixels.len() {
        [ON_CLEAN, ON_GRAIN]
    } else {
        [ON_GRAIN, ON_CLEAN]
    }
}

fn grids(pyramid: &Pyramid, faintness: f32) -> Vec<Found> {
    let mut search = Search {
        pyramid,
        found: Vec::new(),
        failed: Vec::new(),
        crossings: 0,
    };
    let levels = pyramid.levels().iter().rev();
    for gray in levels.filter(|gray| gray.pixels.len() <= MOST_PIXELS) {
        let means = seeds::local_means(gray);
        for lines in SHADES.map(|shade| Lines { shade, faintness }) {
            for seed in seeds::seeds(gray, &means, lines) {
                search.grow(seed, lines);
            }
        }
    }
    let (mut guesses, mut found): (Vec<_>, Vec<_>) =
        search.found.into_iter().partition(|grid| grid.is_guess);
    guesses.sort_by(|a, b| b.mesh.outline().area().total_cmp(&a.mesh.outline().area()));
    found.extend(guesses.into_iter().take(MOST_GUESSES));
    found
}

struct Search<'a> {
    pyramid: &'a Pyramid,
    found: Vec<Found>,
    /// The lattices with no good grid, each with its pitch and its shade.
    failed: Vec<(Lattice, f32, Shade)>,
    crossings: usize,
}

impl Search<'_> {
    fn grow(&mut self, seed: Quad, lines: Lines) {
        let pitch = seed.area().sqrt();
        if self.crossings > MOST_CROSSINGS || self.is_explored(seed, pitch, lines.shade) {
            return;
        }
        let ruler = Ruler::new(self.pyramid, pitch, lines);
        self.crossings += 4;
        let Some(lattice) = Lattice::grow(seed, ruler) else {
            return;
        };
        self.crossings += lattice.0.len();
        let grids = Found::all_in(&lattice, lines, ruler);
        if !grids.iter().any(Found::fits_well) {
            self.failed.push((lattice, pitch, lines.shade));
        }
        grids.into_iter().for_each(|grid| self.keep(grid));
    }

    fn is_explored(&self, seed: Quad, pitch: f32, shade: Shade) -> bool {
        let middle = seed.middle();
        // A smaller grid may yet turn out to be a part of a larger one, or its boxes.
        let is_in = |grid: &Found| {
            let is_alike = grid.mesh.side() == SIDES[0] || pitch > 0.75 * grid.mesh.pitch();
            is_alike && grid.fits_well() && grid.mesh.outline().contains(middle)
        };
        let covers = |(lattice, other_pitch, other_shade): &&(Lattice, f32, Shade)| {
            let corners = lattice
                .0
                .values()
                .filter(|&&point| (point - middle).length() < 0.85 * pitch);
            *other_shade == shade
                && (0.8..1.25).contains(&(pitch / other_pitch))
                && corners.count() >= 4
        };
        // What is far finer than the subject is the weave of a cloth, and takes long to search.
        let dwarfs = |grid: &Found| {
            grid.fits_well() && grid.mesh.side() == SIDES[0] && grid.mesh.pitch() > 5.0 * pitch
        };
        self.found.iter().any(|grid| is_in(grid) || dwarfs(grid))
            || self.failed.iter().filter(covers).count() >= TRIES
    }

    fn keep(&mut self, new: Found) {
        if !self.found.iter().any(|old| old.replaces(&new)) {
            self.found.retain(|old| !new.replaces(old));
            self.found.push(new);
        }
    }
}

/// The grid between four corners that someone has pointed out, at the size whose lines are plainest.
pub(crate) fn grid_within(pyramid: &Pyramid, outline: Quad) -> Option<Found> {
    if !outline.is_convex() {
        return None;
    }
    let [faintness, _] = faintnesses(pyramid);
    let mut fits = Vec::new();
    for side in SIDES {
        let share = |line: usize| line as f32 / side as f32;
        let crossings = places(side + 1).map(|(row, column)| {
            (
                (row as i32, column as i32),
                outline.in_perspective(share(column), share(row)),
            )
        });
        let flat = Lattice(crossings.collect());
        for shade in SHADES {
            let lines = Lines { shade, faintness };
            let ruler = Ruler::new(pyramid, outline.area().sqrt() / side as f32, lines);
            if let Some(mesh) = flat.mesh((0, 0), side, ruler) {
                fits.push(Found::new(mesh, lines, ruler));
            }
        }
    }
    fits.into_iter().max_by(|a, b| a.fit.total_cmp(&b.fit))
}
