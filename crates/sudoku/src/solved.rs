//! Checks a 9×9's solution in vector code. Data sets store one with each puzzle, so this runs as
//! often as the solver does.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16};

/// A bit for each digit but 9. If every unit has the other eight, each has one cell left, and nine
/// nines must fill those.
const BITS: [u8; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];

/// `zero` is what `cells` would have for the digit 0, so that a text is checked where it stands.
#[inline]
pub(crate) fn is_solution(cells: &[u8; 81], zero: u8, givens: &[u8; 81]) -> bool {
    dispatch!(Level::new(), simd => has_whole_units(simd, cells, zero) && fits(cells, zero, givens))
}

/// Whether every row, column and box has the digits 1 to 8.
#[inline(always)]
fn has_whole_units<S: Simd>(simd: S, cells: &[u8; 81], zero: u8) -> bool {
    let bits = u8x16::from_slice(simd, &BITS);
    let none = u8x16::splat(simd, 0);
    let (mut rows, mut boxes, mut columns) = (!none, !none, none);
    for band in 0..3 {
        let mut in_band = none;
        for start in [0, 9, 18].map(|offset| 27 * band + offset) {
            let row = match cells.get(start..start + 16) {
                Some(row) => u8x16::from_slice(simd, row),
                None => u8x16::from_slice(simd, &cells[65..]).slide::<7>(none),
            };
            let row = simd.swizzle_dyn_within_blocks_u8x16(bits, (row - zero).min(15));
            let threes = row | row.slide::<1>(none) | row.slide::<2>(none);
            rows &= threes | threes.slide::<3>(none) | threes.slide::<6>(none);
            columns |= row;
            in_band |= threes;
        }
        boxes &= in_band;
    }
    // Only these lanes stand for whole units.
    let has_all =
        |units: u8x16<S>, lanes: u64| units.simd_eq(u8::MAX).to_bitmask() & lanes == lanes;
    has_all(rows, 0b1) & has_all(boxes, 0b100_1001) & has_all(columns, 0b1_1111_1111)
}

/// Whether the cells have nine nines and every given. No early exit keeps it from being vector code.
#[inline(always)]
fn fits(cells: &[u8; 81], zero: u8, givens: &[u8; 81]) -> bool {
    let (mut nines, mut changed) = (0u8, 0);
    for (cell, &given) in cells.iter().zip(givens) {
        let digit = cell.wrapping_sub(zero);
        nines += u8::from(digit == 9);
        changed |= given.min(given ^ digit);
    }
    nines == 9 && changed == 0
}
