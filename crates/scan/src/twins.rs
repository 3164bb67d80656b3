//! A neat hand can look printed, but a press prints each digit the same way every time.

use crate::cells::Cells;
use crate::mesh::places;
use crate::network::Opinion;
use crate::patches::{PATCH_SIDE, Patch, inner};

/// A digit whose kind is in less doubt than this is not compared, and may be compared with.
const PLAIN: f32 = 0.005;

/// The most samples by which two prints of a digit lie apart in their patches.
const SLACK: usize = 2;

/// The chance that each cell's digit is written, once it has been compared with its printed twins.
pub(crate) fn written_chances(cells: &Cells) -> Vec<f32> {
    let all = || cells.opinions.iter().zip(&cells.patches);
    let chance = |(opinion, patch): (&Opinion, &Patch)| {
        let digit = opinion.likeliest().0;
        let is_twin =
            |(other, _): &(&Opinion, &Patch)| other.written < PLAIN && other.contents[digit] > 0.9;
        if opinion.any_digit() < 0.5 || !(PLAIN..1.0 - PLAIN).contains(&opinion.written) {
            return opinion.written;
        }
        let differences = all()
            .filter(is_twin)
            .map(|(_, twin)| difference(patch, twin));
        // In photos, 19 of 20 prints differ by less than the first, and 19 of 20 written digits by more than the second.
        let odds = match differences.reduce(f32::min) {
            Some(..0.08) => 0.05,
            Some(0.2..) => 20.0,
            _ => 1.0,
        };
        odds * opinion.written / (odds * opinion.written + 1.0 - opinion.written)
    };
    all().map(chance).collect()
}

/// From 0 for the same ink, to 1 for none in common.
fn difference(one: &Patch, other: &Patch) -> f32 {
    let when_moved = |(down, across): (usize, usize)| {
        let (mut apart, mut whole) = (0.0, f32::MIN_POSITIVE);
        for (row, column, ink) in inner(one) {
            let other = other[(row + down - SLACK) * PATCH_SIDE + column + across - SLACK];
            apart += (ink - other) * (ink - other);
            whole += ink * ink + other * other;
        }
        apart / whole
    };
    places(2 * SLACK + 1).map(when_moved).fold(1.0, f32::min)
}
