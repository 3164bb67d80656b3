//! The gains of all keys at once: a Walsh-Hadamard transform, streamed in blocks that fit the
//! first-level cache.
//!
//! Whatever the dispatched loop calls is `#[inline(always)]`, so that it gets the instruction set
//! chosen at run time.

use super::terms::Term;
use crate::bits;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x16, i32x16};
use std::ops::Range;

/// A key's lowest bits pick a lane, the next a vector of the block, and the rest the block.
const LANE_BITS: usize = 4;
const BLOCK_BITS: usize = 13;

pub(super) struct Transform {
    terms: Vec<Term>,
    key_bits: usize,
}

impl Transform {
    /// The terms' signatures must be below 2^`key_bits`.
    pub(super) fn new(mut terms: Vec<Term>, key_bits: usize) -> Self {
        terms.retain(|term| term.weight != 0);
        Self { terms, key_bits }
    }

    pub(super) fn block_count(&self) -> u64 {
        1 << self.key_bits.saturating_sub(BLOCK_BITS)
    }

    pub(super) fn steps_per_block(&self) -> u64 {
        (self.terms.len() + 4 * self.vectors_per_block()) as u64
    }

    fn vectors_per_block(&self) -> usize {
        1 << self.key_bits.min(BLOCK_BITS).saturating_sub(LANE_BITS)
    }

    /// Calls `visit`, in order, with each key of these blocks whose gain is above `floor`. What
    /// `visit` returns is the floor from then on.
    pub(super) fn scan(
        &self,
        blocks: Range<u64>,
        floor: i64,
        mut visit: impl FnMut(u64, i64) -> i64,
    ) {
        let highest: i64 = self
            .terms
            .iter()
            .map(|term| i64::from(term.weight).abs())
            .sum();
        let visit = &mut visit;
        if highest <= i16::MAX.into() {
            dispatch!(Level::new(), simd => self.scan_with::<_, i16x16<_>>(simd, blocks, floor, visit));
        } else {
            dispatch!(Level::new(), simd => self.scan_with::<_, i32x16<_>>(simd, blocks, floor, visit));
        }
    }

    #[inline(always)]
    fn scan_with<S: Simd, V>(
        &self,
        simd: S,
        blocks: Range<u64>,
        mut floor: i64,
        visit: &mut impl FnMut(u64, i64) -> i64,
    ) where
        V: SimdInt<S, Element: TryFrom<i32> + Into<i64> + Default>,
    {
        let zero = V::splat(simd, V::Element::default());
        let mut block = vec![zero; self.vectors_per_block()];
        // Each term enters already transformed across the lanes, with either sign.
        let mut rows: Vec<[V; 2]> = Vec::with_capacity(self.terms.len());
        for term in &self.terms {
            let row = V::from_fn(simd, |lane| {
                let sign = if bits::is_odd(term.signature & lane as u64) {
                    -1
                } else {
                    1
                };
                (sign * term.weight).try_into().unwrap_or_default()
            });
            rows.push([row, zero - row]);
        }
        let last_vector = block.len() - 1;
        for first_key in blocks.map(|number| number << BLOCK_BITS) {
            block.fill(zero);
            for (term, row) in self.terms.iter().zip(&rows) {
                let at = (term.signature >> LANE_BITS) as usize & last_vector;
                block[at] += row[usize::from(bits::is_odd(term.signature & first_key))];
            }
            butterflies(&mut block);
            for (group, vectors) in block.chunks(16).enumerate() {
                let mut highest = vectors[0];
                for &vector in vectors {
                    highest = highest.max(vector);
                }
                if highest.reduce_max().into() > floor {
                    let gains = vectors.iter().flat_map(|vector| vector.as_slice());
                    for (&gain, key) in gains.zip(first_key + 256 * group as u64..) {
                        if gain.into() > floor && key >> self.key_bits == 0 {
                            floor = visit(key, gain.into());
                        }
                    }
                }
            }
        }
    }
}

/// Transforms across the vectors of a block. A full block is done in three passes of three stages
/// each, which stay in registers.
#[inline(always)]
fn butterflies<S: Simd, V: SimdInt<S>>(block: &mut [V]) {
    if let Ok(block) = <&mut [V; 512]>::try_from(&mut *block) {
        three_stages::<S, V, 1>(block);
        three_stages::<S, V, 8>(block);
        three_stages::<S, V, 64>(block);
        return;
    }
    for stride in (0..block.len().ilog2()).map(|stage| 1 << stage) {
        for at in (0..block.len()).filter(|at| at & stride == 0) {
            let (sum, difference) = butterfly(block[at], block[at + stride]);
            block[at] = sum;
            block[at + stride] = difference;
        }
    }
}

/// The stages are written out, because a loop over an array of vectors would keep them in memory
/// and not in registers.
#[inline(always)]
fn three_stages<S: Simd, V: SimdInt<S>, const STRIDE: usize>(block: &mut [V; 512]) {
    for index in 0..64 {
        let v = &mut block[index / STRIDE * 8 * STRIDE + index % STRIDE..][..=7 * STRIDE];
        let (a, b) = butterfly(v[0], v[STRIDE]);
        let (c, d) = butterfly(v[2 * STRIDE], v[3 * STRIDE]);
        let (e, f) = butterfly(v[4 * STRIDE], v[5 * STRIDE]);
        let (g, h) = butterfly(v[6 * STRIDE], v[7 * STRIDE]);
        let (a, c) = butterfly(a, c);
        let (b, d) = butterfly(b, d);
        let (e, g) = butterfly(e, g);
        let (f, h) = butterfly(f, h);
        let (a, e) = butterfly(a, e);
        let (b, f) = butterfly(b, f);
        let (c, g) = butterfly(c, g);
        let (d, h) = butterfly(d, h);
        v[0] = a;
        v[STRIDE] = b;
        v[2 * STRIDE] = c;
        v[3 * STRIDE] = d;
        v[4 * STRIDE] = e;
        v[5 * STRIDE] = f;
        v[6 * STRIDE] = g;
        v[7 * STRIDE] = h;
    }
}

#[inline(always)]
fn butterfly<S: Simd, V: SimdInt<S>>(a: V, b: V) -> (V, V) {
    (a + b, a - b)
}
