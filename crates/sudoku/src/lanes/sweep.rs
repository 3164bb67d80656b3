//! One round of deduction in all lanes, and what it leaves.

use super::{ALL_DIGITS, Cells, LaneSet};
use fearless_simd::{prelude::*, u16x16};
use std::hint::black_box;

/// The state of the lanes after a sweep.
pub(super) struct Survey<S: Simd> {
    /// The number of cells with several candidates.
    pub(super) open: u16x16<S>,
    pub(super) open_in_box: [u16x16<S>; 9],
    pub(super) solved: LaneSet,
    /// Lanes that are solved or have met a contradiction.
    pub(super) ended: LaneSet,
}

/// Propagates through the three bands, then the three stacks; alternating needs more sweeps.
#[inline(always)]
pub(super) fn sweep<S: Simd>(simd: S, cells: &mut Cells<S>, live: LaneSet) -> Survey<S> {
    let zero = u16x16::splat(simd, 0);
    let mut placeable = !zero;
    for band in 0..3 {
        placeable &= propagate::<S, 9, 1>(&mut cells[27 * band..]);
    }
    for stack in 0..3 {
        placeable &= propagate::<S, 1, 9>(&mut cells[3 * stack..]);
    }
    let mut smallest = !zero;
    let mut open = zero;
    let mut open_in_box = [zero + 9; 9];
    for (square, count) in open_in_box.iter_mut().enumerate() {
        for offset in [0, 1, 2, 9, 10, 11, 18, 19, 20] {
            let cell = cells[square / 3 * 27 + square % 3 * 3 + offset];
            smallest = smallest.min(cell);
            *count += (cell & (cell - 1)).simd_eq(0).select(!zero, zero);
        }
        open += *count;
    }
    let full = open.simd_eq(0).to_bitmask() & live;
    let failed = (smallest.simd_eq(0) | placeable.simd_ne(ALL_DIGITS)).to_bitmask() & live;
    let solved = if full & !failed == 0 {
        0
    } else {
        full & !failed & complete(simd, cells)
    };
    Survey {
        open,
        open_in_box,
        solved,
        ended: failed | full,
    }
}

/// Propagates in one band (steps 9, 1) or stack (steps 1, 9), seen as 3 lines by 3 boxes of
/// three-cell triads. Returns the digits that can still be placed in it.
#[inline(always)]
fn propagate<S: Simd, const LINE: usize, const STEP: usize>(cells: &mut [u16x16<S>]) -> u16x16<S> {
    // Slicing once to a constant length drops the bounds checks.
    let cells = &mut cells[..=2 * LINE + 8 * STEP];
    // Opaque constants stay in registers; known ones are rebuilt before every use.
    let [zero, one] = black_box([
        u16x16::splat(cells[0].simd, 0),
        u16x16::splat(cells[0].simd, 1),
    ]);
    // A triad offers its candidates, less the digits solved elsewhere on its line.
    let offers = three!(line => {
        let triads = three!(k => three!(j => cells[line * LINE + (3 * k + j) * STEP]));
        let singles = three!(k => three!(j => only_if_single(triads[k][j], one)));
        let solved = three!(k => singles[k][0] | singles[k][1] | singles[k][2]);
        let any = three!(k => triads[k][0] | triads[k][1] | triads[k][2]);
        three!(k => any[k] & !(solved[(k + 1) % 3] | solved[(k + 2) % 3]))
    });
    // A digit takes one triad per line and per box: one of six permutations.
    let even = three!(k => offers[0][k] & offers[1][(k + 1) % 3] & offers[2][(k + 2) % 3]);
    let odd = three!(k => offers[0][k] & offers[1][(k + 2) % 3] & offers[2][(k + 1) % 3]);
    // Without this barrier the 27 cells are spilled instead of being read again.
    black_box(&mut *cells);
    three!(line => {
        let may = three!(k => even[(k + 3 - line) % 3] | odd[(k + line) % 3]);
        three!(k => {
            let must = may[k] & !(may[(k + 1) % 3] | may[(k + 2) % 3]);
            // Three required digits fill a triad.
            let rest = must & (must - one);
            let allowed = (rest & (rest - one)).simd_eq(zero).select(may[k], must);
            let triad = three!(j => cells[line * LINE + (3 * k + j) * STEP]);
            let not_first = must & !triad[0];
            let not_second = must & !triad[1];
            let hidden = [not_second & !triad[2], not_first & !triad[2], not_first & !triad[1]];
            three!(j => {
                let kept = hidden[j].simd_eq(zero).select(triad[j] & allowed, hidden[j]);
                cells[line * LINE + (3 * k + j) * STEP] = kept;
            })
        })
    });
    even[0] | even[1] | even[2] | odd[0] | odd[1] | odd[2]
}

/// Keeps the cells that have one candidate, and clears the others.
#[inline(always)]
pub(super) fn only_if_single<S: Simd>(cells: u16x16<S>, one: u16x16<S>) -> u16x16<S> {
    // This is twice the lowest bit less the cell, which is negative if there is another bit.
    let below = cells - one;
    (cells ^ below).saturating_sub(below)
}

/// The lanes that have every digit in every row, column and box.
#[inline(always)]
fn complete<S: Simd>(simd: S, cells: &Cells<S>) -> LaneSet {
    let mut common = u16x16::splat(simd, ALL_DIGITS);
    for unit in 0..9 {
        let [mut row, mut column, mut square] = [u16x16::splat(simd, 0); 3];
        for i in 0..9 {
            row |= cells[9 * unit + i];
            column |= cells[9 * i + unit];
            square |= cells[unit / 3 * 27 + unit % 3 * 3 + i / 3 * 9 + i % 3];
        }
        common &= row & column & square;
    }
    common.simd_eq(ALL_DIGITS).to_bitmask()
}
