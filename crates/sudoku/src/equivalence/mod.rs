//! Equivalent grids: those that differ by the names of their digits, by transposition, and by the
//! order of bands, stacks, and the lines within them.

mod canonical;
mod lines;
mod orders;
mod second_row;
mod shuffle;

pub(crate) use shuffle::random_equivalent;
