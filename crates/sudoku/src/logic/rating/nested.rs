//! Nested chains as steps to explain: an assumption whose branch goes on only with further trials.

use super::forest::{Context, Fact, Forest, Inference, Tree};
use super::graph::{Graph, Id};
use super::replay::replay;
use crate::Unit;
use crate::budget::{Interrupt, Meter};
use crate::logic::board::Board;
use crate::logic::{Candidate, Consequence, DeadEnd, Deduction, Pattern, Step, Technique};
use std::cmp::Reverse;

/// The list is cut here, since each of these steps takes far longer to find than any other kind.
const MOST_STEPS: usize = 24;
const STEPS_PER_SEARCH: u64 = 1_000_000;

/// Finds nested chains, trying first the candidates that force the most.
pub(in crate::logic) fn find(board: &Board, interrupt: Interrupt<'_>) -> Vec<Step> {
    let meter = &mut Meter::new(interrupt.with_step_limit(STEPS_PER_SEARCH));
    let mut graph = Graph::default();
    graph.read(board);
    let mut forest = Forest::default();
    forest.prepare(&graph);
    let context = |inference| Context {
        board,
        graph: &graph,
        inference,
    };
    let mut ids: Vec<Id> = graph.ids().collect();
    ids.sort_by_cached_key(|&id| {
        forest.grow(0, Fact::on(id), context(Inference::Dynamic), meter);
        Reverse(forest.trees[0].facts().count())
    });
    let step = |id: Id| {
        forest.grow(0, Fact::on(id), context(Inference::Trials), meter);
        let pattern = PatternBuilder {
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
        .take_until_set(ids)
        .filter_map(step)
        .take(MOST_STEPS)
        .collect()
}

fn candidate(board: &Board, graph: &Graph, id: Id) -> Candidate {
    board.candidate(graph.node(id).cell.into(), graph.node(id).digit)
}

struct PatternBuilder<'a> {
    board: &'a Board,
    graph: &'a Graph,
    tree: &'a Tree,
}

impl PatternBuilder<'_> {
    /// Returns `None` if the tree has no contradiction, or reaches it without an inner trial.
    fn pattern(&self, root: Id) -> Option<Pattern> {
        let (fact, proof) = self.tree.clash?;
        // The constraint that would force the clashing candidate has no member left.
        let forcing = if fact.is_on() {
            proof
        } else {
            self.tree.proof(fact.opposite())
        };
        let dead_constraint = forcing.constraint()?;
        let mut visited = Vec::new();
        let mut deductions = Vec::new();
        for &id in self.graph.members.get(dead_constraint) {
            let off = Fact::off(id);
            self.add_deductions(
                (
                    off,
                    if off == fact {
                        proof
                    } else {
                        self.tree.proof(off)
                    },
                ),
                &mut visited,
                &mut deductions,
            );
        }
        let is_nested = deductions
            .iter()
            .any(|deduction| matches!(deduction, Deduction::Refuted { .. }));
        let assumption = candidate(self.board, self.graph, root);
        is_nested.then(|| {
            replay(
                self.board,
                assumption,
                deductions,
                self.dead_end(dead_constraint),
            )
        })
    }

    /// Adds what a fact rests on, and then the fact itself unless it is plain to see.
    fn add_deductions(
        &self,
        top @ (fact, proof): (Fact, super::forest::Proof),
        visited: &mut Vec<Fact>,
        deductions: &mut Vec<Deduction>,
    ) {
        if visited.contains(&fact) {
            return;
        }
        visited.push(fact);
        for parent in self.tree.parents(self.graph, top) {
            self.add_deductions((parent, self.tree.proof(parent)), visited, deductions);
        }
        if !fact.is_on()
            && let Some(inner) = self.tree.refutation(proof)
        {
            deductions.push(Deduction::Refuted {
                candidate: candidate(self.board, self.graph, fact.id()),
                consequences: inner
                    .forced
                    .iter()
                    .map(|&(id, constraint)| self.consequence(id, constraint))
                    .collect(),
                dead_end: self.dead_end(inner.dead_constraint),
            });
        } else if fact.is_on()
            && let Some(constraint) = proof.constraint()
        {
            deductions.push(Deduction::Forced(self.consequence(fact.id(), constraint)));
        }
    }

    /// Returns the unit of a constraint, or `None` if it is that of a cell.
    fn unit(&self, constraint: u16) -> Option<Unit> {
        let node = self.graph.node(self.graph.members.get(constraint)[0]);
        let [row, column, box_index] = self.board.units_of(node.cell.into());
        let slot = node
            .constraints
            .iter()
            .position(|&other| other == constraint)?;
        [None, Some(box_index), Some(row), Some(column)][slot].map(|unit| self.board.unit(unit))
    }

    fn consequence(&self, id: Id, constraint: u16) -> Consequence {
        Consequence {
            candidate: candidate(self.board, self.graph, id),
            unit: self.unit(constraint),
        }
    }

    fn dead_end(&self, constraint: u16) -> DeadEnd {
        let Candidate { cell, digit } = candidate(
            self.board,
            self.graph,
            self.graph.members.get(constraint)[0],
        );
        self.unit(constraint)
            .map_or(DeadEnd::Cell(cell), |unit| DeadEnd::Digit(unit, digit))
    }
}
