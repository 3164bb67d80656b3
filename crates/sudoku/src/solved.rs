//! Checks a 9×9's solution in vector code. Data sets store one with each puzzle, so this runs as
//! often as the solver does.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16};

/// A bit for each digit but 9. If every unit has the other eight, the sum of the grid shows whether
/// the cells that remain hold nines.
const BITS: [u8; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];
const SUM: u16 = 9 * 45;

/// Both grids are padded with zeros, so that a whole vector can be read from the last row.
pub(crate) fn is_solution(digits: &[u8; 88], givens: &[u8; 88]) -> bool {
    dispatch!(Level::new(), simd => check(simd, digits, givens))
}

#[inline(always)]
fn check<S: Simd>(simd: S, digits: &[u8; 88], givens: &[u8; 88]) -> bool {
    let bits = u8x16::from_slice(simd, &BITS);
    let zero = u8x16::splat(simd, 0);
    let (mut columns, mut changed) = (zero, zero);
    let (mut rows, mut boxes) = (!zero, !zero);
    for band in 0..3 {
        let mut in_band = zero;
        for start in [0, 9, 18].map(|offset| 27 * band + offset) {
            let row = u8x16::from_slice(simd, &digits[start..start + 16]);
            let given = u8x16::from_slice(simd, &givens[start..start + 16]);
            changed |= given.min(given ^ row);
            let row = simd.swizzle_dyn_within_blocks_u8x16(bits, row);
            let threes = row | row.slide::<1>(zero) | row.slide::<2>(zero);
            rows &= threes | threes.slide::<3>(zero) | threes.slide::<6>(zero);
            columns |= row;
            in_band |= threes;
        }
        boxes &= in_band;
    }
    // Only these lanes stand for whole units.
    let units = [rows[0], boxes[0], boxes[3], boxes[6], columns[8]];
    units == [u8::MAX; 5]
        && columns.as_slice()[..8] == [u8::MAX; 8]
        && changed.as_slice() == [0; 16]
        && digits.iter().copied().map(u16::from).sum::<u16>() == SUM
}
