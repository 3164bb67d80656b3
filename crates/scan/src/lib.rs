//! Reads classic Sudoku grids from a photo or a screenshot.
//!
//! `find` fits a mesh to each grid's lines. `cells` turns it upright, cuts it into `patches` and shows
//! them to the `network`. `kinds` tells givens from entries, with `twins`, `colours` and the solver in
//! `settle`. `reading` says what is doubtful, and `order` puts the likeliest grid first.
//!
//! This crate is a part of the `hamle` program, and its items may change in any release.

mod blur;
mod boxes;
mod cells;
mod colours;
mod find;
mod gray;
mod kinds;
mod mesh;
mod network;
mod order;
mod paper;
mod patches;
mod picture;
mod point;
mod reading;
mod settle;
mod twins;

pub use mesh::Mesh;
pub use patches::{PATCH_SIDE, Patch};
pub use picture::{Picture, PictureError, is_picture};
pub use point::{Point, Quad};
pub use reading::{Doubt, Reading};

/// Whose pictures, handwriting and fonts the network learned from. It goes with every copy.
pub const CREDITS: &str = include_str!("../CREDITS");

/// Why a picture gives no grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotFound {
    /// It shows none.
    NoGrid,
    /// It is too blurred to tell.
    Blurred,
}

impl Picture {
    /// Reads every grid, the likeliest first. The list is never empty.
    pub fn read(&self) -> Result<Vec<Reading>, NotFound> {
        let mut is_blurred = false;
        for grids in find::searches(&self.pyramid) {
            let grids = grids.into_iter();
            let readings: Vec<_> = grids.filter_map(|grid| Reading::of(self, grid)).collect();
            is_blurred |= readings.iter().any(Reading::is_blurred_sudoku);
            let readings = order::likeliest_first(readings);
            if !readings.is_empty() {
                return Ok(readings
                    .into_iter()
                    .map(|reading| self.in_file(reading))
                    .collect());
            }
        }
        if is_blurred || blur::blurs_everything(&self.pyramid) {
            return Err(NotFound::Blurred);
        }
        Err(NotFound::NoGrid)
    }

    /// Reads the grid between four corners that someone has pointed out.
    pub fn read_within(&self, outline: Quad) -> Result<Reading, NotFound> {
        let outline = Quad::around(outline.0.map(|corner| self.mirrored(corner)));
        let grid = find::grid_within(&self.pyramid, outline).ok_or(NotFound::NoGrid)?;
        let reading =
            Reading::of(self, grid).filter(|reading| reading.has_lines || reading.plain_digits > 2);
        Ok(self.in_file(reading.ok_or(NotFound::NoGrid)?))
    }

    /// The same with its mesh in the pixels of the file.
    fn in_file(&self, mut reading: Reading) -> Reading {
        let crossing = |row, column| self.mirrored(reading.mesh.crossing(row, column));
        reading.mesh = Mesh::from_fn(reading.mesh.side(), crossing);
        reading
    }

    /// Each grid with the patches of its cells, as the network would get them. This is for training it.
    pub fn patches(&self) -> Vec<(Mesh, Vec<Patch>)> {
        let cut = |grid: find::Found| {
            let (_, patches) = patches::Cutter::new(&self.pyramid, &grid.mesh);
            (grid.mesh, patches)
        };
        let grids = find::searches(&self.pyramid)
            .find(|grids| !grids.is_empty())
            .unwrap_or_default();
        grids.into_iter().map(cut).collect()
    }
}
