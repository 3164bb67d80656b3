//! What the colour of the cells' paper shows. The patches leave it out, so the network cannot see it.

use crate::cells::Cells;
use crate::mesh::places;
use crate::picture::Picture;
use crate::point::{Quad, quantile};
use std::array;

/// Red, green and blue, from 0 to 1.
type Colour = [f32; 3];

/// The least difference that is a shading and not the grain or the light.
const SHADING: f32 = 0.035;

/// Whether a cell, by its row and its column, is shaded in a grid of some side.
type Pattern = fn(usize, usize, usize) -> bool;

/// The diagonals, and the four windows of a windoku.
const PATTERNS: [Pattern; 2] = [
    |row, column, side| row == column || row + column == side - 1,
    |row, column, side| side == 9 && row % 4 != 0 && column % 4 != 0,
];

/// The paper of each cell of a grid.
pub(crate) struct Paper {
    side: usize,
    colours: Vec<Colour>,
}

impl Paper {
    pub(crate) fn of(picture: &Picture, cells: &Cells) -> Self {
        let colour = |cell: Quad| {
            let share = |step: usize| 0.18 + 0.16 * step as f32;
            let points = places(5).map(|(row, column)| cell.at(share(column), share(row)));
            median(points.map(|point| picture.colour_at(point)))
        };
        Self {
            side: cells.mesh.side(),
            colours: cells.mesh.cells().map(colour).collect(),
        }
    }

    /// Whether the shading is that of a variant. Newspapers and apps shade other cells for no rule.
    pub(crate) fn shows_variant(&self) -> bool {
        let side = self.side;
        let is_shown = |is_shaded: Pattern| {
            // Only neighbours are compared, since they are in the same light.
            let pairs = places(side)
                .filter(|&(_, at)| at > 0)
                .flat_map(|(line, at)| {
                    [[(line, at - 1), (line, at)], [(at - 1, line), (at, line)]]
                });
            let edges =
                pairs.filter(|[a, b]| is_shaded(a.0, a.1, side) != is_shaded(b.0, b.1, side));
            let colour = |(row, column): (usize, usize)| self.colours[row * side + column];
            let mut steps: Vec<f32> = edges.map(|[a, b]| distance(colour(a), colour(b))).collect();
            quantile(&mut steps, 0.1) > SHADING
        };
        PATTERNS.into_iter().any(is_shown)
    }

    /// The cells under something that reaches in over the grid's border, such as a thumb.
    pub(crate) fn covered(&self, picture: &Picture, cells: &Cells) -> Vec<usize> {
        let usual = median(self.colours.iter().copied());
        // A shadow changes the paper's lightness, but hardly its hue.
        let is_odd = |cell: usize| {
            cells.opinions[cell].any_digit() < 0.5
                && distance(hue(self.colours[cell]), hue(usual)) > 0.06
        };
        let last = self.side - 1;
        let mut covers = Vec::new();
        for (cell, quad) in cells
            .mesh
            .cells()
            .enumerate()
            .filter(|&(cell, _)| is_odd(cell))
        {
            let (row, column) = (cell / self.side, cell % self.side);
            let ways_out = [
                (row == 0, 0.0, -1.0),
                (row == last, 0.0, 1.0),
                (column == 0, -1.0, 0.0),
                (column == last, 1.0, 0.0),
            ];
            let hides_border = |(is_at_border, across, down): (bool, f32, f32)| {
                let mut points = (0..80)
                    .map(|step| step as f32 / 100.0)
                    .map(|far| quad.at(0.5 + far * across, 0.5 + far * down));
                let is_cover = |point| {
                    picture.pyramid.whole().shows(point)
                        && distance(picture.colour_at(point), self.colours[cell]) < 0.1
                };
                is_at_border && points.all(is_cover)
            };
            if ways_out.into_iter().any(hides_border) {
                covers.push(self.colours[cell]);
            }
        }
        let is_covered = |&cell: &usize| {
            is_odd(cell)
                && covers
                    .iter()
                    .any(|&cover| distance(cover, self.colours[cell]) < 0.1)
        };
        (0..self.colours.len()).filter(is_covered).collect()
    }

    /// The few cells of a screenshot that have another colour than the rest.
    pub(crate) fn highlighted(&self, cells: &Cells) -> Vec<usize> {
        let usual = median(self.colours.iter().copied());
        let is_shaded = |&cell: &usize| distance(self.colours[cell], usual) > SHADING;
        let shaded: Vec<usize> = (0..self.colours.len()).filter(is_shaded).collect();
        if cells.is_screenshot() && 2 * shaded.len() < self.colours.len() {
            shaded
        } else {
            Vec::new()
        }
    }

    /// In an app that shades its givens, the digits that are not shaded.
    pub(crate) fn unshaded_digits(&self, cells: &Cells) -> Vec<usize> {
        let has_digit = |&cell: &usize| cells.opinions[cell].any_digit() > 0.5;
        let (digits, empty): (Vec<_>, Vec<_>) = (0..self.colours.len()).partition(has_digit);
        let blank = median(empty.iter().map(|&cell| self.colours[cell]));
        let is_blank = |&cell: &usize| distance(self.colours[cell], blank) < SHADING;
        let (unshaded, shaded): (Vec<_>, Vec<_>) = digits.into_iter().partition(is_blank);
        // The chosen cell may have a colour too, and all copies of the chosen digit.
        let shaded_blanks = empty.iter().filter(|cell| !is_blank(cell)).count();
        if empty.len() > 2 && shaded_blanks <= 1 && shaded.len() > self.side {
            unshaded
        } else {
            Vec::new()
        }
    }
}

fn hue(colour: Colour) -> Colour {
    let total = colour.iter().sum::<f32>() + 0.1;
    colour.map(|part| part / total)
}

fn median(colours: impl Iterator<Item = Colour>) -> Colour {
    let colours: Vec<Colour> = colours.collect();
    array::from_fn(|channel| {
        quantile(
            &mut Vec::from_iter(colours.iter().map(|colour| colour[channel])),
            0.5,
        )
    })
}

fn distance(one: Colour, other: Colour) -> f32 {
    one.into_iter()
        .zip(other)
        .map(|(a, b)| (a - b).abs())
        .fold(0.0, f32::max)
}
