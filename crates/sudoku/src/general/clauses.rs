//! The store of learned clauses. It uses two watched literals: a clause is looked at only when one
//! of its first two literals turns false.

use super::learn::LearnedClause;
use super::state::{Literal, Reason, State};

#[derive(Default)]
pub(super) struct Clauses {
    learned: Vec<LearnedClause>,
    /// For each literal, the clauses to revisit when it turns false. Empty until one is learned.
    watchers: Vec<Vec<Watcher>>,
}

#[derive(Clone, Copy)]
struct Watcher {
    clause: u32,
    /// Another literal of the clause. While it holds, the clause is satisfied and need not be read.
    blocker: Literal,
}

impl Clauses {
    /// The store is halved once it has this many clauses, which bounds the memory of a long count.
    const CAPACITY: usize = 6000;

    pub(super) fn literals(&self, clause: u32) -> &[Literal] {
        &self.learned[clause as usize].literals
    }

    /// Stores a clause, and returns it as the reason for its first literal. A clause of one literal
    /// is a plain fact, and is not stored.
    pub(super) fn add(&mut self, learned: LearnedClause, choice_count: usize) -> Reason {
        if learned.literals.len() < 2 {
            return Reason::Assumed;
        }
        self.watchers.resize_with(2 * choice_count, Vec::new);
        self.learned.push(learned);
        let clause = self.learned.len() as u32 - 1;
        self.watch(clause);
        Reason::Clause(clause)
    }

    fn watch(&mut self, clause: u32) {
        let [first, second] = [0, 1].map(|at| self.literals(clause)[at]);
        self.watchers[first.index()].push(Watcher {
            clause,
            blocker: second,
        });
        self.watchers[second.index()].push(Watcher {
            clause,
            blocker: first,
        });
    }

    /// Drops the less useful half of a full store. That renumbers the clauses, so it may run only
    /// when the search is back at its floor, below which no reason is ever read.
    pub(super) fn reduce(&mut self) {
        if self.learned.len() < Self::CAPACITY {
            return;
        }
        self.learned.reverse();
        self.learned.sort_by_key(|learned| learned.block_distance);
        self.learned.truncate(Self::CAPACITY / 2);
        self.watchers.iter_mut().for_each(Vec::clear);
        (0..self.learned.len() as u32).for_each(|clause| self.watch(clause));
    }

    /// Revisits the clauses that watch `falsified`. Returns a clause whose literals are all false,
    /// if there is one.
    pub(super) fn propagate(
        &mut self,
        falsified: Literal,
        state: &mut State,
    ) -> Option<Vec<Literal>> {
        let mut watchers = std::mem::take(self.watchers.get_mut(falsified.index())?);
        let mut conflict = None;
        watchers.retain_mut(|watcher| {
            if conflict.is_some() || state.holds(watcher.blocker) {
                return true;
            }
            let literals = &mut self.learned[watcher.clause as usize].literals;
            if literals[0] == falsified {
                literals.swap(0, 1);
            }
            watcher.blocker = literals[0];
            if state.holds(literals[0]) {
                return true;
            }
            if let Some(at) = literals[2..]
                .iter()
                .position(|&literal| !state.holds(!literal))
            {
                literals.swap(1, 2 + at);
                self.watchers[literals[1].index()].push(*watcher);
                return false;
            }
            if state.holds(!literals[0]) {
                conflict = Some(literals.clone());
            } else {
                state.assign(literals[0], Reason::Clause(watcher.clause));
            }
            true
        });
        self.watchers[falsified.index()] = watchers;
        conflict
    }
}
