//! Linear algebra over GF(2) on single words.

use crate::bits;

/// A basis in which each vector has a pivot bit that no other vector has.
#[derive(Default)]
pub(super) struct Basis {
    /// Each vector, with the sum of the tags of the inserted vectors that make it up.
    rows: Vec<(u64, u128)>,
}

impl Basis {
    /// Adds a vector. If it lies in the span already, it returns the tags of the inserted vectors
    /// that sum to zero with it.
    pub(super) fn insert(&mut self, mut vector: u64, mut tag: u128) -> Option<u128> {
        for &(row, row_tag) in &self.rows {
            if vector & pivot(row) != 0 {
                vector ^= row;
                tag ^= row_tag;
            }
        }
        if vector == 0 {
            return Some(tag);
        }
        for row in self
            .rows
            .iter_mut()
            .filter(|row| row.0 & pivot(vector) != 0)
        {
            *row = (row.0 ^ vector, row.1 ^ tag);
        }
        self.rows.push((vector, tag));
        None
    }

    pub(super) fn vectors(&self) -> impl ExactSizeIterator<Item = u64> {
        self.rows.iter().map(|row| row.0)
    }

    /// For a vector in the span, returns a bit for each basis vector that is part of it.
    pub(super) fn coordinates(&self, vector: u64) -> u64 {
        gather(self.vectors().map(|row| vector & pivot(row) != 0))
    }

    /// The parity that `word` shares with each vector, one bit each.
    pub(super) fn parities(&self, word: u64) -> u64 {
        gather(self.vectors().map(|row| bits::is_odd(row & word)))
    }

    /// A word that has odd parity with the inserted vectors whose tags are in `odd` and even
    /// parity with the others, if any word has.
    pub(super) fn solve(&self, odd: u128) -> u64 {
        let rows = self
            .rows
            .iter()
            .filter(|row| (row.1 & odd).count_ones() & 1 == 1);
        rows.fold(0, |word, row| word | pivot(row.0))
    }

    /// A basis of the words of `width` bits that have even parity with every vector.
    pub(super) fn null_space(&self, width: usize) -> Vec<u64> {
        let pivots = self.vectors().fold(0, |pivots, row| pivots | pivot(row));
        let free = (0..width)
            .map(|bit| 1 << bit)
            .filter(|bit| pivots & bit == 0);
        free.map(|bit| {
            self.vectors()
                .filter(|row| row & bit != 0)
                .fold(bit, |word, row| word | pivot(row))
        })
        .collect()
    }
}

fn pivot(vector: u64) -> u64 {
    vector & vector.wrapping_neg()
}

pub(super) fn gather(flags: impl Iterator<Item = bool>) -> u64 {
    flags
        .enumerate()
        .fold(0, |word, (at, flag)| word | u64::from(flag) << at)
}
