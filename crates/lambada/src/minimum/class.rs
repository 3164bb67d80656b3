//! One of the four classes into which the parities of x and y divide the cells.
//!
//! Over GF(2), applying the press rule twice gives the same rule at stride 2. So the signatures of
//! one class span only about half of the k dimensions, and the class's gain depends on only that
//! many parities of the mix. Those parities are its *key*.

use super::linear::Basis;
use super::terms::Term;
use super::walsh::Transform;
use crate::bits;

pub(super) struct Class {
    pub(super) basis: Basis,
    pub(super) transform: Transform,
    /// The sum of all terms' magnitudes, which is the gain if none of them counts as negative.
    total: i64,
    /// Each term's weight is split into powers of two, and equal powers are packed 64 to a word,
    /// with a bit set where the term counts as negative. For each word, this is what one set bit
    /// takes from the gain.
    costs: Vec<i64>,
    /// The bits that are set under key 0, which are the terms of negative weight.
    negative: Vec<u64>,
    /// For each byte of a key and each of its values, the bits that it flips.
    flips: Vec<u64>,
}

impl Class {
    /// `gain` looks a key up in five tables of one byte each.
    pub(super) const MOST_KEY_BITS: usize = 40;

    pub(super) fn new(mut terms: Vec<Term>) -> Self {
        let mut basis = Basis::default();
        for term in &terms {
            basis.insert(term.signature, 0);
        }
        terms
            .iter_mut()
            .for_each(|term| term.signature = basis.coordinates(term.signature));

        let mut packed: Vec<(i64, Vec<Term>)> = Vec::new();
        for power in (0..31).map(|bit| 1 << bit) {
            let part: Vec<Term> = terms
                .iter()
                .filter(|term| term.weight.abs() & power != 0)
                .copied()
                .collect();
            packed.extend(
                part.chunks(64)
                    .map(|word| (2 * i64::from(power), word.to_vec())),
            );
        }
        let pack = |test: &dyn Fn(&Term) -> bool| -> Vec<u64> {
            packed
                .iter()
                .map(|(_, word)| super::linear::gather(word.iter().map(test)))
                .collect()
        };
        let words = packed.len();
        let mut flips = vec![0; 5 * 256 * words];
        for bit in 0..Self::MOST_KEY_BITS {
            let flipped = pack(&|term| term.signature >> bit & 1 == 1);
            let table = &mut flips[bit / 8 * 256 * words..];
            let known = (1 << (bit % 8)) * words;
            table.copy_within(..known, known);
            for row in 0..1 << (bit % 8) {
                bits::xor(&mut table[known + row * words..], &flipped);
            }
        }
        let key_bits = basis.vectors().len();
        Self {
            total: terms.iter().map(|term| i64::from(term.weight).abs()).sum(),
            costs: packed.iter().map(|&(cost, _)| cost).collect(),
            negative: pack(&|term| term.weight < 0),
            flips,
            transform: Transform::new(terms, key_bits),
            basis,
        }
    }

    pub(super) fn key_bits(&self) -> usize {
        self.basis.vectors().len()
    }

    pub(super) fn steps_per_gain(&self) -> u64 {
        20 + 2 * self.costs.len() as u64
    }

    #[inline(always)]
    pub(super) fn gain(&self, key: u64) -> i64 {
        let words = self.costs.len();
        let row = |byte: usize| {
            &self.flips[(256 * byte + (key >> (8 * byte) & 255) as usize) * words..][..words]
        };
        let a = row(0);
        let b = row(1);
        let c = row(2);
        let d = row(3);
        let e = row(4);
        let negative = &self.negative[..words];
        let mut gain = self.total;
        for at in 0..words {
            let set = negative[at] ^ a[at] ^ b[at] ^ c[at] ^ d[at] ^ e[at];
            gain -= self.costs[at] * i64::from(set.count_ones());
        }
        gain
    }
}
