//! Finds the fewest presses among the 2^k solutions of a board of nullity k.
//!
//! Any two solutions differ by a *quiet pattern*, a set of presses that flips nothing, and k of
//! those form a basis. A *mix* is a k-bit number that says which of them to add to a known
//! solution. Its *gain* is the number of unpressed cells less the number of pressed ones, so the
//! shortest solution has the highest gain.

mod class;
mod four_classes;
mod linear;
mod pairing;
mod shortlist;
mod sparse;
mod terms;
#[cfg(test)]
mod tests;
mod walsh;

use crate::budget::{Meter, Spent};
use crate::system::System;
use crate::{Board, Outcome, bits, chase};
use std::collections::BTreeMap;
use terms::Term;

/// Up to this nullity, scoring every mix is quicker than the four-class search.
const LARGEST_FULL_TRANSFORM: usize = 20;

#[derive(Clone, Copy)]
struct Best {
    gain: i64,
    mix: u64,
}

pub(crate) fn minimise(system: &System, mut presses: Board, meter: &mut Meter<'_>) -> Outcome {
    let nullity = system.nullity();
    let proved = nullity == 0
        || presses.count() == 0
        || nullity > LARGEST_FULL_TRANSFORM && sparse::improve(system, &mut presses, meter)
        || search_mixes(system, &mut presses, |classes, best| {
            if nullity > LARGEST_FULL_TRANSFORM {
                four_classes::search(classes, nullity, best, meter)
            } else {
                score_every_mix(classes.concat(), nullity, best, meter)
            }
        });
    if proved {
        Outcome::Minimal(presses)
    } else {
        Outcome::BestFound(presses)
    }
}

/// Counts the solutions of each length, given that `presses` is one of them. Returns `None` if
/// there are too many to visit.
pub(crate) fn lengths(system: &System, presses: &Board) -> Option<BTreeMap<usize, u64>> {
    if system.nullity() > LARGEST_FULL_TRANSFORM {
        return None;
    }
    let terms = terms::by_class(system, presses)?.concat();
    let known_gain: i64 = terms.iter().map(|term| i64::from(term.weight)).sum();
    let known_length = presses.count() as i64;
    let transform = walsh::Transform::new(terms, system.nullity());
    let mut lengths = BTreeMap::new();
    transform.scan(0..transform.block_count(), i64::MIN, |_, gain| {
        *lengths
            .entry((known_length + (known_gain - gain) / 2) as usize)
            .or_default() += 1;
        i64::MIN
    });
    Some(lengths)
}

/// Applies the best mix that `search` finds. Returns whether it finished.
fn search_mixes(
    system: &System,
    presses: &mut Board,
    search: impl FnOnce([Vec<Term>; 4], &mut Best) -> Result<(), Spent>,
) -> bool {
    let Some(classes) = terms::by_class(system, presses) else {
        return false;
    };
    let gain = classes
        .iter()
        .flatten()
        .map(|term| i64::from(term.weight))
        .sum();
    let mut best = Best { gain, mix: 0 };
    let finished = search(classes, &mut best).is_ok();
    let mut top_row = vec![0; presses.size().stride()];
    for (_, row) in system
        .quiet_rows()
        .enumerate()
        .filter(|(at, _)| best.mix >> at & 1 == 1)
    {
        bits::xor(&mut top_row, &row);
    }
    let pattern = chase::pattern(presses.size(), &top_row);
    bits::xor(&mut presses.words, &pattern.words);
    finished
}

fn score_every_mix(
    terms: Vec<Term>,
    nullity: usize,
    best: &mut Best,
    meter: &mut Meter<'_>,
) -> Result<(), Spent> {
    let transform = walsh::Transform::new(terms, nullity);
    meter.spend(transform.block_count() * transform.steps_per_block())?;
    transform.scan(0..transform.block_count(), best.gain, |mix, gain| {
        *best = Best { gain, mix };
        gain
    });
    Ok(())
}
