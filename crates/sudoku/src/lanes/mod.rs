//! The 9×9 solver: sixteen depth-first searches side by side, with one vector per cell and one
//! 16-bit lane per search.
//!
//! Whatever touches a vector is `#[inline(always)]`, within `dispatch!` or `vectorize`. Otherwise it is
//! compiled without the instruction set chosen at run time, and runs several times slower.

/// `array::from_fn` for three items, always unrolled and with no closure to inline.
macro_rules! three {
    ($i:ident => $body:expr) => { three!($i => $body; 0 1 2) };
    ($i:ident => $body:expr; $($n:literal)*) => { [$({ let $i: usize = $n; $body }),*] };
}

mod branch;
mod dig;
mod engine;
mod lone;
mod solve;
mod sweep;
#[cfg(test)]
mod tests;
mod transpose;

pub(crate) use dig::dig;
pub(crate) use lone::solve as solve_alone;
pub(crate) use solve::solve;

const LANES: usize = 16;
const ALL_DIGITS: u16 = 0x1ff;

/// The candidate bits of one lane's 81 cells, padded with zeros to whole vectors.
type Board = [u16; 96];

/// The same cell of every lane, for each cell.
type Cells<S> = [fearless_simd::u16x16<S>; 81];

/// A set of lanes, one bit each.
type LaneSet = u64;

#[inline(always)]
fn lanes_in(set: LaneSet) -> impl Iterator<Item = usize> {
    // The remainder lets the compiler drop bounds checks.
    crate::digits::ones(set).map(|lane| lane % LANES)
}
