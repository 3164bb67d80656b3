//! Moves between one vector per cell, for sweeping, and one board per lane, so that loading,
//! guessing and backtracking are plain copies.
//!
//! Each 128-bit block of a vector is transposed by itself, as eight boards by eight cells.

use super::{Board, Cells, Vector};
use fearless_simd::{prelude::*, u16x8, u16x16, u16x32};
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::{
    _mm256_unpackhi_epi16, _mm256_unpacklo_epi16, _mm512_unpackhi_epi16, _mm512_unpacklo_epi16,
};

/// There is one board for each lane of a vector.
#[inline(always)]
pub(super) fn to_cells<S: Simd>(simd: S, boards: &[Board], cells: &mut Cells<S>) {
    for (group, cells) in cells.as_chunks_mut::<8>().0.iter_mut().enumerate() {
        let mut rows = [Vector::<S>::splat(simd, 0); 8];
        for (first, row) in rows.iter_mut().enumerate() {
            *row = gather(simd, &boards[first..], 8 * group);
        }
        *cells = transpose(simd, rows);
    }
}

#[inline(always)]
fn gather<S: Simd>(simd: S, boards: &[Board], at: usize) -> Vector<S> {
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
fn pair<S: Simd>(simd: S, boards: &[Board], at: usize) -> u16x16<S> {
    u16x8::from_slice(simd, &boards[0][at..][..8])
        .combine(u16x8::from_slice(simd, &boards[8][at..][..8]))
}

#[inline(always)]
pub(super) fn to_boards<S: Simd>(simd: S, cells: &Cells<S>, boards: &mut [Board]) {
    for (group, cells) in cells.as_chunks::<8>().0.iter().enumerate() {
        for (first, row) in transpose(simd, *cells).iter().enumerate() {
            for (block, eight) in row.as_slice().as_chunks::<8>().0.iter().enumerate() {
                boards[8 * block + first][8 * group..][..8].copy_from_slice(eight);
            }
        }
    }
}

#[inline(always)]
fn transpose<S: Simd>(simd: S, rows: [Vector<S>; 8]) -> [Vector<S>; 8] {
    riffle(simd, riffle(simd, riffle(simd, rows)))
}

#[inline(always)]
fn riffle<S: Simd>(simd: S, rows: [Vector<S>; 8]) -> [Vector<S>; 8] {
    let mut out = rows;
    for i in 0..4 {
        [out[2 * i], out[2 * i + 1]] = interleave_blocks(simd, rows[i], rows[i + 4]);
    }
    out
}

/// Only x86 has vectors of several blocks. It does this in one instruction, which the compiler misses.
#[inline(always)]
fn interleave_blocks<S: Simd>(simd: S, a: Vector<S>, b: Vector<S>) -> [Vector<S>; 2] {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx512) = simd.level().as_avx512() {
        let [low, high] = unpack_512(avx512, a.as_slice(), b.as_slice());
        return [
            Vector::<S>::from_slice(simd, low.as_slice()),
            Vector::<S>::from_slice(simd, high.as_slice()),
        ];
    } else if let Some(avx2) = simd.level().as_avx2() {
        let [low, high] = unpack_256(avx2, a.as_slice(), b.as_slice());
        return [
            Vector::<S>::from_slice(simd, low.as_slice()),
            Vector::<S>::from_slice(simd, high.as_slice()),
        ];
    }
    [a.zip_low(b), a.zip_high(b)]
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn unpack_256(avx2: Avx2, a: &[u16], b: &[u16]) -> [u16x16<fearless_simd::Avx2>; 2] {
        let (a, b) = (
            u16x16::from_slice(avx2, a).into(),
            u16x16::from_slice(avx2, b).into(),
        );
        [
            _mm256_unpacklo_epi16(a, b).simd_into(avx2),
            _mm256_unpackhi_epi16(a, b).simd_into(avx2),
        ]
    }
);

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn unpack_512(avx512: Avx512, a: &[u16], b: &[u16]) -> [u16x32<fearless_simd::Avx512>; 2] {
        let (a, b) = (
            u16x32::from_slice(avx512, a).into(),
            u16x32::from_slice(avx512, b).into(),
        );
        [
            _mm512_unpacklo_epi16(a, b).simd_into(avx512),
            _mm512_unpackhi_epi16(a, b).simd_into(avx512),
        ]
    }
);
