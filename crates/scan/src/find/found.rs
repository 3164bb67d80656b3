//! Makes a grid of a lattice, and says how well it fits.

use super::lattice::Lattice;
use super::lines::{Lines, Ruler};
use super::window::{Presences, Shape};
use crate::mesh::Mesh;

/// The sides of the grids that are read, the largest first.
pub(super) const SIDES: [usize; 3] = [9, 6, 4];

/// How the boxes of each size lie. A 6×6 grid may lie on its side.
const BOXES: [(usize, Shape); 4] = [(9, (3, 3)), (6, (3, 2)), (6, (2, 3)), (4, (2, 2))];

/// What a mesh loses of its fit for each cell of its roughness.
const ROUGHNESS_COST: f32 = 4.0;

/// A grid, and the kind of its lines.
pub(crate) struct Found {
    pub(crate) mesh: Mesh,
    pub(crate) lines: Lines,
    /// How well the mesh lies on lines, up to 1.
    pub(super) fit: f32,
    /// Whether only the lines of its boxes were found. Its digits must then show that it is a grid.
    pub(super) is_guess: bool,
}

impl Found {
    pub(super) fn new(mesh: Mesh, lines: Lines, ruler: Ruler<'_>) -> Self {
        let presence: f32 = ruler
            .inner_lines(&mesh)
            .map(|(_, stroke)| stroke.presence)
            .sum();
        let inner_lines = 2 * mesh.side() * (mesh.side() - 1);
        Self {
            fit: presence / inner_lines as f32 - ROUGHNESS_COST * mesh.roughness(),
            mesh: mesh.level(),
            lines,
            is_guess: false,
        }
    }

    /// The grids that a lattice may be: one whose cells it has, and one whose boxes it has. The lines
    /// between the cells of an app may be too faint to find.
    pub(super) fn all_in(lattice: &Lattice, lines: Lines, ruler: Ruler<'_>) -> Vec<Self> {
        // Even the four boxes of a 4×4 grid have this many crossings.
        if lattice.0.len() < 9 {
            return Vec::new();
        }
        let presences = Presences::of(lattice, ruler);
        let of_cells = SIDES.into_iter().find_map(|side| {
            let (corner, _) = presences.best(lattice, (side as i32, side as i32))?;
            Some(Self::new(lattice.mesh(corner, side, ruler)?, lines, ruler))
        });
        let of_boxes = |(side, shape)| {
            let (corner, presence) = presences.best(lattice, shape)?;
            let mesh = lattice.divided(corner, shape, side)?.level();
            Some(Self {
                mesh,
                lines,
                fit: presence,
                is_guess: true,
            })
        };
        let guesses = BOXES
            .into_iter()
            .filter(|_| lines.is_on_clean())
            .filter_map(of_boxes);
        of_cells.into_iter().chain(guesses).collect()
    }

    /// Whether no other cell of it need be tried as a seed.
    pub(super) fn fits_well(&self) -> bool {
        !self.is_guess && self.fit >= 0.8
    }

    /// Whether it is a grid by its lines alone, even if it has no digits.
    pub(crate) fn has_lines(&self) -> bool {
        !self.is_guess && self.fit > 0.6
    }

    /// Whether the other lies in the same place, and need not be read.
    pub(super) fn replaces(&self, other: &Self) -> bool {
        let [area, other_area] = [self, other].map(|grid| grid.mesh.outline().area());
        // A smaller grid may be a part of a larger one, so size counts too.
        let rank = |grid: &Self| grid.fit + 0.05 * grid.mesh.side() as f32;
        let is_same =
            self.mesh.side() == other.mesh.side() && (0.9..1.1).contains(&(area / other_area));
        self.mesh.overlaps(&other.mesh)
            && match (self.is_guess, other.is_guess) {
                (false, false) => rank(self) >= rank(other),
                (false, true) => self.fits_well() && area > 0.8 * other_area,
                (true, true) => is_same && self.fit >= other.fit,
                (true, false) => false,
            }
    }
}
