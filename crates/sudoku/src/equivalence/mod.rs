//! Equivalent grids: those that differ by the names of their digits, by transposition, and by the
//! order of bands, stacks, and the lines within them.

mod canonical;
mod orders;
mod shuffle;

pub(crate) use shuffle::random_equivalent;
