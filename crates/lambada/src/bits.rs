//! Bit strings held in 64-bit words, lowest bit first.

use std::iter::successors;

/// The places of the set bits of one word, lowest first.
#[inline(always)]
pub(crate) fn ones(word: u64) -> impl Iterator<Item = usize> + Clone {
    successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)))
        .take_while(|&rest| rest != 0)
        .map(|rest| rest.trailing_zeros() as usize)
}

/// The places of the set bits of a string, lowest first.
pub(crate) fn all_ones(words: &[u64]) -> impl Iterator<Item = usize> + Clone {
    words
        .iter()
        .enumerate()
        .flat_map(|(at, &word)| ones(word).map(move |bit| 64 * at + bit))
}

#[inline(always)]
pub(crate) fn get(words: &[u64], at: usize) -> bool {
    words[at / 64] >> (at % 64) & 1 == 1
}

#[inline(always)]
pub(crate) fn flip(words: &mut [u64], at: usize) {
    words[at / 64] ^= 1 << (at % 64);
}

#[inline(always)]
pub(crate) fn xor(words: &mut [u64], other: &[u64]) {
    words
        .iter_mut()
        .zip(other)
        .for_each(|(word, other)| *word ^= other);
}

#[inline(always)]
pub(crate) fn count(words: &[u64]) -> usize {
    words.iter().map(|word| word.count_ones() as usize).sum()
}

#[inline(always)]
pub(crate) fn is_odd(word: u64) -> bool {
    word.count_ones() & 1 == 1
}

/// Clears the bits of a row's last word that lie past `width`.
#[inline(always)]
pub(crate) fn trim(row: &mut [u64], width: usize) {
    if let Some(last) = row.last_mut() {
        *last &= u64::MAX >> (width.wrapping_neg() % 64);
    }
}

/// Flips in `out` the left and right neighbours of every set bit of `row`.
pub(crate) fn xor_neighbours(out: &mut [u64], row: &[u64], width: usize) {
    for (at, (out, &word)) in out.iter_mut().zip(row).enumerate() {
        let from_below = if at == 0 { 0 } else { row[at - 1] >> 63 };
        let from_above = row.get(at + 1).map_or(0, |next| next << 63);
        *out ^= (word << 1 | from_below) ^ (word >> 1 | from_above);
    }
    trim(out, width);
}
