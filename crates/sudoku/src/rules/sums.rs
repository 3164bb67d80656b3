//! The sets of different digits that make a sum.

use crate::{Digits, Size};
use std::ops::RangeInclusive;
use std::sync::OnceLock;

/// The sums of `count` different digits up to `side`.
pub(crate) fn range(count: usize, side: usize) -> RangeInclusive<u32> {
    let least = count * (count + 1) / 2;
    least as u32..=(least + count * side.saturating_sub(count)) as u32
}

/// Every set of digits, by its number of digits and its sum.
pub(crate) struct Combinations {
    sets: Vec<Digits>,
    starts: Vec<u32>,
}

impl Combinations {
    /// One more than the sum of all sixteen digits.
    const SUMS: usize = 137;

    pub(crate) fn of(size: Size) -> &'static Self {
        static BY_SIDE: [OnceLock<Combinations>; 17] = [const { OnceLock::new() }; 17];
        BY_SIDE[size.side()].get_or_init(|| {
            let key = |set: &Digits| set.len() * Self::SUMS + set.sum() as usize;
            let mut sets: Vec<Digits> = (0..=Digits::all(size).bits())
                .map(Digits::from_bits)
                .collect();
            sets.sort_by_cached_key(|set| (key(set), std::cmp::Reverse(set.bits().reverse_bits())));
            let keys = 0..=(size.side() + 1) * Self::SUMS;
            let starts = keys.map(|start| sets.partition_point(|set| key(set) < start) as u32);
            Self {
                starts: starts.collect(),
                sets,
            }
        })
    }

    /// Returns the sets of `count` different digits that add up to `sum`.
    #[inline]
    pub(crate) fn making(&self, sum: i32, count: usize) -> &[Digits] {
        let key = usize::try_from(sum)
            .ok()
            .filter(|&sum| sum < Self::SUMS)
            .map(|sum| count * Self::SUMS + sum);
        match key.and_then(|key| self.starts.get(key..key + 2)) {
            Some(&[start, end]) => &self.sets[start as usize..end as usize],
            _ => &[],
        }
    }
}
