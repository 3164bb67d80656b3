//! Misère play on several heaps with listed amounts, for which no formula is known.

use crate::{Budget, Rules, Undecided};
use std::collections::HashMap;

/// The heaps that still have a move, in rising order.
type Heaps = Box<[u64]>;

pub(crate) struct Search<'a> {
    rules: &'a Rules,
    mover_wins: HashMap<Heaps, bool>,
    /// The memory used so far, in words of eight bytes.
    memory: usize,
}

impl<'a> Search<'a> {
    const MOST_MEMORY: usize = 25_000_000;
    /// What one look into the hash table costs, in the budget's steps.
    const STEPS_PER_LOOKUP: u64 = 40;

    pub(crate) fn new(rules: &'a Rules) -> Self {
        Self {
            rules,
            mover_wins: HashMap::from([(Heaps::default(), true)]),
            memory: 0,
        }
    }

    pub(crate) fn is_full(&self) -> bool {
        self.memory > Self::MOST_MEMORY
    }

    fn live(&self, heaps: impl Iterator<Item = u64>) -> Heaps {
        let mut heaps: Heaps = heaps
            .filter(|&stones| self.rules.choices(stones) > 0)
            .collect();
        heaps.sort_unstable();
        heaps
    }

    /// Searches depth first. It keeps its own stack and does not recurse, since a game can be
    /// millions of moves long.
    pub(crate) fn mover_wins(
        &mut self,
        heaps: &[u64],
        budget: &mut Budget<'_>,
    ) -> Result<bool, Undecided> {
        let start = self.live(heaps.iter().copied());
        // Each entry has a position, the index of the heap being tried, and the number of that
        // heap's moves that are known to lose.
        let mut stack = vec![(start.clone(), 0, 0)];
        while !self.mover_wins.contains_key(&start) {
            let Some((heaps, heap, tried)) = stack.last_mut() else {
                break;
            };
            budget.pay(Self::STEPS_PER_LOOKUP + heaps.len() as u64)?;
            let wins = match heaps
                .get(*heap)
                .map(|&stones| self.rules.choices(stones) - *tried)
            {
                None => false,
                Some(0) => {
                    *heap += 1;
                    *tried = 0;
                    continue;
                }
                Some(untried) => {
                    // The largest takes come first, as they lead to the fewest positions.
                    let taken = |at| {
                        if at == *heap {
                            self.rules.take_at(untried - 1)
                        } else {
                            0
                        }
                    };
                    let after = self.live(
                        heaps
                            .iter()
                            .enumerate()
                            .map(|(at, stones)| stones - taken(at)),
                    );
                    match self.mover_wins.get(&after) {
                        Some(false) => true,
                        Some(true) => {
                            *tried += 1;
                            continue;
                        }
                        None if self.is_full() => return Err(Undecided),
                        None => {
                            self.memory += after.len() + 10;
                            stack.push((after, 0, 0));
                            continue;
                        }
                    }
                }
            };
            self.mover_wins
                .extend(stack.pop().map(|(heaps, ..)| (heaps, wins)));
        }
        self.mover_wins.get(&start).copied().ok_or(Undecided)
    }
}
