//! The Grundy values of single heaps.

use crate::{Budget, Ending, Rules, Undecided};

/// From `start` on, the values repeat every `length` heaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    /// The first heap of the repeating part.
    pub start: u64,
    /// The shortest distance at which it repeats.
    pub length: u64,
}

/// For each heap, the smallest number that no move leads to; a heap is lost for the mover exactly
/// when that is 0. In misère play a heap with no move has 1, and values of several heaps do not add.
#[derive(Clone, Debug)]
pub struct Table {
    rules: Rules,
    /// For listed amounts, as far as they are worked out.
    values: Vec<u32>,
    period: Option<Period>,
}

impl Table {
    /// This bounds the memory to about 100 MB.
    const LONGEST: usize = 1 << 23;

    /// Works values out until their period is proved or the budget ends.
    pub fn new(rules: &Rules, mut budget: Budget<'_>) -> Self {
        Self::reaching(rules, u64::MAX, &mut budget)
    }

    /// Like [`Self::new`], but also stops once it has the value of a heap of `stones`.
    pub(crate) fn reaching(rules: &Rules, stones: u64, budget: &mut Budget<'_>) -> Self {
        let round = rules.limit().and_then(|limit| limit.checked_add(1));
        let period = round.map(|length| Period { start: 0, length });
        let mut table = Self {
            rules: rules.clone(),
            values: Vec::new(),
            period,
        };
        let Some(&[.., largest]) = rules.listed() else {
            return table;
        };
        while table.value(stones).is_none() && table.values.len() < Self::LONGEST {
            if table
                .extend((2 * table.values.len()).max(64), budget)
                .is_err()
            {
                break;
            }
            table.period = period_of(&table.values, largest);
        }
        table
    }

    fn extend(&mut self, length: usize, budget: &mut Budget<'_>) -> Result<(), Undecided> {
        let mut last_reached_from =
            vec![usize::MAX; self.rules.choices(length as u64) as usize + 2];
        for stones in self.values.len()..length {
            let choices = self.rules.choices(stones as u64);
            budget.pay(choices + 2)?;
            for take in self.rules.takes(stones as u64) {
                last_reached_from[self.values[stones - take as usize] as usize] = stones;
            }
            let least = last_reached_from
                .iter()
                .take_while(|&&from| from == stones)
                .count();
            let is_won_already = choices == 0 && self.rules.ending() == Ending::Misere;
            self.values
                .push(if is_won_already { 1 } else { least as u32 });
        }
        Ok(())
    }

    /// The value of a heap; `None` if it lies beyond what was worked out and no period is proved.
    pub fn value(&self, stones: u64) -> Option<u64> {
        if self.rules.listed().is_none() {
            let value = self.rules.value(stones);
            return Some(value ^ u64::from(value < 2 && self.rules.ending() == Ending::Misere));
        }
        let index = match self.period {
            Some(Period { start, length }) if stones > start => start + (stones - start) % length,
            _ => stones,
        };
        self.values
            .get(usize::try_from(index).ok()?)
            .map(|&value| value.into())
    }

    /// The period, once it is proved. Nim without a limit has none.
    pub fn period(&self) -> Option<Period> {
        self.period
    }
}

/// Looks for a period. Each value follows from the `window` values before it, so a window that
/// recurs proves one. The Z-algorithm, run backwards, finds the nearest recurrence of the last
/// window.
fn period_of(values: &[u32], window: u64) -> Option<Period> {
    let count = values.len();
    let back = |at: usize| values[values.len() - 1 - at];
    let mut matches = vec![0u32; count];
    let mut left = 0;
    let mut right = 0;
    for shift in 1..count {
        let mut run = if shift < right {
            (matches[shift - left] as usize).min(right - shift)
        } else {
            0
        };
        while shift + run < count && back(run) == back(shift + run) {
            run += 1;
        }
        if run as u64 >= window {
            return Some(Period {
                start: (count - shift - run) as u64,
                length: shift as u64,
            });
        }
        matches[shift] = run as u32;
        if shift + run > right {
            left = shift;
            right = shift + run;
        }
    }
    None
}
