//! A set of candidates, in as few words as their number needs.

use super::graph::Id;
use crate::digits::ones;
use std::array::from_fn;

#[derive(Clone, Copy)]
pub(super) struct IdSet<const WORDS: usize>(pub(super) [u64; WORDS]);

impl<const WORDS: usize> IdSet<WORDS> {
    pub(super) const NONE: Self = Self([0; WORDS]);

    pub(super) fn of(ids: &[Id]) -> Self {
        let mut set = Self::NONE;
        for &id in ids {
            if WORDS <= 4 {
                // Building the set word by word keeps a small one in registers.
                set = set.with(Self(from_fn(|at| {
                    u64::from(at == usize::from(id / 64)) << (id % 64)
                })));
            } else {
                set.insert(id);
            }
        }
        set
    }

    pub(super) fn is_empty(self) -> bool {
        !self.meets(self)
    }

    pub(super) fn with(self, other: Self) -> Self {
        Self(from_fn(|at| self.0[at] | other.0[at]))
    }

    pub(super) fn without(self, other: Self) -> Self {
        Self(from_fn(|at| self.0[at] & !other.0[at]))
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Id> {
        (0..WORDS).flat_map(move |at| ones(self.0[at]).map(move |bit| (64 * at + bit) as Id))
    }

    pub(super) fn contains(&self, id: Id) -> bool {
        self.0[usize::from(id / 64) % WORDS] >> (id % 64) & 1 == 1
    }

    pub(super) fn insert(&mut self, id: Id) {
        self.0[usize::from(id / 64) % WORDS] |= 1 << (id % 64);
    }

    pub(super) fn meets(self, other: Self) -> bool {
        (0..WORDS).fold(0, |common, at| common | self.0[at] & other.0[at]) != 0
    }
}
