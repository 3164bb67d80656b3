//! Learned clauses, each watched through its first two literals.

use super::learn::Lesson;
use super::state::{Literal, Reason, State};

#[derive(Default)]
pub(super) struct Clauses {
    lessons: Vec<Lesson>,
    /// For each literal, the clauses to revisit when it turns false. Empty until one is learned.
    watchers: Vec<Vec<Watcher>>,
}

#[derive(Clone, Copy)]
struct Watcher {
    clause: u32,
    /// Another of its literals; while that holds, the clause need not be read.
    blocker: Literal,
}

impl Clauses {
    /// Bounds the memory of a long count.
    const MOST: usize = 6000;

    pub(super) fn literals(&self, clause: u32) -> &[Literal] {
        &self.lessons[clause as usize].literals
    }

    /// Stores a lesson and returns it as the reason for its first literal.
    pub(super) fn add(&mut self, lesson: Lesson, choice_count: usize) -> Reason {
        if lesson.literals.len() < 2 {
            return Reason::Assumed;
        }
        self.watchers.resize_with(2 * choice_count, Vec::new);
        self.lessons.push(lesson);
        let clause = self.lessons.len() as u32 - 1;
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

    /// Renumbers the clauses, so it may run only at the floor, below which no reason is read.
    pub(super) fn forget_the_weakest(&mut self) {
        if self.lessons.len() < Self::MOST {
            return;
        }
        self.lessons.reverse();
        self.lessons.sort_by_key(|lesson| lesson.spread);
        self.lessons.truncate(Self::MOST / 2);
        self.watchers.iter_mut().for_each(Vec::clear);
        (0..self.lessons.len() as u32).for_each(|clause| self.watch(clause));
    }

    /// Revisits the clauses that watch `falsified`. Returns a broken one, if any.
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
            let literals = &mut self.lessons[watcher.clause as usize].literals;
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
