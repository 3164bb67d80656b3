//! Forcing chains with branches. Either an assumption ends in a contradiction, or one fact follows
//! from every case of a choice.
//!
//! A chain's *weight* is the number of facts in all its branches, and the lightest chain wins.

use super::forest::{Context, Fact, Forest, Inference, Tree};
use super::graph::{Graph, Id};
use super::{Finding, heaviest_with, length_bonus};
use crate::budget::Meter;
use crate::{Digits, Method};

/// What a chain branches on. Among chains of equal weight, the earlier kind wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    /// A candidate is true, or false.
    Either,
    /// Each candidate of a cell.
    Cell,
    /// Each place of a digit in a unit.
    Unit,
    /// One assumption leads to a fact and to its opposite.
    Clash,
}

/// The lightest chain so far, and the fact that it proves.
struct Best {
    weight: usize,
    kind: Kind,
    fact: Option<Fact>,
    /// The facts proved by all chains up to this weight are collected in `light_facts`.
    keep_up_to: usize,
    light_facts: Vec<Fact>,
}

impl Best {
    fn new(keep_up_to: usize) -> Self {
        Self {
            weight: usize::MAX,
            kind: Kind::Clash,
            fact: None,
            keep_up_to,
            light_facts: Vec::new(),
        }
    }

    /// The most that a new chain of this kind may weigh.
    fn limit(&self, kind: Kind) -> usize {
        self.keep_up_to
            .max(self.weight - usize::from(kind >= self.kind))
    }

    /// Records a chain. The caller has checked that its weight is within the limit.
    fn offer(&mut self, weight: usize, kind: Kind, fact: Fact) {
        if weight <= self.keep_up_to {
            self.light_facts.push(fact);
        }
        if (weight, kind) < (self.weight, self.kind) {
            self.weight = weight;
            self.kind = kind;
            self.fact = Some(fact);
        }
    }
}

/// Finds the lightest chain. `base` has the value and the method of the shortest possible one.
/// Chains within one digit are looked for only among the `changed` digits.
pub(super) fn find(
    context: Context<'_>,
    forest: &mut Forest,
    changed: Digits,
    base: (u8, Method),
    meter: &mut Meter<'_>,
) -> Option<Finding> {
    let Context {
        board,
        graph,
        inference,
    } = context;
    let spare = graph.nodes.len();
    let mut best = Best::new(0);
    let choices = |id: Id| graph.members.get(graph.node(id).constraints[0]).len();
    forest.prepare(graph);
    let may_be_new =
        |&id: &Id| inference != Inference::OneDigit || changed.contains(graph.node(id).digit);
    for id in graph.ids().filter(may_be_new) {
        forest.grow(id.into(), Fact::on(id), context, meter);
        if inference != Inference::Static {
            forest.grow(spare, Fact::off(id), context, meter);
            weigh_clash(graph, forest, id.into(), Fact::off(id), &mut best);
            weigh_clash(graph, forest, spare, Fact::on(id), &mut best);
            if inference != Inference::OneDigit && choices(id) > 2 {
                weigh_cases(graph, forest, &[id, spare as Id], Kind::Either, &mut best);
            }
        }
        if meter.is_spent() {
            return None;
        }
    }
    // The scale starts static chains only in cells with three candidates or more.
    let starts = |&id: &Id| {
        inference != Inference::OneDigit && (inference != Inference::Static || choices(id) > 2)
    };
    for id in graph.ids().filter(starts) {
        for (slot, &constraint) in graph.node(id).constraints.iter().enumerate() {
            let cases = graph.members.get(constraint);
            if cases[0] == id {
                let kind = if slot == 0 { Kind::Cell } else { Kind::Unit };
                weigh_cases(graph, forest, cases, kind, &mut best);
            }
        }
    }
    let fact = best.fact?;
    let removal = graph.removal(board, fact.id(), fact.is_on());
    Finding::new(
        board,
        (base.0 + length_bonus(best.weight), base.1),
        [removal],
    )
}

/// Finds nested chains. They take so long to find that many are applied at once: all whose value
/// exceeds neither the rating `so_far` nor the value of the lightest.
pub(super) fn find_nested(
    context: Context<'_>,
    forest: &mut Forest,
    base: u8,
    so_far: u8,
    meter: &mut Meter<'_>,
) -> Option<Finding> {
    let Context { board, graph, .. } = context;
    forest.prepare(graph);
    for id in graph.ids() {
        forest.grow(id.into(), Fact::on(id), context, meter);
        if meter.is_spent() {
            return None;
        }
    }
    let mut weigh_all = |keep_up_to| {
        let mut best = Best::new(keep_up_to);
        graph
            .ids()
            .for_each(|id| weigh_clash(graph, forest, id.into(), Fact::off(id), &mut best));
        (0..graph.members.len()).for_each(|constraint| {
            weigh_cases(
                graph,
                forest,
                graph.members.get(constraint),
                Kind::Cell,
                &mut best,
            )
        });
        best
    };
    let lightest = weigh_all(0);
    let value = lightest
        .fact
        .map(|_| base + length_bonus(lightest.weight))?;
    let all = weigh_all(heaviest_with(value.max(so_far) - base)).light_facts;
    let removals = all
        .iter()
        .map(|fact| graph.removal(board, fact.id(), fact.is_on()));
    Finding::new(board, (value, Method::NestedChain), removals)
}

fn weigh_clash(graph: &Graph, forest: &mut Forest, tree: usize, proved: Fact, best: &mut Best) {
    let tree = &forest.trees[tree];
    let limit = best.limit(Kind::Clash);
    let Some((fact, proof)) = tree.clash else {
        return;
    };
    let ends = [
        (fact, proof),
        (fact.opposite(), tree.proof(fact.opposite())),
    ];
    forest.counter.start_over();
    let weight = ends
        .into_iter()
        .map(|end| forest.counter.weigh(graph, tree, end, limit))
        .sum();
    if weight <= limit {
        best.offer(weight, Kind::Clash, proved);
    }
}

fn weigh_cases(graph: &Graph, forest: &mut Forest, cases: &[Id], kind: Kind, best: &mut Best) {
    let trees: arrayvec::ArrayVec<&Tree, 16> = cases
        .iter()
        .map(|&case| &forest.trees[usize::from(case)])
        .collect();
    // A branch weighs at least its depth, which rules most facts out unweighed.
    let least_weight = |fact: Fact| {
        let mut weight = 0;
        for tree in &trees {
            weight += usize::from(tree.proof(fact).depth.wrapping_sub(1)) + 1;
        }
        weight
    };
    // Mostly it rules out all of them, and the smallest tree shows that soonest.
    let most = best.limit(kind).min(u16::MAX.into());
    let smallest = trees.iter().min_by_key(|tree| tree.fact_count());
    if !smallest.is_some_and(|tree| tree.facts().any(|fact| least_weight(fact) <= most)) {
        return;
    }
    trees[0].facts().for_each(|fact| {
        let least = least_weight(fact);
        let limit = best.limit(kind);
        if least > limit.min(u16::MAX.into()) || best.light_facts.contains(&fact) {
            return;
        }
        let weight = trees.iter().try_fold(least, |weight, tree| {
            let others = weight - usize::from(tree.proof(fact).depth);
            forest.counter.start_over();
            let branch_weight =
                forest
                    .counter
                    .weigh(graph, tree, (fact, tree.proof(fact)), limit - others);
            Some(others + branch_weight).filter(|&weight| weight <= limit)
        });
        if let Some(weight) = weight {
            best.offer(weight, kind, fact);
        }
    });
}
