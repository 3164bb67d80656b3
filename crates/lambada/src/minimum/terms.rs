//! The gain of a mix, as a sum over the cells.

use crate::{Board, bits, system::System};
use std::collections::HashMap;

/// Cells that every mix treats alike. They add `weight` to its gain if it shares an even number
/// of bits with `signature`, and subtract it otherwise.
#[derive(Clone, Copy)]
pub(super) struct Term {
    pub(super) signature: u64,
    pub(super) weight: i32,
}

/// Bounds memory. Large boards mostly stay below it, because their quiet patterns repeat.
const MOST_TERMS_IN_A_CLASS: usize = 1 << 18;

/// The terms of the cells in each class (x mod 2, y mod 2). `None` if mixes do not fit a word or
/// the terms are too many.
pub(super) fn by_class(system: &System, presses: &Board) -> Option<[Vec<Term>; 4]> {
    if system.nullity() > 64 {
        return None;
    }
    let width = presses.size().width();
    // Bit i of a signature tells whether quiet pattern i presses the cell; the rows have margins.
    let (mut above, mut signatures) = (vec![0u64; width + 2], vec![0u64; width + 2]);
    for (bit, row) in system.quiet_rows().enumerate() {
        bits::all_ones(&row).for_each(|x| signatures[x + 1] |= 1 << bit);
    }
    let mut classes: [HashMap<u64, i32>; 4] = Default::default();
    for (y, row) in presses.rows().enumerate() {
        for x in 0..width {
            let signature = signatures[x + 1];
            if signature != 0 {
                let weight = if bits::get(row, x) { -1 } else { 1 };
                *classes[y % 2 * 2 + x % 2].entry(signature).or_default() += weight;
            }
            above[x + 1] ^= signatures[x] ^ signature ^ signatures[x + 2];
        }
        std::mem::swap(&mut above, &mut signatures);
        if classes.iter().any(|class| class.len() > MOST_TERMS_IN_A_CLASS) {
            return None;
        }
    }
    Some(classes.map(|class| {
        let mut terms: Vec<Term> =
            class.into_iter().map(|(signature, weight)| Term { signature, weight }).collect();
        terms.sort_unstable_by_key(|term| term.signature);
        terms
    }))
}
