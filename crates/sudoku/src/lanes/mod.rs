//! The vector solver: thirty-two depth-first searches side by side, with one vector per cell and one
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

/// A loop of a constant number of turns, always unrolled, and compiled only for those turns. Without
/// `for` it gives an array of four items, or of one for each listed number, and `else` fills the rest.
macro_rules! unrolled {
    (for $i:ident < $count:expr => $body:expr) => { unrolled!(for [0 1 2 3] $i < $count => $body) };
    (for [$($n:literal)*] $i:ident < $count:expr => $body:expr) => {{
        $(if const { $n < $count } { let $i: usize = $n; $body; })*
    }};
    ($i:ident < $($rest:tt)*) => { unrolled!([0 1 2 3] $i < $($rest)*) };
    ([$($n:literal)*] $i:ident < $count:expr, else $filler:expr => $body:expr) => {
        [$(if const { $n < $count } { let $i: usize = $n; $body } else { $filler }),*]
    };
}

mod branch;
mod clues;
mod dig;
mod engine;
mod instructions;
mod shape;
mod single;
mod solve;
mod stack;
mod sweep;
#[cfg(test)]
pub(crate) mod tests;
mod transpose;

pub(crate) use dig::dig;
pub(crate) use single::{Start, solve as solve_alone};
pub(crate) use solve::{solve, solve_candidates};

// These are for reasoners under other rules.
pub(crate) use branch::{best_open_cell, part};
pub(crate) use engine::{Reasoner, SweepOutcome};
pub(crate) use shape::NINE;
pub(crate) use sweep::only_if_single;

use fearless_simd::prelude::*;

/// Whether the lanes take other sizes and rules than the classic 9×9. A page is waited for byte by
/// byte, and solves one puzzle at a time, so WebAssembly goes without that code.
pub(crate) const TAKE_EVERY_KIND: bool = !cfg!(target_family = "wasm");

const LANES: usize = 32;

/// One lane's state, which [`shape::Shape`] describes.
pub(crate) type Board<const N: usize> = [u16; N];

/// The measures of a 9×9, for the jobs that know no other size.
pub(crate) type Nine = shape::Shape<{ shape::NINE }>;

/// The widest vector that the machine has.
pub(crate) type Vector<S> = <S as Simd>::u16s;

/// Several lanes' boards transposed, so that each vector holds one place of all of them.
pub(crate) type Cells<S, const N: usize> = [Vector<S>; N];

/// A set of lanes, one bit each.
pub(crate) type LaneSet = u64;

#[inline(always)]
fn lanes_in(set: LaneSet) -> impl Iterator<Item = usize> {
    // The remainder lets the compiler drop bounds checks.
    crate::digits::ones(set).map(|lane| lane % LANES)
}
