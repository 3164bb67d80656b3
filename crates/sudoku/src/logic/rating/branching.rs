//! Forcing chains with branches: an assumption that ends in a clash, or a fact that follows from
//! every case. The lightest wins, and its weight is the facts in all its branches.

use super::forest::{Fact, Forest, Ground, Reach, Tree};
use super::graph::{Graph, Id};
use super::{Finding, heaviest_with, length_bonus};
use crate::{Digits, Method, budget::Meter};

/// In the order that breaks ties.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    /// A candidate is true, or false.
    Either,
    /// Each candidate of a cell.
    Cell,
    /// Each place of a digit in a unit.
    Unit,
    Clash,
}

/// The lightest so far, with what it proves.
struct Best {
    weight: usize,
    kind: Kind,
    fact: Option<Fact>,
    /// Chains up to this weight are all kept, with what they prove.
    enough: usize,
    light: Vec<Fact>,
}

impl Best {
    /// The most that a new chain of this kind may weigh.
    fn limit(&self, kind: Kind) -> usize {
        self.enough
            .max(self.weight - usize::from(kind >= self.kind))
    }

    /// The chain is within the limit.
    fn offer(&mut self, weight: usize, kind: Kind, fact: Fact) {
        self.light.extend((weight <= self.enough).then_some(fact));
        if (weight, kind) < (self.weight, self.kind) {
            self.weight = weight;
            self.kind = kind;
            self.fact = Some(fact);
        }
    }
}

/// `base` is the value and the kind of the shortest such chain. A chain within one digit is looked
/// for only among the `changed` ones.
pub(super) fn find(
    ground: Ground<'_>,
    forest: &mut Forest,
    changed: Digits,
    base: (u8, Method),
    meter: &mut Meter<'_>,
) -> Option<Finding> {
    let Ground {
        board,
        graph,
        reach,
    } = ground;
    let spare = graph.nodes.len();
    let mut best = Best {
        weight: usize::MAX,
        kind: Kind::Clash,
        fact: None,
        enough: 0,
        light: Vec::new(),
    };
    let choices = |id: Id| graph.members.get(graph.node(id).rules[0]).len();
    forest.prepare(graph);
    let may_be_new = |&id: &Id| reach != Reach::OneDigit || changed.contains(graph.node(id).digit);
    for id in graph.ids().filter(may_be_new) {
        forest.grow(id.into(), Fact::on(id), ground, meter);
        if reach != Reach::Static {
            forest.grow(spare, Fact::off(id), ground, meter);
            weigh_clash(graph, forest, id.into(), Fact::off(id), &mut best);
            weigh_clash(graph, forest, spare, Fact::on(id), &mut best);
            if reach != Reach::OneDigit && choices(id) > 2 {
                weigh_cases(graph, forest, &[id, spare as Id], Kind::Either, &mut best);
            }
        }
        if meter.is_spent() {
            return None;
        }
    }
    // The scale starts static chains only in cells with three candidates or more.
    let starts = |&id: &Id| reach != Reach::OneDigit && (reach != Reach::Static || choices(id) > 2);
    for id in graph.ids().filter(starts) {
        for (slot, &rule) in graph.node(id).rules.iter().enumerate() {
            let cases = graph.members.get(rule);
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

/// Nested chains take so long to find that all are used at once which cannot raise the rating
/// any further than `so_far`, or than the lightest does.
pub(super) fn find_nested(
    ground: Ground<'_>,
    forest: &mut Forest,
    base: u8,
    so_far: u8,
    meter: &mut Meter<'_>,
) -> Option<Finding> {
    let Ground { board, graph, .. } = ground;
    forest.prepare(graph);
    for id in graph.ids() {
        forest.grow(id.into(), Fact::on(id), ground, meter);
        if meter.is_spent() {
            return None;
        }
    }
    let mut weigh_all = |enough| {
        let mut best = Best {
            weight: usize::MAX,
            kind: Kind::Clash,
            fact: None,
            enough,
            light: Vec::new(),
        };
        graph
            .ids()
            .for_each(|id| weigh_clash(graph, forest, id.into(), Fact::off(id), &mut best));
        (0..graph.members.len()).for_each(|rule| {
            weigh_cases(
                graph,
                forest,
                graph.members.get(rule),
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
    let all = weigh_all(heaviest_with(value.max(so_far) - base)).light;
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
    forest.scales.start_over();
    let weight = ends
        .into_iter()
        .map(|end| forest.scales.weigh(graph, tree, end, limit))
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
    trees[0].facts().for_each(|fact| {
        // A branch weighs at least its depth, which rules most facts out unweighed.
        let depth = |tree: &&Tree| usize::from(tree.proof(fact).depth.wrapping_sub(1)) + 1;
        let least: usize = trees.iter().map(depth).sum();
        let limit = best.limit(kind);
        if least > limit.min(u16::MAX.into()) || best.light.contains(&fact) {
            return;
        }
        let weight = trees.iter().try_fold(least, |weight, tree| {
            let others = weight - usize::from(tree.proof(fact).depth);
            forest.scales.start_over();
            let own = forest
                .scales
                .weigh(graph, tree, (fact, tree.proof(fact)), limit - others);
            Some(others + own).filter(|&weight| weight <= limit)
        });
        if let Some(weight) = weight {
            best.offer(weight, kind, fact);
        }
    });
}
