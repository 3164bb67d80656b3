//! One round of the classic rules' propagation in all lanes, called a *sweep*.
//!
//! The loops over units stay rolled: unrolled they take fewer instructions, but a Zen 3 then runs
//! the whole sweep slower by nearly a tenth.

use super::engine::{Reasoner, SweepOutcome};
use super::instructions::{and_not_either, is_avx512};
use super::shape::Shape;
use super::{Board, Cells, LaneSet, Vector, branch};
use arrayvec::ArrayVec;
use fearless_simd::prelude::*;
use std::hint::black_box;
use std::ops::{BitAnd, BitOr};

/// A search gives up after this many sweeps without a solution. The hardest known 9×9 puzzles take
/// about a thousand; a nearly empty grid with a hidden contradiction can take billions.
pub(super) const SWEEP_LIMIT: u64 = 1 << 13;

/// The rules of rows, columns and boxes.
pub(super) struct Classic;

impl<const N: usize> Reasoner<N> for Classic {
    fn sweep_limit(&self) -> u64 {
        SWEEP_LIMIT
    }

    /// Propagates through the bands, then the stacks; alternating needs more sweeps.
    #[inline(always)]
    fn sweep<S: Simd>(
        &mut self,
        simd: S,
        cells: &mut Cells<S, N>,
        stalls: Vector<S>,
        live: LaneSet,
    ) -> SweepOutcome {
        let placeable =
            Chutes::<N, false>::propagate(simd, cells) & Chutes::<N, true>::propagate(simd, cells);
        let (open, smallest) = count_open_cells(simd, cells);
        let closed = std::mem::replace(&mut cells[Shape::<N>::OPEN], open) - open;
        let full = open.simd_eq(0).to_bitmask() & live;
        let is_stuck = smallest.simd_eq(0) | placeable.simd_ne(Shape::<N>::ALL_DIGITS);
        let failed = is_stuck.to_bitmask() & live;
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

    #[inline(always)]
    fn choose<S: Simd>(&self, simd: S, board: &Board<N>, scores: &Board<N>) -> usize {
        branch::choose(simd, board, scores)
    }
}

/// Stores the number of open cells in each box. Returns their sum, and the smallest candidate mask
/// of any cell. If that mask is zero the lane has failed, and its counts mean nothing.
#[inline(always)]
fn count_open_cells<S: Simd, const N: usize>(
    simd: S,
    cells: &mut Cells<S, N>,
) -> (Vector<S>, Vector<S>) {
    let (side, height, width) = (
        Shape::<N>::SIDE,
        Shape::<N>::BOX_HEIGHT,
        Shape::<N>::BOX_WIDTH,
    );
    let zero = Vector::<S>::splat(simd, 0);
    let mut smallest = !zero;
    let mut open = zero;
    let mut box_counts = [zero; 16];
    for band in 0..width {
        let cells = band_of::<S, N>(cells, band);
        unrolled!(for k < Shape::<N>::BOX_HEIGHT => {
            let mut count = if is_avx512::<S>() { zero - side as u16 } else { zero + side as u16 };
            unrolled!(for row < Shape::<N>::BOX_HEIGHT => unrolled!(for j < Shape::<N>::BOX_WIDTH => {
                let cell = cells[side * row + width * k + j];
                smallest = smallest.min(cell);
                count += if is_avx512::<S>() {
                    cell.count_ones().min(2)
                } else {
                    (cell & (cell - 1)).simd_eq(0).select(!zero, zero)
                };
            }));
            box_counts[height * band + k] = count;
            open += count;
        });
    }
    for pair in 0..side.div_ceil(2) {
        cells[Shape::<N>::OPEN_PER_BOX + pair] =
            box_counts[2 * pair] | box_counts[2 * pair + 1] << 8;
    }
    (open, smallest)
}

/// The bands, or with `DOWN` the stacks. Such a *chute* has as many boxes as lines, and a *segment* is
/// the cells that a line shares with a box. Arrays have room for four lines, boxes or cells, and zeros
/// fill the rest.
struct Chutes<const N: usize, const DOWN: bool>;

impl<const N: usize, const DOWN: bool> Chutes<N, DOWN> {
    const LINES: usize = if DOWN {
        Shape::<N>::BOX_WIDTH
    } else {
        Shape::<N>::BOX_HEIGHT
    };
    const SEGMENT: usize = Shape::<N>::SIDE / Self::LINES;

    /// A digit takes one segment in each line and each box. Every way to do so is one of these, which
    /// give the box for each line, shifted by some number of boxes.
    const ORDERS: [[usize; 4]; 6] = [
        [0, 1, 2, 3],
        [0, 2, 1, 3],
        [0, 1, 3, 2],
        [0, 2, 3, 1],
        [0, 3, 1, 2],
        [0, 3, 2, 1],
    ];
    const ORDER_COUNT: usize = [0, 1, 1, 2, 6][Self::LINES];

    /// The place of cell `j` in the segment of this line and box `k`.
    #[inline(always)]
    const fn at(line: usize, k: usize, j: usize) -> usize {
        let along = k * Self::SEGMENT + j;
        if DOWN {
            along * Shape::<N>::SIDE + line
        } else {
            line * Shape::<N>::SIDE + along
        }
    }

    /// The cells from the first of a line to the last of a run of `lines`. Slicing once to a constant
    /// length drops the bounds checks.
    #[inline(always)]
    fn lines_from<V>(cells: &mut [V], first: usize, lines: usize) -> &mut [V] {
        let last = Self::at(lines - 1, Self::LINES - 1, Self::SEGMENT - 1);
        &mut cells[Self::at(first, 0, 0)..][..=last]
    }

    /// Propagates within each chute. Returns the digits that can still be placed.
    #[inline(always)]
    fn propagate<S: Simd>(simd: S, cells: &mut Cells<S, N>) -> Vector<S> {
        // The compiler keeps constants in registers if it cannot see their values. Otherwise it
        // rebuilds them before every use.
        let none = Vector::<S>::splat(simd, 0);
        let [opaque_zero, one] = black_box([none, none + 1]);
        let zero = if is_avx512::<S>() { none } else { opaque_zero };
        // All offers are made before any is used. A chute at a time they do not fit the registers, and
        // reading a vector that has only just been stored stalls the processor.
        let mut offers = ArrayVec::<_, 16>::new();
        for line in 0..Shape::<N>::SIDE {
            offers.push(Self::offers::<S>(Self::lines_from(cells, line, 1), one));
        }
        let mut placeable = !none;
        for first in (0..Self::SEGMENT).map(|chute| chute * Self::LINES) {
            let cells = Self::lines_from(cells, first, Self::LINES);
            placeable &= Self::narrow::<S>(cells, &offers[first..][..Self::LINES], zero, one);
        }
        placeable
    }

    /// Each segment of a line offers its candidates, less the digits solved elsewhere on the line.
    #[inline(always)]
    fn offers<S: Simd>(line: &[Vector<S>], one: Vector<S>) -> [Vector<S>; 4] {
        let none = Vector::<S>::splat(one.token(), 0);
        let segments = unrolled!(k < Self::LINES, else [none; 4] => {
            unrolled!(j < Self::SEGMENT, else none => line[Self::at(0, k, j)])
        });
        let solved = unrolled!(k < Self::LINES, else none => {
            union(unrolled!(j < Self::SEGMENT, else none => only_if_single(segments[k][j], one)))
        });
        unrolled!(k < Self::LINES, else none => without_others::<S>(union(segments[k]), solved, k))
    }

    /// Narrows the cells of one chute to the ways in which each digit can take up the offers. Returns
    /// the digits that have a way.
    #[inline(always)]
    fn narrow<S: Simd>(
        cells: &mut [Vector<S>],
        offers: &[[Vector<S>; 4]],
        zero: Vector<S>,
        one: Vector<S>,
    ) -> Vector<S> {
        let lines = Self::LINES;
        let none = Vector::<S>::splat(one.token(), 0);
        let ways = unrolled!([0 1 2 3 4 5] order < Self::ORDER_COUNT, else [none; 4] => {
            unrolled!(shift < Self::LINES, else none => common(unrolled!(line < Self::LINES, else !none => {
                offers[line][(Self::ORDERS[order][line] + shift) % lines]
            })))
        });
        unrolled!(for line < Self::LINES => {
            let mut may = [none; 4];
            unrolled!(for k < Self::LINES => unrolled!(for [0 1 2 3 4 5] order < Self::ORDER_COUNT => {
                may[k] |= ways[order][(k + lines - Self::ORDERS[order][line]) % lines];
            }));
            unrolled!(for k < Self::LINES => {
                let must = without_others::<S>(may[k], may, k);
                // A segment is full once it has as many required digits as cells.
                let allowed = if is_avx512::<S>() {
                    must.count_ones().simd_lt(Self::SEGMENT as u16).select(may[k], must)
                } else {
                    let mut rest = must;
                    unrolled!(for _j < Self::SEGMENT - 1 => rest &= rest - one);
                    rest.simd_eq(zero).select(may[k], must)
                };
                let segment = unrolled!(j < Self::SEGMENT, else none => cells[Self::at(line, k, j)]);
                unrolled!(for j < Self::SEGMENT => {
                    let hidden = without_others::<S>(must, segment, j);
                    let kept = hidden.simd_eq(zero).select(segment[j] & allowed, hidden);
                    cells[Self::at(line, k, j)] = kept;
                });
            });
        });
        let mut placeable = none;
        unrolled!(for [0 1 2 3 4 5] order < Self::ORDER_COUNT => placeable |= union(ways[order]));
        placeable
    }
}

#[inline(always)]
fn union<V: BitOr<Output = V>>([a, b, c, d]: [V; 4]) -> V {
    a | b | c | d
}

#[inline(always)]
fn common<V: BitAnd<Output = V>>([a, b, c, d]: [V; 4]) -> V {
    a & b & c & d
}

/// The bits of `kept` that no item has, apart from the one at `own`.
#[inline(always)]
fn without_others<S: Simd>(kept: Vector<S>, items: [Vector<S>; 4], own: usize) -> Vector<S> {
    let [a, b, c] = [[1, 2, 3], [0, 2, 3], [0, 1, 3], [0, 1, 2]][own];
    and_not_either::<S>(kept, items[a], items[b] | items[c])
}

/// Keeps the cells that have one candidate, and clears the others.
#[inline(always)]
pub(crate) fn only_if_single<S: Simd, V: SimdInt<S>>(cells: V, one: V) -> V {
    // This is twice the lowest bit less the cell, which is negative if there is another bit.
    let below = cells - one;
    (cells ^ below).saturating_sub(below)
}

/// The cells of a band. Slicing once to a constant length drops the bounds checks.
#[inline(always)]
fn band_of<S: Simd, const N: usize>(cells: &Cells<S, N>, band: usize) -> &[Vector<S>] {
    let length = Shape::<N>::BOX_HEIGHT * Shape::<N>::SIDE;
    &cells[band * length..][..length]
}

/// The lanes that have every digit in every row, column and box.
#[inline(always)]
fn complete<S: Simd, const N: usize>(simd: S, cells: &Cells<S, N>) -> LaneSet {
    let (side, width) = (Shape::<N>::SIDE, Shape::<N>::BOX_WIDTH);
    let none = Vector::<S>::splat(simd, 0);
    let mut everywhere = !none;
    let mut columns = [none; 16];
    for band in 0..width {
        let cells = band_of::<S, N>(cells, band);
        let mut boxes = [none; 4];
        unrolled!(for row < Shape::<N>::BOX_HEIGHT => {
            everywhere &= union(unrolled!(k < Shape::<N>::BOX_HEIGHT, else none => {
                let segment = union(unrolled!(j < Shape::<N>::BOX_WIDTH, else none => {
                    let cell = cells[side * row + width * k + j];
                    columns[width * k + j] |= cell;
                    cell
                }));
                boxes[k] |= segment;
                segment
            }));
        });
        unrolled!(for k < Shape::<N>::BOX_HEIGHT => everywhere &= boxes[k]);
    }
    for &column in &columns[..side] {
        everywhere &= column;
    }
    everywhere.simd_eq(Shape::<N>::ALL_DIGITS).to_bitmask()
}
