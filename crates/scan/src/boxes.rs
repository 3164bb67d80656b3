//! Checks that a grid's thick lines draw the usual boxes.

use crate::find::Ruler;
use crate::mesh::Mesh;
use crate::point::quantile;
use hamle_sudoku::Size;

/// Whether thick lines are both missing around the boxes and present inside them. A frame around the
/// chosen cell of an app only adds some, and glare only takes some away.
pub(crate) fn are_irregular(mesh: &Mesh, size: Size, ruler: Ruler<'_>) -> bool {
    let boxes: Vec<usize> = size.cells().map(|cell| size.box_of(cell)).collect();
    let lines: Vec<(bool, f32)> = ruler
        .inner_lines(mesh)
        .map(|([one, other], stroke)| (boxes[one] != boxes[other], stroke.ink))
        .collect();
    let mut inks: Vec<f32> = lines.iter().map(|&(_, ink)| ink).collect();
    let thin = quantile(&mut inks, 0.3);
    let mut borders: Vec<f32> = lines
        .iter()
        .filter(|line| line.0)
        .map(|line| line.1)
        .collect();
    // An app's highlight can make some lines bolder than those of the boxes.
    let thick = match quantile(&mut borders, 0.5) {
        usual if usual > 1.5 * thin => usual,
        _ => quantile(&mut inks, 0.85),
    };
    let missing = lines
        .iter()
        .filter(|&&(is_border, ink)| is_border && ink < 0.75 * thin + 0.25 * thick);
    let extra = lines
        .iter()
        .filter(|&&(is_border, ink)| !is_border && ink > 0.25 * thin + 0.75 * thick);
    thick > 1.8 * thin && missing.count().min(extra.count()) >= size.side() / 2
}
