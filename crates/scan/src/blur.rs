//! Tells whether blur is why a picture cannot be read, so that the message can say so.

use crate::cells::Cells;
use crate::gray::Pyramid;
use crate::patches::{PATCH_SIDE, inner};
use crate::point::quantile;

/// Whether a grid's digits are soft: in a sharp patch, most of a stroke's ink comes within two samples.
pub(crate) fn blurs_digits(cells: &Cells) -> bool {
    let steepest = cells.patches.iter().map(|patch| {
        let steps = inner(patch).flat_map(|(row, column, ink)| {
            let index = row * PATCH_SIDE + column;
            [index + 2, index + 2 * PATCH_SIDE].map(|next| (patch[next] - ink).abs())
        });
        quantile(&mut steps.collect::<Vec<_>>(), 0.99)
    });
    // Even the sparest puzzle has a digit in a fifth of its cells.
    quantile(&mut steepest.collect::<Vec<_>>(), 0.88) < 0.75
}

/// Whether a picture has light and dark parts, but no sharp edge between them.
pub(crate) fn blurs_everything(pyramid: &Pyramid) -> bool {
    let whole = pyramid.whole();
    let gray = pyramid.showing(whole.width.max(whole.height) as f32, 300.0);
    let mut shades: Vec<f32> = gray.pixels.iter().copied().map(f32::from).collect();
    let contrast = quantile(&mut shades, 0.99) - quantile(&mut shades, 0.01);
    let steps = gray
        .rows()
        .flat_map(|row| row.array_windows().map(|&[a, b]| f32::from(a.abs_diff(b))));
    let steepest = quantile(&mut steps.collect::<Vec<_>>(), 0.997);
    // Light that only fades from one side to the other shows nothing that could be blurred.
    let bumps = gray.rows().flat_map(|row| {
        row.array_windows::<41>().map(|near| {
            (f32::from(near[20]) - (f32::from(near[0]) + f32::from(near[40])) / 2.0).abs()
        })
    });
    let has_shapes = quantile(&mut bumps.collect::<Vec<_>>(), 0.99) > 4.0;
    has_shapes && contrast > 20.0 && steepest < 0.11 * contrast
}
