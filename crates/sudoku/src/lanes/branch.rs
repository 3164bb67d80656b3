//! Chooses where to guess. The best cell has few candidates, has often been left empty by dead
//! ends, and lies in a box with many open cells.

use super::{Board, OPEN_PER_BOX, Vector, box_of};
use fearless_simd::prelude::*;
use fearless_simd::u16x8;

// These are the weights of a cell's score. The cell's number is kept in the low seven bits, so the
// maximum also names its cell, and an overflow can do no more than make a worse guess.
pub(super) const PER_OPEN_CELL_IN_BOX: u16 = 1 << 7;
pub(super) const PER_CONFLICT: u16 = 2 << 7;
pub(super) const PER_CANDIDATE: u16 = 8 << 7;

/// Each cell's base score at the start of a search. Dead ends add to it.
pub(super) const INITIAL_SCORES: Board = {
    let mut scores = [0; 96];
    let mut cell = 0;
    while cell < 96 {
        scores[cell] = 9 * PER_CANDIDATE + cell as u16;
        cell += 1;
    }
    scores
};

/// For each cell, the byte indexes that fetch its box's count of open cells from places 80 to 87 of
/// a board. The high byte fetches a zero.
const BOX_COUNT_INDEXES: Board = {
    let mut box_counts = [0; 96];
    let mut cell = 0;
    while cell < 81 {
        box_counts[cell] = (2 * (OPEN_PER_BOX - 80) + box_of(cell)) as u16 | 0x0f00;
        cell += 1;
    }
    box_counts
};

/// A mask that keeps the 81 cells of a board, and clears the counts stored after them.
const IS_CELL: Board = {
    let mut cells = [0; 96];
    cells.split_at_mut(81).0.copy_from_slice(&[u16::MAX; 81]);
    cells
};

#[repr(align(64))]
struct Aligned<T>(T);

/// For each cell, a mask that covers it and the cells that it sees.
static PEERS: Aligned<[Board; 81]> = {
    let mut peers = [[0; 96]; 81];
    let mut pair = 0;
    while pair < 81 * 81 {
        let (a, b) = (pair / 81, pair % 81);
        if a / 9 == b / 9 || a % 9 == b % 9 || box_of(a) == box_of(b) {
            peers[a][b] = u16::MAX;
        }
        pair += 1;
    }
    Aligned(peers)
};

#[inline(always)]
fn part<S: Simd>(simd: S, board: &Board, at: usize) -> Vector<S> {
    Vector::<S>::from_slice(simd, &board[at..][..Vector::<S>::LEN])
}

#[inline(always)]
fn parts<S: Simd>() -> impl Iterator<Item = usize> {
    (0..88usize.div_ceil(Vector::<S>::LEN)).map(|part| part * Vector::<S>::LEN)
}

/// Raises the scores of the cells that a dead end left without candidates.
#[inline(always)]
pub(super) fn note_dead_end<S: Simd>(simd: S, scores: &mut Board, board: &Board) {
    for at in parts::<S>() {
        let score = part(simd, scores, at);
        let gain = part(simd, board, at).simd_eq(0).select(
            Vector::<S>::splat(simd, PER_CONFLICT),
            Vector::<S>::splat(simd, 0),
        );
        (score + gain).store_slice(&mut scores[at..][..Vector::<S>::LEN]);
    }
}

/// Returns the open cell with the best score.
#[inline(always)]
pub(super) fn choose<S: Simd>(simd: S, board: &Board, scores: &Board) -> usize {
    let box_counts = Vector::<S>::block_splat(u16x8::from_slice(simd, &board[80..88]));
    let zero = Vector::<S>::splat(simd, 0);
    let mut best = zero;
    for at in parts::<S>() {
        let box_count =
            box_counts.swizzle_dyn_within_blocks(part(simd, &BOX_COUNT_INDEXES, at).to_bytes());
        let count = (part(simd, board, at) & part(simd, &IS_CELL, at)).count_ones();
        let score =
            part(simd, scores, at) + box_count * PER_OPEN_CELL_IN_BOX - count * PER_CANDIDATE;
        best = best.max(count.cast_signed().simd_gt(1).select(score, zero));
    }
    usize::from(best.reduce_max() & 127)
}

/// Guesses the lowest candidate of `cell` in `board`, and writes the alternative, with the cell's
/// other candidates, to `other`.
#[inline(always)]
pub(super) fn split<S: Simd>(
    simd: S,
    board: &mut Board,
    other: &mut Board,
    cell: usize,
    clears_peers: bool,
) {
    let rest = board[cell] & board[cell].wrapping_sub(1);
    let digit = board[cell] ^ rest;
    let gone = if clears_peers { digit } else { 0 };
    let gone_in_other = if clears_peers & (rest & rest.wrapping_sub(1) == 0) {
        rest
    } else {
        0
    };
    for at in parts::<S>() {
        let (cells, peers) = (part(simd, board, at), part(simd, &PEERS.0[cell], at));
        (cells & !(peers & gone)).store_slice(&mut board[at..][..Vector::<S>::LEN]);
        (cells & !(peers & gone_in_other)).store_slice(&mut other[at..][..Vector::<S>::LEN]);
    }
    board[cell] = digit;
    other[cell] = rest;
}
