//! Moves between one vector per cell, for sweeping, and one board per lane, so that loading,
//! guessing and backtracking are plain copies.

use super::{Board, Cells, LANES};
use fearless_simd::{prelude::*, u16x8, u16x16};
use std::array::from_fn;

#[inline(always)]
pub(super) fn to_cells<S: Simd>(simd: S, boards: &[Board; LANES], cells: &mut Cells<S>) {
    for (group, cells) in cells.as_chunks_mut().0.iter_mut().enumerate() {
        *cells = transpose(simd, from_fn(|lane| &boards[lane][..]), 8 * group);
    }
    for (lane, board) in boards.iter().enumerate() {
        cells[80][lane] = board[80];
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
    for _ in 0..3 {
        let before = out;
        // Interleaves within each half; written by element, each pair compiles to two unpacks.
        for i in 0..4 {
            for to in 0..16 {
                let (source, from) = (&before[i + to % 2 * 4], to / 8 * 8 + to % 8 / 2);
                (out[2 * i][to], out[2 * i + 1][to]) = (source[from], source[from + 4]);
            }
        }
    }
    out
}
