//! Checks that a grid's thick lines draw the usual boxes.

use crate::find::Ruler;
use crate::mesh::Mesh;
use crate::point::quantile;
use hamle_sudoku::Size;

/// Whether thick lines are both missing around the boxes and present inside them, or many are inside.
/// A frame around the chosen cell of an app only adds a few, and glare only takes some away.
/// The lines of `highlighted` cells are left out, since their colour changes how bold they look.
pub(crate) fn are_irregular(
    mesh: &Mesh,
    size: Size,
    ruler: Ruler<'_>,
    highlighted: &[usize],
) -> bool {
    let boxes: Vec<usize> = size.cells().map(|cell| size.box_of(cell)).collect();
    let lines: Vec<(bool, f32)> = ruler
        .inner_lines(mesh)
        .filter(|(cells, _)| !cells.iter().any(|cell| highlighted.contains(cell)))
        .map(|([one, other], stroke)| (boxes[one] != boxes[other], stroke.ink))
        .collect();
    let mut inks: Vec<f32> = lines.iter().map(|&(_, ink)| ink).collect();
    let (thin, thick) = (quantile(&mut inks, 0.15), quantile(&mut inks, 0.9));
    let missing = lines
        .iter()
        .filter(|&&(is_border, ink)| is_border && ink < 0.68 * thick);
    let extra = lines
        .iter()
        .filter(|&&(is_border, ink)| !is_border && ink > 0.75 * thick);
    let (missing, extra) = (missing.count(), extra.count());
    thick > 1.8 * thin && (missing.min(extra) >= size.side() / 2 || extra > size.side())
}
