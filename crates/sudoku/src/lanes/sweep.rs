//! One round of constraint propagation in all lanes, called a *sweep*.
//!
//! The loops over units stay rolled: unrolled they take fewer instructions, but a Zen 3 then runs
//! the whole sweep slower by nearly a tenth.

use super::instructions::{and_not_either, is_avx512};
use super::{ALL_DIGITS, Cells, LaneSet, OPEN, OPEN_PER_BOX, Vector};
use fearless_simd::prelude::*;
use std::hint::black_box;

/// The state of the lanes after a sweep.
#[derive(Default)]
pub(super) struct SweepOutcome {
    /// Lanes in which the sweep filled too few cells, so that it is time to guess.
    pub(super) stalled: LaneSet,
    pub(super) solved: LaneSet,
    /// Lanes that are solved or have met a contradiction.
    pub(super) ended: LaneSet,
}

/// Propagates through the three bands, then the three stacks; alternating needs more sweeps.
#[inline(always)]
pub(super) fn sweep<S: Simd>(
    simd: S,
    cells: &mut Cells<S>,
    stalls: Vector<S>,
    live: LaneSet,
) -> SweepOutcome {
    let zero = Vector::<S>::splat(simd, 0);
    let mut placeable = !zero;
    for band in 0..3 {
        placeable &= propagate::<S, 9, 1>(simd, &mut cells[27 * band..]);
    }
    for stack in 0..3 {
        placeable &= propagate::<S, 1, 9>(simd, &mut cells[3 * stack..]);
    }
    let (open, smallest) = count_open_cells(simd, cells);
    let closed = std::mem::replace(&mut cells[OPEN], open) - open;
    let full = open.simd_eq(0).to_bitmask() & live;
    let failed = (smallest.simd_eq(0) | placeable.simd_ne(ALL_DIGITS)).to_bitmask() & live;
    let solved = if full & !failed == 0 {
        0
    } else {
        full & !failed & complete(simd, cells)
    };
    SweepOutcome {
        stalled: closed.simd_le(stalls).to_bitmask() & live & !(failed | full),
        solved,
        ended: failed | full,
    }
}

/// Stores the number of open cells in each box. Returns their sum, and the smallest candidate mask
/// of any cell. If that mask is zero the lane has failed, and its counts mean nothing.
#[inline(always)]
fn count_open_cells<S: Simd>(simd: S, cells: &mut Cells<S>) -> (Vector<S>, Vector<S>) {
    let zero = Vector::<S>::splat(simd, 0);
    let mut smallest = !zero;
    let mut open = zero;
    let mut box_counts = [zero; 10];
    for (box_index, box_count) in box_counts[..9].iter_mut().enumerate() {
        let cells = &cells[corner_of(box_index)..];
        *box_count = if is_avx512::<S>() { zero - 9 } else { zero + 9 };
        three!(row => three!(column => {
            let cell = cells[9 * row + column];
            smallest = smallest.min(cell);
            *box_count += if is_avx512::<S>() {
                cell.count_ones().min(2)
            } else {
                (cell & (cell - 1)).simd_eq(0).select(!zero, zero)
            };
        }));
        open += *box_count;
    }
    for pair in 0..5 {
        cells[OPEN_PER_BOX + pair] = box_counts[2 * pair] | box_counts[2 * pair + 1] << 8;
    }
    (open, smallest)
}

/// Propagates within one band (`LINE` 9, `STEP` 1) or one stack (`LINE` 1, `STEP` 9). A *triad* is
/// the three cells that a line shares with a box, so there are three by three of them. Returns the
/// digits that can still be placed.
#[inline(always)]
fn propagate<S: Simd, const LINE: usize, const STEP: usize>(
    simd: S,
    cells: &mut [Vector<S>],
) -> Vector<S> {
    // Slicing once to a constant length drops the bounds checks.
    let cells = &mut cells[..=2 * LINE + 8 * STEP];
    // The compiler keeps constants in registers if it cannot see their values. Otherwise it
    // rebuilds them before every use.
    let plain_zero = Vector::<S>::splat(simd, 0);
    let [opaque_zero, one] = black_box([plain_zero, plain_zero + 1]);
    let zero = if is_avx512::<S>() {
        plain_zero
    } else {
        opaque_zero
    };
    // A triad offers its candidates, less the digits solved elsewhere on its line.
    let offers = three!(line => {
        let triads = three!(k => three!(j => cells[line * LINE + (3 * k + j) * STEP]));
        let singles = three!(k => three!(j => only_if_single(triads[k][j], one)));
        let solved = three!(k => singles[k][0] | singles[k][1] | singles[k][2]);
        let any = three!(k => triads[k][0] | triads[k][1] | triads[k][2]);
        three!(k => and_not_either::<S>(any[k], solved[(k + 1) % 3], solved[(k + 2) % 3]))
    });
    // A digit takes one triad per line and per box: one of six permutations.
    let even = three!(k => offers[0][k] & offers[1][(k + 1) % 3] & offers[2][(k + 2) % 3]);
    let odd = three!(k => offers[0][k] & offers[1][(k + 2) % 3] & offers[2][(k + 1) % 3]);
    // Without this barrier the 27 cells are spilled instead of being read again.
    black_box(&mut *cells);
    three!(line => {
        let may = three!(k => even[(k + 3 - line) % 3] | odd[(k + line) % 3]);
        three!(k => {
            let must = and_not_either::<S>(may[k], may[(k + 1) % 3], may[(k + 2) % 3]);
            // Three required digits fill a triad.
            let allowed = if is_avx512::<S>() {
                must.count_ones().simd_lt(3).select(may[k], must)
            } else {
                let rest = must & (must - one);
                (rest & (rest - one)).simd_eq(zero).select(may[k], must)
            };
            let triad = three!(j => cells[line * LINE + (3 * k + j) * STEP]);
            let others = [[1, 2], [0, 2], [0, 1]];
            let hidden = three!(j => and_not_either::<S>(must, triad[others[j][0]], triad[others[j][1]]));
            three!(j => {
                let kept = hidden[j].simd_eq(zero).select(triad[j] & allowed, hidden[j]);
                cells[line * LINE + (3 * k + j) * STEP] = kept;
            })
        })
    });
    even[0] | even[1] | even[2] | odd[0] | odd[1] | odd[2]
}

/// The first cell of a box.
const fn corner_of(box_index: usize) -> usize {
    box_index / 3 * 27 + box_index % 3 * 3
}

/// Keeps the cells that have one candidate, and clears the others.
#[inline(always)]
pub(super) fn only_if_single<S: Simd, V: SimdInt<S>>(cells: V, one: V) -> V {
    // This is twice the lowest bit less the cell, which is negative if there is another bit.
    let below = cells - one;
    (cells ^ below).saturating_sub(below)
}

/// The lanes that have every digit in every row, column and box.
#[inline(always)]
fn complete<S: Simd>(simd: S, cells: &Cells<S>) -> LaneSet {
    let mut common = Vector::<S>::splat(simd, ALL_DIGITS);
    for unit in 0..9 {
        let [mut row, mut column, mut in_box] = [Vector::<S>::splat(simd, 0); 3];
        for i in 0..9 {
            row |= cells[9 * unit + i];
            column |= cells[9 * i + unit];
            in_box |= cells[corner_of(unit) + i / 3 * 9 + i % 3];
        }
        common &= row & column & in_box;
    }
    common.simd_eq(ALL_DIGITS).to_bitmask()
}
