//! The linear system of a board size, which says what to press in the top row so that the light
//! chase leaves no lamp wrong.
//!
//! For a board of width W and height H, read cell i of a row as the Fibonacci polynomial f(i).
//! Flipping left and right neighbours is then multiplication by X modulo f(W). Pressing T in the
//! top row changes the *leftover*, the wrong lamps that the chase leaves in the bottom row, by T ×
//! f(H)(X + 1). So one run of the extended Euclidean algorithm replaces Gaussian elimination, and
//! the work is a few passes over the board's words.

use crate::polynomial::{Argument, Polynomial};
use crate::{Board, Size, bits, chase};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use std::iter::successors;

pub(crate) struct System {
    size: Size,
    modulus: Polynomial,
    /// The leftovers that some top row clears are the multiples of this.
    divisor: Polynomial,
    /// The top row that clears `divisor` itself.
    factor: Polynomial,
}

impl System {
    pub(crate) fn new(size: Size) -> Self {
        let modulus = Polynomial::fibonacci(size.width(), Argument::X, |_, _| {});
        let effect = Polynomial::fibonacci(size.height(), Argument::XPlusOne, |_, _| {});
        let (divisor, factor) = effect.gcd_and_factor(modulus.clone());
        Self {
            size,
            modulus,
            divisor,
            factor,
        }
    }

    pub(crate) fn nullity(&self) -> usize {
        self.divisor.degree().unwrap_or(0)
    }

    /// Returns presses that flip exactly the lamps in `wrong`, or as the error a witness that none
    /// do.
    pub(crate) fn solve(&self, wrong: Board) -> Result<Board, Board> {
        let (mut presses, leftover) = chase::chase(wrong, &vec![0; self.size.stride()]);
        let mut remainder = Polynomial::default();
        Polynomial::fibonacci(self.size.width(), Argument::X, |x, term| {
            if bits::get(&leftover, x) {
                remainder.add_shifted(term, 0);
            }
        });
        let quotient = remainder.divide_by(&self.divisor);
        if remainder.degree().is_some() {
            return Err(self.witness(&leftover));
        }
        let mut top_row = Polynomial::default();
        top_row.add_product(&self.factor, &quotient);
        bits::xor(
            &mut presses.words,
            &chase::pattern(self.size, &self.cells_of(&top_row)).words,
        );
        Ok(presses)
    }

    /// The top rows of a basis of the *quiet patterns*, the presses that flip nothing. Any two
    /// solutions differ by a quiet pattern.
    pub(crate) fn quiet_rows(&self) -> impl Iterator<Item = Vec<u64>> {
        let first = self.cells_of(&self.modulus.clone().divide_by(&self.divisor));
        successors(Some(first), |row| Some(self.times_x(row))).take(self.nullity())
    }

    /// Calls `visit` with each cell's x from 0, the number of rows above it, and its *signature*,
    /// whose bit i tells whether quiet pattern i presses the cell. Patterns past the 64th are
    /// hashed in.
    pub(crate) fn for_each_signature(&self, mut visit: impl FnMut(usize, usize, u64)) {
        let width = self.size.width();
        let mut rng = Pcg64::seed_from_u64(0);
        // The rows have a margin at each end.
        let mut above = vec![0u64; width + 2];
        let mut signatures = vec![0u64; width + 2];
        for (bit, row) in self.quiet_rows().enumerate() {
            let mark = if bit < 64 { 1 << bit } else { rng.next_u64() };
            bits::all_ones(&row).for_each(|x| signatures[x + 1] ^= mark);
        }
        for y in 0..self.size.height() {
            for x in 0..width {
                visit(x, y, signatures[x + 1]);
                above[x + 1] ^= signatures[x] ^ signatures[x + 1] ^ signatures[x + 2];
            }
            std::mem::swap(&mut above, &mut signatures);
        }
    }

    /// Every press flips an even number of a quiet pattern's lamps, so a pattern whose bottom row
    /// meets the leftover an odd number of times shows that the board has no solution.
    fn witness(&self, leftover: &[u64]) -> Board {
        let meets_oddly = |row: &Vec<u64>| {
            bits::is_odd(
                row.iter()
                    .zip(leftover)
                    .fold(0, |sum, (a, b)| sum ^ (a & b)),
            )
        };
        let row = self
            .quiet_rows()
            .find(meets_oddly)
            .expect("the press matrix is symmetric");
        chase::pattern(self.size, &row).upside_down()
    }

    fn times_x(&self, row: &[u64]) -> Vec<u64> {
        let mut product = vec![0; row.len()];
        bits::xor_neighbours(&mut product, row, self.size.width());
        product
    }

    /// Turns a polynomial into a row of cells by Horner's rule, which also reduces it modulo f(W).
    fn cells_of(&self, polynomial: &Polynomial) -> Vec<u64> {
        polynomial
            .coefficients()
            .fold(vec![0; self.size.stride()], |row, coefficient| {
                let mut row = self.times_x(&row);
                row[0] ^= u64::from(coefficient);
                row
            })
    }
}
