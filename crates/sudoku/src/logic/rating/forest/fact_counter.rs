//! Counts the facts that a conclusion rests on.

use super::{Fact, Graph, Proof, Tree};

#[derive(Default)]
pub(in crate::logic::rating) struct FactCounter {
    pub(super) marks: Vec<u64>,
    round: u64,
    /// An inner chain that has been met in this round or a later one is counted already.
    chain_round: u64,
    waiting: Vec<(Fact, Proof)>,
}

impl FactCounter {
    /// Starts a new chain, whose inner chains are counted even if the last chain had them too.
    pub(in crate::logic::rating) fn start_over(&mut self) {
        self.chain_round = self.round + 1;
    }

    /// Counts the facts behind `top`, including itself and the assumption. It stops once the count
    /// has passed `most`.
    pub(in crate::logic::rating) fn weigh(
        &mut self,
        graph: &Graph,
        tree: &Tree,
        top: (Fact, Proof),
        most: usize,
    ) -> usize {
        let Self {
            marks,
            round,
            chain_round,
            waiting,
        } = self;
        let mut weight = 1;
        *round += 1;
        waiting.clear();
        waiting.push(top);
        let inner_weight = |proof| tree.refutation(proof).map_or(0, |inner| inner.weight);
        weight += inner_weight(top.1);
        while weight <= most
            && let Some(conclusion) = waiting.pop()
        {
            for parent in tree.parents(graph, conclusion) {
                let last_met = std::mem::replace(&mut marks[usize::from(parent.0)], *round);
                if last_met != *round {
                    weight += 1 + if last_met < *chain_round {
                        inner_weight(tree.proof(parent))
                    } else {
                        0
                    };
                    waiting.push((parent, tree.proof(parent)));
                }
            }
        }
        weight
    }
}
