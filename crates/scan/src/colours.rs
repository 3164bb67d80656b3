//! An app prints the player's digits too, and only their colour tells them from the givens.

use crate::cells::Cells;
use crate::paper::Paper;
use crate::patches::{Patch, inner, inner_quantiles, share};
use crate::picture::Picture;
use crate::point::{Point, Quad, quantile};
use hamle_sudoku::Size;

/// The least difference between the colours of givens and entries, where 1 is from black to white.
const LEAST_GAP: f32 = 0.1;

/// Lightness can be trusted only in a screenshot whose cells are this many pixels wide. In smaller
/// ones a thin stroke never shows its whole colour, and in a photo the light varies.
const LEAST_PITCH_FOR_LIGHTNESS: f32 = 36.0;

/// The cells with printed digits, by their colours.
#[derive(Default)]
pub(crate) struct Colours {
    /// Whether the digits have more than one colour.
    pub(crate) has_several: bool,
    /// Their ink is the plainest, as that of givens usually is.
    pub(crate) plain: Vec<usize>,
    /// Their ink stands apart from the plainest.
    pub(crate) apart: Vec<usize>,
    /// Their own colour is hidden: they are light on dark among digits that are not, or the reverse, or
    /// they are painted as a clash.
    pub(crate) highlighted: Vec<usize>,
}

pub(crate) fn compare(picture: &Picture, cells: &Cells, paper: &Paper) -> Colours {
    let quads: Vec<Quad> = cells.mesh.cells().collect();
    let is_printed = |&cell: &usize| {
        cells.opinions[cell].any_digit() > 0.5 && cells.opinions[cell].written < 0.5
    };
    let weight = if cells.is_screenshot() && cells.mesh.pitch() >= LEAST_PITCH_FOR_LIGHTNESS {
        0.6
    } else {
        0.0
    };
    let mut inks = Vec::new();
    let mut highlighted = Vec::new();
    for cell in (0..quads.len()).filter(is_printed) {
        match ink_of(picture, quads[cell], &cells.patches[cell]) {
            Some(ink) => inks.push((cell, ink)),
            None => highlighted.push(cell),
        }
    }
    // Givens are the greyest digits, and of those the strongest.
    let plainness = |ink: &Ink| weight * ink.strength - ink.hue.length();
    inks.sort_by(|a, b| plainness(&b.1).total_cmp(&plainness(&a.1)));
    let Some(&(_, given)) = inks.get(cells.mesh.side() / 2) else {
        return Colours::default();
    };
    let distance =
        |ink: Ink| (ink.hue - given.hue).length() + weight * (ink.strength - given.strength).abs();
    inks.sort_by(|a, b| distance(a.1).total_cmp(&distance(b.1)));
    let is_gap = |&[(_, near), (_, far)]: &[(usize, Ink); 2]| {
        distance(far) - distance(near) > LEAST_GAP.max(distance(near))
    };
    let givens = inks
        .array_windows()
        .position(is_gap)
        .map_or(inks.len(), |last| last + 1);
    let mut coloured: Vec<usize> = inks[givens..].iter().map(|&(cell, _)| cell).collect();
    if coloured.is_empty() && cells.is_screenshot() {
        coloured = paper.unshaded_digits(cells);
    }
    let is_in_clash = |&cell: &usize| coloured.iter().any(|&other| clash(cells, cell, other));
    let (clashing, apart): (Vec<_>, _) = coloured.iter().copied().partition(is_in_clash);
    highlighted.extend(clashing);
    Colours {
        has_several: !coloured.is_empty(),
        plain: inks
            .iter()
            .map(|&(cell, _)| cell)
            .filter(|cell| !coloured.contains(cell))
            .collect(),
        apart,
        highlighted,
    }
}

/// Whether two cells see each other and hold the same digit.
fn clash(cells: &Cells, one: usize, other: usize) -> bool {
    let side = cells.mesh.side();
    let box_of =
        |index| Size::with_side(side).and_then(|size| Some(size.box_of(size.cells().nth(index)?)));
    let digit = |index: usize| cells.opinions[index].likeliest().0;
    let shares_unit =
        || one / side == other / side || one % side == other % side || box_of(one) == box_of(other);
    one != other && digit(one) == digit(other) && shares_unit()
}

/// The colour of a digit's strokes.
#[derive(Clone, Copy)]
struct Ink {
    /// How much redder than green it is, and how much bluer than yellow.
    hue: Point,
    /// How far its lightness lies from the middle, away from that of the paper.
    strength: f32,
}

/// Gives nothing for a highlighted digit.
fn ink_of(picture: &Picture, cell: Quad, patch: &Patch) -> Option<Ink> {
    let [faintest, core] = inner_quantiles(patch, [0.03, 0.95]);
    if -faintest > core {
        return None;
    }
    let colours = |is_wanted: &dyn Fn(f32) -> bool| -> Vec<[f32; 3]> {
        let samples = inner(patch).filter(|&(.., ink)| is_wanted(ink));
        let points = samples
            .map(|(row, column, _)| cell.at(share(column as f32 + 0.5), share(row as f32 + 0.5)));
        points.map(|point| picture.colour_at(point)).collect()
    };
    let middle = |colours: &[[f32; 3]], measure: fn([f32; 3]) -> f32| {
        quantile(
            &mut colours.iter().copied().map(measure).collect::<Vec<_>>(),
            0.5,
        )
    };
    let lightness = |[red, green, blue]: [f32; 3]| (red + green + blue) / 3.0;
    let (strokes, paper) = (
        colours(&|ink| ink >= core),
        colours(&|ink| ink < 0.2 * core),
    );
    let away = (middle(&strokes, lightness) - middle(&paper, lightness)).signum();
    Some(Ink {
        hue: Point::new(
            middle(&strokes, |[red, green, _]| red - green),
            middle(&strokes, |[red, green, blue]| blue - (red + green) / 2.0),
        ),
        strength: away * (middle(&strokes, lightness) - 0.5),
    })
}
