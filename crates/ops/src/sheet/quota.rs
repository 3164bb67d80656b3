//! How much of a file of puzzles the sheets need.

use hamle_sheet::Order;
use std::collections::HashSet;
use std::hash::{BuildHasher, Hash, RandomState};

/// So many more puzzles are read than are printed. A file that a teacher has typed is then checked to
/// its end, and the warning about what is left over has its exact number.
const SPARE: usize = 100;

/// A file that only repeats itself is read no further than this.
const MOST_READ: usize = 100 * Order::MOST_PUZZLES;

/// Counts the different puzzles of a file until there are enough.
pub(super) struct Quota {
    wanted: usize,
    read: usize,
    hashes: HashSet<u64>,
    hasher: RandomState,
}

impl Quota {
    pub(super) fn of(order: &Order) -> Self {
        let pupils = order.pupils.unwrap_or(1);
        // Without a count the whole file is shared out, and an order for more than the most is refused.
        let each = order.count.unwrap_or(usize::MAX);
        let needed = each.saturating_mul(pupils);
        Self {
            wanted: needed
                .min(Order::MOST_PUZZLES.saturating_add(pupils))
                .saturating_add(SPARE),
            read: 0,
            hashes: HashSet::new(),
            hasher: RandomState::new(),
        }
    }

    pub(super) fn add(&mut self, puzzle: &impl Hash) {
        self.read += 1;
        self.hashes.insert(self.hasher.hash_one(puzzle));
    }

    pub(super) fn is_met(&self) -> bool {
        self.hashes.len() > self.wanted || self.read >= MOST_READ
    }
}
