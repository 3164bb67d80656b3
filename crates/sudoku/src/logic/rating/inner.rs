//! Chains within a chain: a further assumption inside a branch, followed to a dead end.

use super::forest::Inference;
use super::graph::{Graph, Id};
use crate::budget::Meter;

/// Why a candidate is false within a branch.
#[derive(Clone, Default)]
pub(super) struct Refutation {
    pub(super) candidate: Id,
    /// The candidates that it forces, in order, each with the constraint of which that is the last
    /// member.
    pub(super) forced: Vec<(Id, u16)>,
    /// The constraint that is then left with no member.
    pub(super) dead_constraint: u16,
    /// The candidates that the branch itself must have ruled out.
    pub(super) premises: Vec<Id>,
    /// The number of facts in this chain alone, counted as the scale counts them.
    pub(super) weight: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Open,
    /// The branch has ruled it out.
    Gone,
    /// This true candidate rules it out.
    Off(Id),
    /// It is the last of this constraint, or is the assumption.
    On(Option<u16>),
}

#[derive(Default)]
pub(super) struct InnerSearch {
    fresh: Vec<State>,
    states: Vec<State>,
    /// For each constraint, the number of members that the outer branch has left.
    in_branch: Vec<u8>,
    /// The same numbers during the current trial.
    left: Vec<u8>,
    ons: Vec<Id>,
}

impl InnerSearch {
    /// Every candidate that a chain of this kind refutes, the lightest first.
    pub(super) fn refute_all(
        &mut self,
        graph: &Graph,
        gone: &[Id],
        inference: Inference,
        meter: &mut Meter<'_>,
    ) -> Vec<Refutation> {
        self.fresh.clear();
        self.fresh.resize(graph.nodes.len(), State::Open);
        self.in_branch.clear();
        self.in_branch.extend(
            (0..graph.members.len()).map(|constraint| graph.members.get(constraint).len() as u8),
        );
        for &id in gone {
            self.fresh[usize::from(id)] = State::Gone;
            graph
                .node(id)
                .constraints
                .iter()
                .for_each(|&constraint| self.in_branch[usize::from(constraint)] -= 1);
        }
        let is_settled = |id: Id| {
            self.fresh[usize::from(id)] == State::Gone
                || self.in_branch[usize::from(graph.node(id).constraints[0])] == 1
        };
        let mut is_skipped: Vec<bool> = graph.ids().map(is_settled).collect();
        let mut found = Vec::new();
        let mut work = 0;
        for id in graph.ids() {
            if is_skipped[usize::from(id)] {
                continue;
            }
            match self.suppose(graph, id, inference) {
                Some(dead_constraint) => {
                    found.push(self.refutation(graph, id, dead_constraint, inference))
                }
                // A candidate that this trial made true cannot lead to a contradiction either, so
                // it is not tried.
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

    /// Assumes `root` and follows the singles. Returns the first constraint that is left with no
    /// member, if any.
    fn suppose(&mut self, graph: &Graph, root: Id, inference: Inference) -> Option<u16> {
        self.states.clone_from(&self.fresh);
        self.left.clone_from(&self.in_branch);
        self.states[usize::from(root)] = State::On(None);
        self.ons.clear();
        self.ons.push(root);
        let is_dynamic = inference >= Inference::NestedDynamic;
        let mut next = 0;
        while let Some(&on) = self.ons.get(next) {
            next += 1;
            for &rival in graph.rivals(on, true) {
                match self.states[usize::from(rival)] {
                    State::Open => self.states[usize::from(rival)] = State::Off(on),
                    State::On(constraint) => {
                        self.states[usize::from(rival)] = State::Off(on);
                        return constraint;
                    }
                    State::Gone | State::Off(_) => continue,
                }
                for constraint in graph.node(rival).constraints {
                    let at = usize::from(constraint);
                    self.left[at] -= 1;
                    let is_link = is_dynamic || self.in_branch[at] == 2;
                    match self.left[at] {
                        0 if is_link || inference == Inference::NestedStatic => {
                            return Some(constraint);
                        }
                        1 if is_link => self.force_last(graph, constraint),
                        _ => {}
                    }
                }
            }
        }
        None
    }

    #[inline]
    fn force_last(&mut self, graph: &Graph, constraint: u16) {
        if let Some(&last) = graph
            .members
            .get(constraint)
            .iter()
            .find(|&&id| self.states[usize::from(id)] == State::Open)
        {
            self.states[usize::from(last)] = State::On(Some(constraint));
            self.ons.push(last);
        }
    }

    fn refutation(
        &self,
        graph: &Graph,
        candidate: Id,
        dead_constraint: u16,
        inference: Inference,
    ) -> Refutation {
        let mut found = Refutation {
            candidate,
            dead_constraint,
            ..Refutation::default()
        };
        let members = graph.members.get(dead_constraint);
        // Each way to the dead end is a branch of its own; a dynamic chain has just two.
        let split = if inference >= Inference::NestedDynamic {
            members.len().div_ceil(2)
        } else {
            1
        };
        for branch in members.chunks(split) {
            let mut waiting = branch.to_vec();
            let mut seen = Vec::new();
            while let Some(id) = waiting.pop() {
                if seen.contains(&id) {
                    continue;
                }
                match self.states[usize::from(id)] {
                    State::Gone => {
                        found.premises.push(id);
                        continue;
                    }
                    State::Off(cause) => waiting.push(cause),
                    State::On(Some(constraint)) => {
                        waiting.extend(
                            graph
                                .members
                                .get(constraint)
                                .iter()
                                .filter(|&&other| other != id),
                        );
                        found.forced.push((id, constraint));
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
