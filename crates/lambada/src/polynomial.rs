//! Polynomials over GF(2), with the coefficient of X^i in bit i.

use crate::bits;

/// The last word is never zero, so it gives the degree.
#[derive(Clone, Default)]
pub(crate) struct Polynomial(Vec<u64>);

impl Polynomial {
    pub(crate) fn one() -> Self {
        Self(vec![1])
    }

    /// Returns `None` for the zero polynomial.
    pub(crate) fn degree(&self) -> Option<usize> {
        self.0
            .last()
            .map(|top| 64 * (self.0.len() - 1) + top.ilog2() as usize)
    }

    /// The coefficients from the highest power down.
    pub(crate) fn coefficients(&self) -> impl Iterator<Item = bool> {
        (0..self.degree().map_or(0, |degree| degree + 1))
            .rev()
            .map(|at| bits::get(&self.0, at))
    }

    /// Adds `other` times X^`shift`.
    pub(crate) fn add_shifted(&mut self, other: &Self, shift: usize) {
        let words = shift / 64;
        let bits = shift % 64;
        self.0
            .resize(self.0.len().max(words + other.0.len() + 1), 0);
        for (word, other) in self.0[words..].iter_mut().zip(&other.0) {
            *word ^= other << bits;
        }
        for (word, other) in self.0[words + 1..].iter_mut().zip(&other.0) {
            *word ^= other >> 1 >> (63 - bits);
        }
        while self.0.pop_if(|top| *top == 0).is_some() {}
    }

    pub(crate) fn add_product(&mut self, left: &Self, right: &Self) {
        bits::all_ones(&left.0).for_each(|shift| self.add_shifted(right, shift));
    }

    /// Leaves the remainder and returns the quotient.
    pub(crate) fn divide_by(&mut self, divisor: &Self) -> Self {
        let mut quotient = Self::default();
        let one = Self::one();
        while let Some(shift) = self
            .degree()
            .zip(divisor.degree())
            .and_then(|(a, b)| a.checked_sub(b))
        {
            self.add_shifted(divisor, shift);
            quotient.add_shifted(&one, shift);
        }
        quotient
    }

    /// The greatest common divisor g, and an S for which S × `self` = g modulo `modulus`.
    pub(crate) fn gcd_and_factor(self, modulus: Self) -> (Self, Self) {
        let mut this = (self, Self::one());
        let mut next = (modulus, Self::default());
        while next.0.degree().is_some() {
            let quotient = this.0.divide_by(&next.0);
            this.1.add_product(&quotient, &next.1);
            std::mem::swap(&mut this, &mut next);
        }
        this
    }

    /// Computes the Fibonacci polynomials f(0) = 1, f(1) = Y, f(i + 1) = Y f(i) + f(i - 1), where Y
    /// is X or X + 1. It calls `visit` with each one before `last`, and returns f(`last`).
    pub(crate) fn fibonacci(last: usize, y: Argument, mut visit: impl FnMut(usize, &Self)) -> Self {
        let mut before = Self::default();
        let mut term = Self::one();
        for index in 0..last {
            visit(index, &term);
            before.add_shifted(&term, 1);
            if y == Argument::XPlusOne {
                before.add_shifted(&term, 0);
            }
            std::mem::swap(&mut before, &mut term);
        }
        term
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Argument {
    X,
    XPlusOne,
}
