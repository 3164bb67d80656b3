//! How a tree goes on once singles have stalled: by patterns, and by inner chains.

use super::{Context, Fact, Inference, PATTERN, Proof, Tree};
use crate::budget::{Interrupt, Meter};
use crate::logic::board::Board;
use crate::logic::cell_set::CellSet;
use crate::logic::rating::graph::Graph;
use crate::logic::rating::inner::InnerSearch;
use crate::logic::{Pattern, Step, Technique, techniques};
use crate::{Digits, Unit};

impl Tree {
    /// Once singles have stalled, adds the eliminations of the simplest pattern or inner chain that
    /// is allowed. Returns whether there were any.
    pub(super) fn go_further(
        &mut self,
        context: Context<'_>,
        inner: &mut InnerSearch,
        meter: &mut Meter<'_>,
    ) -> bool {
        let tried: &[Inference] = match context.inference {
            Inference::OneDigit | Inference::Static | Inference::Dynamic => return false,
            Inference::Trials => {
                return self.add_inner_chains(context.graph, Inference::Trials, inner, meter);
            }
            Inference::WithPatterns => &[],
            Inference::NestedSimple => &[Inference::NestedSimple],
            Inference::NestedStatic => &[Inference::NestedSimple, Inference::NestedStatic],
            Inference::NestedDynamic => &[Inference::NestedDynamic],
        };
        self.add_patterns(context, meter)
            || tried
                .iter()
                .any(|&inference| self.add_inner_chains(context.graph, inference, inner, meter))
    }

    fn add_inner_chains(
        &mut self,
        graph: &Graph,
        inference: Inference,
        inner: &mut InnerSearch,
        meter: &mut Meter<'_>,
    ) -> bool {
        let known = self.offs.len();
        if meter.is_spent() {
            return false;
        }
        for found in inner.refute_all(graph, &self.offs, inference, meter) {
            let list = self.patterns.push(found.premises.iter().copied());
            let depth = found
                .premises
                .iter()
                .map(|&id| self.proof(Fact::off(id)).depth)
                .max()
                .unwrap_or(1);
            // This cannot fail, because inner chains never start from a true candidate.
            let _ = self.add(
                Fact::off(found.candidate),
                Proof {
                    depth: depth + 1,
                    reason: PATTERN | list as u16,
                },
            );
            self.inner_chains.resize(list, None);
            self.inner_chains.push(Some(found));
        }
        self.offs.len() > known
    }

    /// Adds what the first kind of pattern that has any instance removes.
    fn add_patterns(
        &mut self,
        Context { board, graph, .. }: Context<'_>,
        meter: &mut Meter<'_>,
    ) -> bool {
        use Technique::{Claiming, HiddenPair, NakedPair, Pointing, XWing};
        let mut now = board.clone();
        let known = self.offs.len();
        for node in self.offs.iter().map(|&id| graph.node(id)) {
            now.eliminate(node.cell.into(), node.digit);
        }
        for kinds in [
            &[Pointing, Claiming][..],
            &[HiddenPair],
            &[NakedPair],
            &[XWing],
        ] {
            if !meter.pay(2 * board.pass_cost()) || self.offs.len() > known {
                break;
            }
            for step in kinds
                .iter()
                .flat_map(|&kind| techniques::instances(&now, kind, Interrupt::default()))
            {
                let (cells, digits) = cleared_for(board, &step);
                let id = |cell, digit| Some(graph.id(board.size.index_of(cell)?, digit));
                let parents = board.candidates_of(cells, digits);
                let list = self.patterns.push(
                    parents
                        .iter()
                        .filter_map(|candidate| id(candidate.cell, candidate.digit)),
                );
                let depths = self
                    .patterns
                    .get(list)
                    .iter()
                    .map(|&id| self.proof(Fact::off(id)).depth);
                let Some(depth) = depths.max() else { continue };
                let proof = Proof {
                    depth: depth + 1,
                    reason: PATTERN | list as u16,
                };
                for gone in step
                    .eliminations
                    .iter()
                    .filter_map(|candidate| id(candidate.cell, candidate.digit))
                {
                    // No true candidate is left in a pattern's way once singles have stalled.
                    let _ = self.add(Fact::off(gone), proof);
                }
            }
        }
        self.offs.len() > known
    }
}

/// The cells and digits that had to go for a step's pattern to appear.
fn cleared_for(board: &Board, step: &Step) -> (CellSet, Digits) {
    let within = |units: &[Unit]| {
        let cells = units
            .iter()
            .map(|&unit| board.unit_cells(board.size.unit_index(unit)));
        cells.fold(CellSet::default(), |all, cells| all | cells)
    };
    let pattern_cells = || {
        step.pattern
            .cells()
            .into_iter()
            .filter_map(|cell| board.size.index_of(cell))
            .collect()
    };
    match step.pattern {
        Pattern::Intersection {
            digit,
            source,
            target,
            ..
        } => (within(&[source]) - within(&[target]), Digits::only(digit)),
        Pattern::Fish {
            digit,
            ref bases,
            ref covers,
            ..
        } => (within(bases) - within(covers), Digits::only(digit)),
        Pattern::HiddenSet { unit, digits, .. } => (within(&[unit]) - pattern_cells(), digits),
        Pattern::NakedSet { digits, .. } => (pattern_cells(), Digits::all(board.size) - digits),
        _ => Default::default(),
    }
}
