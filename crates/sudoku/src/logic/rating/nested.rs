//! Nested chains as steps to explain: an assumption whose branch goes on only with further trials.

use super::forest::{Fact, Forest, Ground, Reach, Tree};
use super::graph::{Graph, Id};
use super::replay::replay;
use crate::logic::{
    Candidate, Consequence, DeadEnd, Deduction, Pattern, Step, Technique, board::Board,
};
use crate::{Unit, budget::Interrupt, budget::Meter};
use std::cmp::Reverse;

/// Each takes far longer to find than any other step.
const MOST_STEPS: usize = 24;
const STEPS_PER_SEARCH: u64 = 1_000_000;

/// Those of the candidates that force the most.
pub(in crate::logic) fn find(board: &Board, interrupt: Interrupt<'_>) -> Vec<Step> {
    let meter = &mut Meter::new(interrupt.after(STEPS_PER_SEARCH));
    let mut graph = Graph::default();
    graph.read(board);
    let mut forest = Forest::default();
    forest.prepare(&graph);
    let ground = |reach| Ground {
        board,
        graph: &graph,
        reach,
    };
    let mut ids: Vec<Id> = graph.ids().collect();
    ids.sort_by_cached_key(|&id| {
        forest.grow(0, Fact::on(id), ground(Reach::Dynamic), meter);
        Reverse(forest.trees[0].facts().count())
    });
    let step = |id: Id| {
        forest.grow(0, Fact::on(id), ground(Reach::Trials), meter);
        let pattern = Teller {
            board,
            graph: &graph,
            tree: &forest.trees[0],
        }
        .pattern(id)?;
        Step::removing(
            Technique::NestedChain,
            vec![candidate(board, &graph, id)],
            || pattern,
        )
    };
    interrupt
        .cuts(ids)
        .filter_map(step)
        .take(MOST_STEPS)
        .collect()
}

fn candidate(board: &Board, graph: &Graph, id: Id) -> Candidate {
    board.candidate(graph.node(id).cell.into(), graph.node(id).digit)
}

struct Teller<'a> {
    board: &'a Board,
    graph: &'a Graph,
    tree: &'a Tree,
}

impl Teller<'_> {
    /// `None` without a clash, or if that needs no inner trial.
    fn pattern(&self, root: Id) -> Option<Pattern> {
        let (fact, proof) = self.tree.clash?;
        // The rule that would force the clashing candidate has no member left.
        let forcing = if fact.is_on() {
            proof
        } else {
            self.tree.proof(fact.opposite())
        };
        let dead_rule = forcing.rule()?;
        let mut told = Vec::new();
        let mut deductions = Vec::new();
        for &id in self.graph.members.get(dead_rule) {
            let off = Fact::off(id);
            self.tell(
                (
                    off,
                    if off == fact {
                        proof
                    } else {
                        self.tree.proof(off)
                    },
                ),
                &mut told,
                &mut deductions,
            );
        }
        let is_nested = deductions
            .iter()
            .any(|own| matches!(own, Deduction::Refuted { .. }));
        let assumption = candidate(self.board, self.graph, root);
        is_nested.then(|| replay(self.board, assumption, deductions, self.dead_end(dead_rule)))
    }

    /// Adds what a fact rests on, and then the fact itself unless it is plain to see.
    fn tell(
        &self,
        top @ (fact, proof): (Fact, super::forest::Proof),
        told: &mut Vec<Fact>,
        deductions: &mut Vec<Deduction>,
    ) {
        if told.contains(&fact) {
            return;
        }
        told.push(fact);
        for parent in self.tree.parents(self.graph, top) {
            self.tell((parent, self.tree.proof(parent)), told, deductions);
        }
        if let Some(inner) = self.tree.refutation(proof).filter(|_| !fact.is_on()) {
            deductions.push(Deduction::Refuted {
                candidate: candidate(self.board, self.graph, fact.id()),
                consequences: inner
                    .forced
                    .iter()
                    .map(|&(id, rule)| self.consequence(id, rule))
                    .collect(),
                dead_end: self.dead_end(inner.dead_rule),
            });
        } else if let Some(rule) = proof.rule().filter(|_| fact.is_on()) {
            deductions.push(Deduction::Forced(self.consequence(fact.id(), rule)));
        }
    }

    /// `None` for the rule of a cell.
    fn unit(&self, rule: u16) -> Option<Unit> {
        let node = self.graph.node(self.graph.members.get(rule)[0]);
        let [row, column, square] = self.board.units_of(node.cell.into());
        let slot = node.rules.iter().position(|&own| own == rule)?;
        [None, Some(square), Some(row), Some(column)][slot].map(|unit| self.board.unit(unit))
    }

    fn consequence(&self, id: Id, rule: u16) -> Consequence {
        Consequence {
            candidate: candidate(self.board, self.graph, id),
            unit: self.unit(rule),
        }
    }

    fn dead_end(&self, rule: u16) -> DeadEnd {
        let Candidate { cell, digit } =
            candidate(self.board, self.graph, self.graph.members.get(rule)[0]);
        self.unit(rule)
            .map_or(DeadEnd::Cell(cell), |unit| DeadEnd::Digit(unit, digit))
    }
}
