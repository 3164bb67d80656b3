//! Moves between one vector per cell, for sweeping, and one board per lane, so that loading,
//! guessing and backtracking are plain copies.
//!
//! Each 128-bit block of a vector is transposed by itself, as eight boards by eight cells.

use super::instructions::interleave_blocks;
use super::shape::Shape;
use super::{Board, Cells, Vector};
use fearless_simd::prelude::*;
use fearless_simd::{u16x8, u16x16};

/// Transposes `boards`, which has one board for each lane of a vector, into `cells`.
#[inline(always)]
pub(super) fn to_cells<S: Simd, const N: usize>(
    simd: S,
    boards: &[Board<N>],
    cells: &mut Cells<S, N>,
) {
    let cells = &mut cells[..Shape::<N>::USED];
    for (group, cells) in cells.as_chunks_mut::<8>().0.iter_mut().enumerate() {
        let mut rows = [Vector::<S>::splat(simd, 0); 8];
        for (first, row) in rows.iter_mut().enumerate() {
            *row = gather(simd, &boards[first..], 8 * group);
        }
        *cells = transpose::<S>(rows);
    }
}

#[inline(always)]
fn gather<S: Simd, const N: usize>(simd: S, boards: &[Board<N>], at: usize) -> Vector<S> {
    let first = u16x8::from_slice(simd, &boards[0][at..][..8]);
    match Vector::<S>::LEN {
        8 => Vector::<S>::block_splat(first),
        16 => Vector::<S>::from_slice(simd, pair(simd, boards, at).as_slice()),
        _ => Vector::<S>::from_slice(
            simd,
            pair(simd, boards, at)
                .combine(pair(simd, &boards[16..], at))
                .as_slice(),
        ),
    }
}

#[inline(always)]
fn pair<S: Simd, const N: usize>(simd: S, boards: &[Board<N>], at: usize) -> u16x16<S> {
    u16x8::from_slice(simd, &boards[0][at..][..8])
        .combine(u16x8::from_slice(simd, &boards[8][at..][..8]))
}

#[inline(always)]
pub(super) fn to_boards<S: Simd, const N: usize>(cells: &Cells<S, N>, boards: &mut [Board<N>]) {
    let cells = &cells[..Shape::<N>::USED];
    for (group, cells) in cells.as_chunks::<8>().0.iter().enumerate() {
        for (first, row) in transpose::<S>(*cells).iter().enumerate() {
            for (block, eight) in row.as_slice().as_chunks::<8>().0.iter().enumerate() {
                boards[8 * block + first][8 * group..][..8].copy_from_slice(eight);
            }
        }
    }
}

#[inline(always)]
fn transpose<S: Simd>(rows: [Vector<S>; 8]) -> [Vector<S>; 8] {
    riffle::<S>(riffle::<S>(riffle::<S>(rows)))
}

#[inline(always)]
fn riffle<S: Simd>(rows: [Vector<S>; 8]) -> [Vector<S>; 8] {
    let mut out = rows;
    for i in 0..4 {
        [out[2 * i], out[2 * i + 1]] = interleave_blocks::<S>(rows[i], rows[i + 4]);
    }
    out
}
