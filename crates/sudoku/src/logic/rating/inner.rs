//! Chains within a chain: a further assumption inside a branch, followed to a dead end.

use super::forest::Reach;
use super::graph::{Graph, Id};
use crate::budget::Meter;

/// Why a candidate is false within a branch.
#[derive(Clone, Default)]
pub(super) struct Refutation {
    pub(super) candidate: Id,
    /// What it forces in order, each with the rule of which that is the last member.
    pub(super) forced: Vec<(Id, u16)>,
    /// The rule that is then left with no member.
    pub(super) dead_rule: u16,
    /// The candidates that the branch itself must have ruled out.
    pub(super) premises: Vec<Id>,
    /// Its own facts, counted as the scale counts them.
    pub(super) weight: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Open,
    /// The branch has ruled it out.
    Gone,
    /// This true candidate rules it out.
    Off(Id),
    /// It is the last of this rule, or is the assumption.
    On(Option<u16>),
}

#[derive(Default)]
pub(super) struct Inner {
    fresh: Vec<State>,
    states: Vec<State>,
    /// For each rule, the members that the branch has left, and those that the trial has.
    in_branch: Vec<u8>,
    left: Vec<u8>,
    ons: Vec<Id>,
}

impl Inner {
    /// Every candidate that a chain of this reach refutes, the lightest first.
    pub(super) fn refute_all(
        &mut self,
        graph: &Graph,
        gone: &[Id],
        reach: Reach,
        meter: &mut Meter<'_>,
    ) -> Vec<Refutation> {
        self.fresh.clear();
        self.fresh.resize(graph.nodes.len(), State::Open);
        self.in_branch.clear();
        self.in_branch
            .extend((0..graph.members.len()).map(|rule| graph.members.get(rule).len() as u8));
        for &id in gone {
            self.fresh[usize::from(id)] = State::Gone;
            graph
                .node(id)
                .rules
                .iter()
                .for_each(|&rule| self.in_branch[usize::from(rule)] -= 1);
        }
        let is_settled = |id: Id| {
            self.fresh[usize::from(id)] == State::Gone
                || self.in_branch[usize::from(graph.node(id).rules[0])] == 1
        };
        let mut is_skipped: Vec<bool> = graph.ids().map(is_settled).collect();
        let mut found = Vec::new();
        let mut work = 0;
        for id in graph.ids() {
            if is_skipped[usize::from(id)] {
                continue;
            }
            match self.suppose(graph, id, reach) {
                Some(dead_rule) => found.push(self.refutation(graph, id, dead_rule, reach)),
                // What follows from a harmless candidate is harmless too.
                None => self
                    .ons
                    .iter()
                    .for_each(|&on| is_skipped[usize::from(on)] = true),
            }
            work += self.ons.len() as u64;
        }
        meter.pay(1 + work / 64);
        found.sort_by_key(|refutation| refutation.weight);
        found
    }

    /// The first rule that is left with no member.
    fn suppose(&mut self, graph: &Graph, root: Id, reach: Reach) -> Option<u16> {
        self.states.clone_from(&self.fresh);
        self.left.clone_from(&self.in_branch);
        self.states[usize::from(root)] = State::On(None);
        self.ons.clear();
        self.ons.push(root);
        let is_dynamic = reach >= Reach::NestedDynamic;
        let mut next = 0;
        while let Some(&on) = self.ons.get(next) {
            next += 1;
            for &rival in graph.rivals(on, true) {
                match self.states[usize::from(rival)] {
                    State::Open => self.states[usize::from(rival)] = State::Off(on),
                    State::On(rule) => {
                        self.states[usize::from(rival)] = State::Off(on);
                        return rule;
                    }
                    State::Gone | State::Off(_) => continue,
                }
                for rule in graph.node(rival).rules {
                    let at = usize::from(rule);
                    self.left[at] -= 1;
                    let is_link = is_dynamic || self.in_branch[at] == 2;
                    match self.left[at] {
                        0 if is_link || reach == Reach::NestedStatic => return Some(rule),
                        1 if is_link => self.force_last(graph, rule),
                        _ => {}
                    }
                }
            }
        }
        None
    }

    #[inline]
    fn force_last(&mut self, graph: &Graph, rule: u16) {
        if let Some(&last) = graph
            .members
            .get(rule)
            .iter()
            .find(|&&id| self.states[usize::from(id)] == State::Open)
        {
            self.states[usize::from(last)] = State::On(Some(rule));
            self.ons.push(last);
        }
    }

    fn refutation(&self, graph: &Graph, candidate: Id, dead_rule: u16, reach: Reach) -> Refutation {
        let mut found = Refutation {
            candidate,
            dead_rule,
            ..Refutation::default()
        };
        let members = graph.members.get(dead_rule);
        // Each way to the dead end is a branch of its own; a dynamic chain has just two.
        let split = if reach >= Reach::NestedDynamic {
            members.len().div_ceil(2)
        } else {
            1
        };
        for branch in members.chunks(split) {
            let mut waiting = branch.to_vec();
            let mut seen = Vec::new();
            while let Some(id) = waiting.pop() {
                match self.states[usize::from(id)] {
                    _ if seen.contains(&id) => continue,
                    State::Gone => {
                        found.premises.push(id);
                        continue;
                    }
                    State::Off(cause) => waiting.push(cause),
                    State::On(Some(rule)) => {
                        waiting
                            .extend(graph.members.get(rule).iter().filter(|&&other| other != id));
                        found.forced.push((id, rule));
                    }
                    State::On(None) | State::Open => {}
                }
                seen.push(id);
            }
            found.weight += seen.len();
        }
        found
            .forced
            .sort_by_cached_key(|&(id, _)| self.ons.iter().position(|&on| on == id));
        found.forced.dedup();
        found
    }
}
