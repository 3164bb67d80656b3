//! A search for solutions with few presses, at any nullity.
//!
//! An *anchor set* is k cells whose presses settle the whole solution. For each of m disjoint
//! anchor sets the search tries every solution that presses at most two anchors. Any solution
//! that it misses has three presses in each set, so a best of 3m or fewer is the minimum.

use crate::budget::Meter;
use crate::system::System;
use crate::{Board, bits, chase};
use fearless_simd::{Level, dispatch};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

/// These limits keep the quiet patterns within 32 MB, and the work on all anchor sets to about a
/// second.
const MOST_WORDS: usize = 1 << 22;
const MOST_STEPS: u64 = 1 << 31;
/// This many sets find a short solution, if there is one, 99 times in 100.
const TRIAL_SETS: usize = 8;

/// Replaces `best` by the shortest solution found. Returns whether that is proved minimal.
pub(super) fn improve(system: &System, best: &mut Board, meter: &mut Meter<'_>) -> bool {
    let size = best.size();
    let nullity = system.nullity();
    // A press flips five lamps at most.
    let mut fewest_possible = chase::flipped_by(best).count().div_ceil(5);
    let steps_per_set = (nullity * nullity) as u64 * best.words.len() as u64;
    if nullity.saturating_mul(best.words.len()) > MOST_WORDS || steps_per_set > MOST_STEPS {
        return best.count() <= fewest_possible;
    }
    let mut patterns: Vec<Vec<u64>> = system
        .quiet_rows()
        .map(|row| chase::pattern(size, &row).words)
        .collect();
    let mut unused: Vec<u32> = bits::all_ones(&Board::full(size).words)
        .map(|bit| bit as u32)
        .collect();
    unused.shuffle(&mut Pcg64::seed_from_u64(0));

    for sets in 1..=(MOST_STEPS / steps_per_set) as usize {
        let proof_in_reach = best.count() <= 3 * size.cell_count() / nullity;
        let leave_to_exact_search = nullity <= 64 && sets > TRIAL_SETS && !proof_in_reach;
        if best.count() <= fewest_possible
            || leave_to_exact_search
            || meter.spend(steps_per_set).is_err()
        {
            break;
        }
        if !dispatch!(Level::new(), _simd => try_anchor_set(&mut patterns, &mut unused, &mut best.words))
        {
            break;
        }
        fewest_possible = fewest_possible.max(3 * sets);
    }
    best.count() <= fewest_possible
}

/// Takes an anchor set out of `unused` and tries its solutions. False if there is no such set.
#[inline(always)]
fn try_anchor_set(patterns: &mut [Vec<u64>], unused: &mut Vec<u32>, best: &mut [u64]) -> bool {
    // Afterwards each pattern presses one anchor, and `base` presses none.
    let mut base = best.to_vec();
    for at in 0..patterns.len() {
        let pattern = std::mem::take(&mut patterns[at]);
        let Some(place) = unused
            .iter()
            .rposition(|&cell| bits::get(&pattern, cell as usize))
        else {
            return false;
        };
        let anchor = unused.swap_remove(place) as usize;
        for other in patterns.iter_mut().chain([&mut base]) {
            if !other.is_empty() && bits::get(other, anchor) {
                bits::xor(other, &pattern);
            }
        }
        patterns[at] = pattern;
    }
    let mut fewest = bits::count(best);
    let none = vec![0; base.len()];
    let choices: Vec<&Vec<u64>> = [&none, &none].into_iter().chain(patterns.iter()).collect();
    for (at, first) in choices.iter().enumerate() {
        for second in &choices[at + 1..] {
            let solution = || {
                base.iter()
                    .zip(*first)
                    .zip(*second)
                    .map(|((a, b), c)| a ^ b ^ c)
            };
            let mut count = 0;
            for word in solution() {
                count += word.count_ones() as usize;
            }
            if count < fewest {
                fewest = count;
                best.iter_mut()
                    .zip(solution())
                    .for_each(|(kept, word)| *kept = word);
            }
        }
    }
    true
}
