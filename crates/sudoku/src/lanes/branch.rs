//! Chooses where to guess. The best cell has few candidates, has often been left empty by dead
//! ends, and lies in a box with many open cells.

use super::shape::Shape;
use super::{Board, Vector};
use fearless_simd::prelude::*;
use fearless_simd::u16x8;

#[repr(align(64))]
struct Aligned<T>(T);

impl<const N: usize> Shape<N> {
    /// A score keeps its cell's number in these bits, so the maximum also names its cell, and an
    /// overflow can do no more than make a worse guess.
    const CELL_BITS: u16 = if Self::CELLS <= 128 { 127 } else { 255 };
    pub(super) const PER_OPEN_CELL_IN_BOX: u16 = Self::CELL_BITS + 1;
    pub(super) const PER_CONFLICT: u16 = 2 * Self::PER_OPEN_CELL_IN_BOX;
    pub(super) const PER_CANDIDATE: u16 = 8 * Self::PER_OPEN_CELL_IN_BOX;

    /// Each cell's base score at the start of a search. Dead ends add to it.
    pub(super) const INITIAL_SCORES: Board<N> = {
        let mut scores = [0; N];
        let mut cell = 0;
        while cell < Self::CELLS {
            scores[cell] = Self::SIDE as u16 * Self::PER_CANDIDATE + cell as u16;
            cell += 1;
        }
        scores
    };

    /// The first of the eight places that hold the boxes' counts of open cells.
    const COUNTS_BLOCK: usize = Self::OPEN_PER_BOX / 8 * 8;

    /// For each cell, the byte indexes that fetch its box's count from that block. The high byte
    /// fetches a zero; in a 16×16 it does not, but weighing the count shifts that byte out.
    const BOX_COUNT_INDEXES: Board<N> = {
        let mut indexes = [0; N];
        let mut cell = 0;
        while cell < Self::CELLS {
            let first = 2 * (Self::OPEN_PER_BOX - Self::COUNTS_BLOCK);
            indexes[cell] = (first + Self::box_of(cell)) as u16 | 0x0f00;
            cell += 1;
        }
        indexes
    };

    /// A mask that keeps the cells of a board, and clears the counts stored after them.
    const IS_CELL: Board<N> = {
        let mut cells = [0; N];
        let mut cell = 0;
        while cell < Self::CELLS {
            cells[cell] = u16::MAX;
            cell += 1;
        }
        cells
    };

    /// For each cell, a mask that covers it and the cells that it sees.
    const PEERS: &Aligned<[Board<N>; N]> = &{
        let mut peers = [[0; N]; N];
        let mut pair = 0;
        while pair < Self::CELLS * Self::CELLS {
            let (a, b) = (pair / Self::CELLS, pair % Self::CELLS);
            let share_line = a / Self::SIDE == b / Self::SIDE || a % Self::SIDE == b % Self::SIDE;
            if share_line || Self::box_of(a) == Self::box_of(b) {
                peers[a][b] = u16::MAX;
            }
            pair += 1;
        }
        Aligned(peers)
    };
}

#[inline(always)]
pub(crate) fn part<S: Simd, const N: usize>(simd: S, board: &Board<N>, at: usize) -> Vector<S> {
    Vector::<S>::from_slice(simd, &board[at..][..Vector::<S>::LEN])
}

#[inline(always)]
fn parts<S: Simd, const N: usize>() -> impl Iterator<Item = usize> {
    (0..Shape::<N>::USED.div_ceil(Vector::<S>::LEN)).map(|part| part * Vector::<S>::LEN)
}

/// Raises the scores of the cells that a dead end left without candidates.
#[inline(always)]
pub(super) fn note_dead_end<S: Simd, const N: usize>(
    simd: S,
    scores: &mut Board<N>,
    board: &Board<N>,
) {
    for at in parts::<S, N>() {
        let score = part(simd, scores, at);
        let gain = part(simd, board, at).simd_eq(0).select(
            Vector::<S>::splat(simd, Shape::<N>::PER_CONFLICT),
            Vector::<S>::splat(simd, 0),
        );
        (score + gain).store_slice(&mut scores[at..][..Vector::<S>::LEN]);
    }
}

/// Returns the best cell for a guess under the classic rules.
#[inline(always)]
pub(super) fn choose<S: Simd, const N: usize>(
    simd: S,
    board: &Board<N>,
    scores: &Board<N>,
) -> usize {
    let box_counts = Vector::<S>::block_splat(u16x8::from_slice(
        simd,
        &board[Shape::<N>::COUNTS_BLOCK..][..8],
    ));
    best_open_cell(
        simd,
        board,
        #[inline(always)]
        |at, count| {
            let indexes = part(simd, &Shape::<N>::BOX_COUNT_INDEXES, at).to_bytes();
            let box_count = box_counts.swizzle_dyn_within_blocks(indexes);
            part(simd, scores, at) + box_count * Shape::<N>::PER_OPEN_CELL_IN_BOX
                - count * Shape::<N>::PER_CANDIDATE
        },
    )
}

/// Returns the open cell with the highest score. `score` gets the place of a vector of cells, and
/// their numbers of candidates.
#[inline(always)]
pub(crate) fn best_open_cell<S: Simd, const N: usize>(
    simd: S,
    board: &Board<N>,
    score: impl Fn(usize, Vector<S>) -> Vector<S>,
) -> usize {
    let zero = Vector::<S>::splat(simd, 0);
    let mut best = zero;
    for at in parts::<S, N>() {
        let count = (part(simd, board, at) & part(simd, &Shape::<N>::IS_CELL, at)).count_ones();
        best = best.max(
            count
                .cast_signed()
                .simd_gt(1)
                .select(score(at, count), zero),
        );
    }
    usize::from(best.reduce_max() & Shape::<N>::CELL_BITS)
}

/// Guesses the lowest candidate of `cell` in `board`, and writes the alternative, with the cell's
/// other candidates, to `other`.
#[inline(always)]
pub(super) fn split<S: Simd, const N: usize>(
    simd: S,
    board: &mut Board<N>,
    other: &mut Board<N>,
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
    for at in parts::<S, N>() {
        let (cells, peers) = (
            part(simd, board, at),
            part(simd, &Shape::<N>::PEERS.0[cell], at),
        );
        (cells & !(peers & gone)).store_slice(&mut board[at..][..Vector::<S>::LEN]);
        (cells & !(peers & gone_in_other)).store_slice(&mut other[at..][..Vector::<S>::LEN]);
    }
    board[cell] = digit;
    other[cell] = rest;
}
