//! Where to guess: a cell with few candidates and many past dead ends, in a box that is still open.

use super::{Board, CROWDS, Vector, box_of};
use fearless_simd::{prelude::*, u16x8};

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

/// Byte pairs for a look-up in the eight places from cell 80: the cell's crowd, then a zero.
const CROWD_OF: Board = {
    let mut crowds = [0; 96];
    let mut cell = 0;
    while cell < 81 {
        crowds[cell] = (2 * (CROWDS - 80) + box_of(cell)) as u16 | 0x0f00;
        cell += 1;
    }
    crowds
};

/// All bits for the cells of a board, and none for its notes.
const IS_CELL: Board = {
    let mut cells = [0; 96];
    cells.split_at_mut(81).0.copy_from_slice(&[u16::MAX; 81]);
    cells
};

#[repr(align(64))]
struct Aligned<T>(T);

/// For each cell, all bits for itself and the cells that it sees.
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

/// Makes the cells that a dead end left empty better guesses.
#[inline(always)]
pub(super) fn note_dead_end<S: Simd>(simd: S, merits: &mut Board, board: &Board) {
    for at in parts::<S>() {
        let merit = part(simd, merits, at);
        let gain = part(simd, board, at).simd_eq(0).select(
            Vector::<S>::splat(simd, PER_CONFLICT),
            Vector::<S>::splat(simd, 0),
        );
        (merit + gain).store_slice(&mut merits[at..][..Vector::<S>::LEN]);
    }
}

/// The open cell with the best score.
#[inline(always)]
pub(super) fn choose<S: Simd>(simd: S, board: &Board, merits: &Board) -> usize {
    let crowds = Vector::<S>::block_splat(u16x8::from_slice(simd, &board[80..88]));
    let zero = Vector::<S>::splat(simd, 0);
    let mut best = zero;
    for at in parts::<S>() {
        let crowd = crowds.swizzle_dyn_within_blocks(part(simd, &CROWD_OF, at).to_bytes());
        let count = (part(simd, board, at) & part(simd, &IS_CELL, at)).count_ones();
        let score = part(simd, merits, at) + crowd * PER_OPEN_CELL_IN_BOX - count * PER_CANDIDATE;
        best = best.max(count.cast_signed().simd_gt(1).select(score, zero));
    }
    usize::from(best.reduce_max() & 127)
}

/// Keeps the lowest digit of `cell`, and gives `other` the board with its other digits instead.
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
    let gone_there = if clears_peers & (rest & rest.wrapping_sub(1) == 0) {
        rest
    } else {
        0
    };
    for at in parts::<S>() {
        let (cells, peers) = (part(simd, board, at), part(simd, &PEERS.0[cell], at));
        (cells & !(peers & gone)).store_slice(&mut board[at..][..Vector::<S>::LEN]);
        (cells & !(peers & gone_there)).store_slice(&mut other[at..][..Vector::<S>::LEN]);
    }
    board[cell] = digit;
    other[cell] = rest;
}
