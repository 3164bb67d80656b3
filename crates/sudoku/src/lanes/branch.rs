//! Where to guess: a cell with few candidates and many past dead ends, in a box that is still open.

use super::Board;
use fearless_simd::{prelude::*, u8x16, u8x32, u16x16};

// A score keeps its cell number in the low seven bits, so overflow is harmless.
pub(super) const PER_OPEN_CELL_IN_BOX: u16 = 1 << 7;
pub(super) const PER_CONFLICT: u16 = 2 << 7;
pub(super) const PER_CANDIDATE: u16 = 8 << 7;

/// The part of each cell's score that a search carries along, as it is at the start.
pub(super) const FRESH_MERITS: Board = {
    let mut merits = [0; 96];
    let mut cell = 0;
    while cell < 96 {
        merits[cell] = 9 * PER_CANDIDATE + cell as u16;
        cell += 1;
    }
    merits
};

/// Byte pairs for a table look-up: the cell's box, then the index of a zero.
const BOX_OF: Board = {
    let mut boxes = [0; 96];
    let mut cell = 0;
    while cell < 96 {
        boxes[cell] = (cell / 27 * 3 + cell % 9 / 3) as u16 | 0x0f00;
        cell += 1;
    }
    boxes
};

/// Makes the cells that a dead end left empty better guesses.
#[inline(always)]
pub(super) fn note_dead_end(merits: &mut Board, board: &Board) {
    for (merit, &cell) in merits.iter_mut().zip(board) {
        *merit = merit.wrapping_add(if cell == 0 { PER_CONFLICT } else { 0 });
    }
}

/// The open cell with the best score.
#[inline(always)]
pub(super) fn choose<S: Simd>(
    simd: S,
    board: &Board,
    merits: &Board,
    open_in_box: [u8; 16],
) -> usize {
    let open_in_box = u8x32::block_splat(u8x16::simd_from(simd, open_in_box));
    let inputs = [board, merits, &BOX_OF];
    let mut best = u16x16::splat(simd, 0);
    for at in (0..96).step_by(16) {
        let [cells, merit, box_of] = three!(i => u16x16::from_slice(simd, &inputs[i][at..][..16]));
        let crowd: u16x16<S> = open_in_box
            .swizzle_dyn_within_blocks(box_of.to_bytes())
            .bitcast();
        let count = cells.count_ones();
        let score = merit + crowd * PER_OPEN_CELL_IN_BOX - count * PER_CANDIDATE;
        best = (count >> 1).simd_eq(0).select(best, best.max(score));
    }
    usize::from(best.reduce_max() & 127)
}
