//! The gain of a mix, as a sum over the cells.

use crate::system::System;
use crate::{Board, bits};
use std::collections::HashMap;

/// Cells that every mix treats alike. They add `weight` to its gain if it shares an even number
/// of bits with `signature`, and subtract it otherwise.
#[derive(Clone, Copy)]
pub(super) struct Term {
    pub(super) signature: u64,
    pub(super) weight: i32,
}

/// This bounds the memory. Large boards mostly stay below it, because their quiet patterns repeat.
const MOST_TERMS_IN_A_CLASS: usize = 1 << 18;

/// Collects the terms of each class of cells, by x mod 2 and y mod 2. Returns `None` if a mix does
/// not fit in a word, or if there are too many terms.
pub(super) fn by_class(system: &System, presses: &Board) -> Option<[Vec<Term>; 4]> {
    if system.nullity() > 64 {
        return None;
    }
    let mut classes: [HashMap<u64, i32>; 4] = Default::default();
    system.for_each_signature(|x, above, signature| {
        let class = &mut classes[above % 2 * 2 + x % 2];
        if signature != 0 && class.len() <= MOST_TERMS_IN_A_CLASS {
            *class.entry(signature).or_default() += if bits::get(presses.row(above), x) {
                -1
            } else {
                1
            };
        }
    });
    if classes
        .iter()
        .any(|class| class.len() > MOST_TERMS_IN_A_CLASS)
    {
        return None;
    }
    Some(classes.map(|class| {
        let mut terms: Vec<Term> = class
            .into_iter()
            .map(|(signature, weight)| Term { signature, weight })
            .collect();
        terms.sort_unstable_by_key(|term| term.signature);
        terms
    }))
}
