//! Counts the facts that a conclusion rests on.

use super::{Fact, Graph, Proof, Tree};

#[derive(Default)]
pub(in crate::logic::rating) struct Scales {
    pub(super) marks: Vec<u64>,
    round: u64,
    /// An inner chain that was met since this round has been counted.
    chain_round: u64,
    waiting: Vec<(Fact, Proof)>,
}

impl Scales {
    /// What is weighed next shares no inner chains with what was before.
    pub(in crate::logic::rating) fn start_over(&mut self) {
        self.chain_round = self.round + 1;
    }

    /// The conclusion and the assumption count too. Counting stops once it has passed `most`.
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
        while let Some(own) = waiting.pop().filter(|_| weight <= most) {
            for parent in tree.parents(graph, own) {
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
