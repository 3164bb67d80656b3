//! The best keys of a class, and a quick bound on the gain of any key.

use super::class::Class;
use crate::budget::{Meter, Spent};
use std::cmp::Reverse;

/// A key and its gain. It is packed into twelve bytes, since lists run to millions.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
pub(super) struct Entry {
    pub(super) key: u64,
    pub(super) gain: i32,
}

/// The keys of one class that have the highest gains. `offset` has been subtracted from every gain
/// here, so that classes of different sizes compare fairly.
pub(super) struct Shortlist {
    /// The keys, with the best first. There is always at least one.
    pub(super) entries: Vec<Entry>,
    /// No key off the list gains more than this. `None` if the list has every key.
    pub(super) others: Option<i64>,
    pub(super) offset: i64,
    /// For each value of a key's low bits, how far above `base` its gain may be. Using bytes keeps
    /// the table in the cache.
    ceilings: Vec<u8>,
    base: i64,
}

impl Shortlist {
    const TASKS_PER_ROUND: u64 = 16;
    const STEPS_PER_TASK: u64 = 1 << 21;

    /// Lists the class's `length` best keys.
    pub(super) fn new(class: &Class, length: usize, meter: &mut Meter<'_>) -> Result<Self, Spent> {
        let (mut entries, others) = Self::best_keys(class, length, meter)?;
        entries.sort_unstable_by_key(rank);
        let typical = (1 << (class.key_bits() / 2).saturating_sub(3)).min(entries.len() - 1);
        let offset = entries[typical].gain;
        entries.iter_mut().for_each(|entry| entry.gain -= offset);
        let others = others.map(|gain| gain - i64::from(offset));

        let base = others.unwrap_or(entries[entries.len() - 1].gain.into());
        let mut ceilings = vec![0u8; 2 * entries.len().next_power_of_two()];
        let last = ceilings.len() - 1;
        for entry in &entries {
            let ceiling = &mut ceilings[entry.key as usize & last];
            *ceiling = (*ceiling).max((i64::from(entry.gain) - base).try_into().unwrap_or(u8::MAX));
        }
        Ok(Self {
            entries,
            others,
            offset: offset.into(),
            ceilings,
            base,
        })
    }

    fn best_keys(
        class: &Class,
        length: usize,
        meter: &mut Meter<'_>,
    ) -> Result<(Vec<Entry>, Option<i64>), Spent> {
        let transform = &class.transform;
        let blocks = transform.block_count();
        let block_steps = transform.steps_per_block();
        let mut entries = Vec::new();
        let mut floor = None;
        let mut done = 0;
        while done < blocks {
            // Early rounds are short, because until there is a floor every key is kept.
            let per_task = (done / Self::TASKS_PER_ROUND)
                .min(Self::STEPS_PER_TASK / block_steps)
                .max(1);
            let tasks = ((blocks - done).div_ceil(per_task))
                .min(Self::TASKS_PER_ROUND)
                .min(done.max(1));
            let steps = tasks * per_task * block_steps;
            meter.spend(steps)?;
            let kept = floor.unwrap_or(i64::MIN);
            let found = meter.map(tasks as usize, steps, |task| {
                let first = done + task as u64 * per_task;
                let mut found = Vec::new();
                transform.scan(first..blocks.min(first + per_task), kept, |key, gain| {
                    found.push(Entry {
                        key,
                        gain: gain as i32,
                    });
                    kept
                });
                found
            });
            found.into_iter().for_each(|found| entries.extend(found));
            done += tasks * per_task;
            if entries.len() > length + if done < blocks { length / 2 } else { 0 } {
                floor = Some(
                    entries
                        .select_nth_unstable_by_key(length, rank)
                        .1
                        .gain
                        .into(),
                );
                entries.truncate(length);
            }
        }
        entries.shrink_to_fit();
        Ok((entries, floor))
    }

    /// A bound on the gain of a key with these low bits, if that gain is at most `most`.
    #[inline(always)]
    pub(super) fn ceiling(&self, key: u32, most: i64) -> i64 {
        match self.ceilings[key as usize & (self.ceilings.len() - 1)] {
            u8::MAX => most,
            above => most.min(self.base + i64::from(above)),
        }
    }
}

fn rank(entry: &Entry) -> (Reverse<i32>, u64) {
    (Reverse(entry.gain), entry.key)
}
