//! A 9×9 grid as vectors, and the lines that can be the first row of its canonical form.

use super::orders::{ORDERS, Row};
use crate::digits::ones;
use fearless_simd::prelude::*;
use fearless_simd::u8x16;
use std::array::from_fn;

/// The grid's nine rows and then its nine columns, so that transposing is just starting from the
/// second half.
pub(super) struct Lines {
    pub(super) digits: [Row; 18],
    /// For each line, a bit for each place that is not blank.
    pub(super) clues: [u32; 18],
    /// For each line, a bit for each earlier line of its band that equals it. Only the first of
    /// equal lines needs to be tried.
    pub(super) duplicates: [u32; 18],
    /// Whether some line has a digit twice.
    pub(super) has_repeats: bool,
}

/// The best that a line without repeats can do as the first row. That depends only on how many
/// clues each stack has: blanks go first within a stack, and the emptiest stack goes first.
#[derive(Clone, Copy)]
pub(super) struct FirstRow {
    /// The numbers of clues in the three stacks, fewest first, as the digits of a number in base 4.
    counts: u8,
    /// A bit for each of the [`ORDERS`] of the stacks that sorts them so.
    pub(super) stack_orders: u8,
}

/// The first row for each set of places that hold clues.
static FIRST_ROWS: [FirstRow; 512] = {
    let mut rows = [FirstRow::of(0); 512];
    let mut clues = 0;
    while clues < 512 {
        rows[clues] = FirstRow::of(clues);
        clues += 1;
    }
    rows
};

impl FirstRow {
    const fn of(clues: usize) -> Self {
        let counts = [
            (clues & 0o007).count_ones() as u8,
            (clues & 0o070).count_ones() as u8,
            (clues & 0o700).count_ones() as u8,
        ];
        let mut row = Self {
            counts: 0,
            stack_orders: 0,
        };
        let mut order = 0;
        while order < 6 {
            let [left, middle, right] = ORDERS[order];
            if counts[left] <= counts[middle] && counts[middle] <= counts[right] {
                row.counts = 16 * counts[left] + 4 * counts[middle] + counts[right];
                row.stack_orders |= 1 << order;
            }
            order += 1;
        }
        row
    }
}

impl Lines {
    #[inline(always)]
    pub(super) fn of<S: Simd>(simd: S, grid: &[u8; 81]) -> Self {
        let mut digits = [[0; 16]; 18];
        for row in 0..9 {
            digits[row][..9].copy_from_slice(&grid[9 * row..][..9]);
            for column in 0..9 {
                digits[9 + column][row] = grid[9 * row + column];
            }
        }
        let vector = |line: usize| -> u8x16<S> { digits[line].simd_into(simd) };
        let mut clues = [0; 18];
        let mut duplicates = [0; 18];
        for line in 0..18 {
            clues[line] = !vector(line).simd_eq(0).to_bitmask() as u32 & 0o777;
            for other in line - line % 3..line {
                duplicates[line] |= u32::from(digits[other] == digits[line]) << other;
            }
        }
        // A column repeats a digit where two rows agree, and a row where two columns do.
        let blanks = u8x16::splat(simd, 0);
        let mut repeated = blanks;
        for start in [0, 9] {
            let parallel: [u8x16<S>; 9] = from_fn(|line| vector(start + line));
            for (index, &line) in parallel.iter().enumerate() {
                for &other in &parallel[..index] {
                    repeated |= line.simd_eq(other).select(line, blanks);
                }
            }
        }
        Self {
            digits,
            clues,
            duplicates,
            has_repeats: !repeated.simd_eq(0).all_true(),
        }
    }

    #[inline(always)]
    pub(super) fn first_row(&self, line: usize) -> FirstRow {
        FIRST_ROWS[self.clues[line] as usize % 512]
    }

    /// The lines that make the least first row, in a grid without repeats.
    #[inline(always)]
    pub(super) fn least_first_rows(&self) -> impl Iterator<Item = usize> {
        let counts: [u8; 18] = from_fn(|line| self.first_row(line).counts);
        let least = counts.iter().fold(u8::MAX, |least, &next| least.min(next));
        let mut lines = 0;
        for (line, &counts) in counts.iter().enumerate() {
            lines |= u64::from((counts == least) & (self.duplicates[line] == 0)) << line;
        }
        ones(lines)
    }
}
