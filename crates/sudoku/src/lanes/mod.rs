//! The 9×9 solver: thirty-two depth-first searches side by side, with one vector per cell and one
//! 16-bit lane per search. Narrower vectors take the lanes in turns, so that every machine does the
//! same steps.
//!
//! Whatever touches a vector is `#[inline(always)]`, within `dispatch!` or `vectorize`. Otherwise it is
//! compiled without the instruction set chosen at run time, and runs several times slower.

/// `array::from_fn` for three items, always unrolled and with no closure to inline.
macro_rules! three {
    ($i:ident => $body:expr) => { three!($i => $body; 0 1 2) };
    ($i:ident => $body:expr; $($n:literal)*) => { [$({ let $i: usize = $n; $body }),*] };
}

mod branch;
mod clues;
mod dig;
mod engine;
mod instructions;
mod single;
mod solve;
mod stack;
mod sweep;
#[cfg(test)]
mod tests;
mod transpose;

pub(crate) use dig::dig;
pub(crate) use single::solve as solve_alone;
pub(crate) use solve::solve;

use fearless_simd::prelude::*;

const LANES: usize = 32;
const ALL_DIGITS: u16 = 0x1ff;

/// One lane's state: the candidate bits of its 81 cells, then the counts of open cells from its
/// last sweep, then zeros up to a whole number of vectors.
type Board = [u16; 96];
/// Where a board keeps the number of open cells in each box, a byte each.
const OPEN_PER_BOX: usize = 81;
/// Where a board keeps the number of open cells in the whole grid.
const OPEN: usize = 86;

/// The widest vector that the machine has.
type Vector<S> = <S as Simd>::u16s;

/// Several lanes' boards transposed, so that each vector holds one place of all of them.
type Cells<S> = [Vector<S>; 88];

/// A set of lanes, one bit each.
type LaneSet = u64;

const fn box_of(cell: usize) -> usize {
    cell / 27 * 3 + cell % 9 / 3
}

#[inline(always)]
fn lanes_in(set: LaneSet) -> impl Iterator<Item = usize> {
    // The remainder lets the compiler drop bounds checks.
    crate::digits::ones(set).map(|lane| lane % LANES)
}
