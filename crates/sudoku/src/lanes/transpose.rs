//! Moves between one vector per cell, for sweeping, and one board per lane, so that loading,
//! guessing and backtracking are plain copies.

use super::{Board, Cells, LANES};
use fearless_simd::{prelude::*, u16x8, u16x16};
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::{__m256i, _mm256_unpackhi_epi16, _mm256_unpacklo_epi16};
use std::array::from_fn;

#[inline(always)]
pub(super) fn to_cells<S: Simd>(simd: S, boards: &[Board; LANES], cells: &mut Cells<S>) {
    // This goes first, since reading a vector just after writing it in pieces stalls.
    for (lane, board) in boards.iter().enumerate() {
        cells[80][lane] = board[80];
    }
    for (group, cells) in cells.as_chunks_mut().0.iter_mut().enumerate() {
        *cells = transpose(simd, from_fn(|lane| &boards[lane][..]), 8 * group);
    }
}

#[inline(always)]
pub(super) fn to_boards<S: Simd>(simd: S, cells: &Cells<S>, boards: &mut [Board; LANES]) {
    for (group, cells) in cells.as_chunks::<16>().0.iter().enumerate() {
        for half in [0, 8] {
            let rows = transpose(simd, from_fn(|cell| cells[cell].as_slice()), half);
            for (row, board) in rows.iter().zip(&mut boards[half..]) {
                row.store_slice(&mut board[16 * group..][..16]);
            }
        }
    }
    for (lane, board) in boards.iter_mut().enumerate() {
        board[80] = cells[80][lane];
    }
}

/// Turns sixteen rows of eight, starting at column `at`, into eight rows of sixteen.
#[inline(always)]
fn transpose<S: Simd>(simd: S, rows: [&[u16]; 16], at: usize) -> [u16x16<S>; 8] {
    let mut out = [u16x16::splat(simd, 0); 8];
    for i in 0..8 {
        let low = u16x8::from_slice(simd, &rows[i][at..][..8]);
        out[i] = low.combine(u16x8::from_slice(simd, &rows[i + 8][at..][..8]));
    }
    riffle(riffle(riffle(out)))
}

#[inline(always)]
fn riffle<S: Simd>(rows: [u16x16<S>; 8]) -> [u16x16<S>; 8] {
    let mut out = rows;
    for i in 0..4 {
        let [low, high] = interleave_halves(rows[i], rows[i + 4]);
        out[2 * i] = low;
        out[2 * i + 1] = high;
    }
    out
}

/// Interleaves within each half. AVX2 does that in one instruction, which the compiler misses.
#[inline(always)]
fn interleave_halves<S: Simd>(a: u16x16<S>, b: u16x16<S>) -> [u16x16<S>; 2] {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = a.simd.level().as_avx2() {
        let [low, high] = unpack(avx2, a.into(), b.into());
        return [low.simd_into(a.simd), high.simd_into(a.simd)];
    }
    let a = a.split();
    let b = b.split();
    [
        a.0.zip_low(b.0).combine(a.1.zip_low(b.1)),
        a.0.zip_high(b.0).combine(a.1.zip_high(b.1)),
    ]
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn unpack(avx2: Avx2, a: __m256i, b: __m256i) -> [__m256i; 2] {
        [_mm256_unpacklo_epi16(a, b), _mm256_unpackhi_epi16(a, b)]
    }
);
