//! The breadth-first search along strong and weak links in turn, and the choice among its chains.

use super::graph::{Graph, Link};
use crate::logic::{Candidate, Pattern, Step, Technique};
use std::collections::BTreeMap;

/// Stands for the true node before the start of a chain, which has none.
const NO_NODE: usize = usize::MAX;

/// How the search found a node to be true. It has not if there are no strong links.
#[derive(Clone, Copy, Default)]
struct Arrival {
    /// The false node of its strong link, and the true one before that.
    from: usize,
    before: usize,
    strong_links: usize,
}

/// Finds the shortest chains from one node at a time, and keeps its buffers from one to the next.
pub(super) struct ChainSearch<'a> {
    graph: &'a Graph<'a>,
    arrivals: Vec<Arrival>,
    is_false: Vec<bool>,
    /// The false nodes in the order found, each as the arrival that its strong links will give.
    queue: Vec<Arrival>,
    ends: Vec<(usize, usize)>,
}

impl<'a> ChainSearch<'a> {
    pub(super) fn new(graph: &'a Graph<'a>) -> Self {
        let count = graph.nodes.len();
        Self {
            graph,
            arrivals: vec![Arrival::default(); count],
            is_false: vec![false; count],
            queue: vec![Arrival::default(); count + 1],
            ends: Vec::with_capacity(count),
        }
    }

    /// Finds the nodes that are true if `start` is false, by at most `most` strong links.
    pub(super) fn run(&mut self, start: usize, most: usize) {
        let Self {
            graph,
            arrivals,
            is_false,
            queue,
            ends,
        } = self;
        for (end, _) in ends.drain(..) {
            arrivals[end].strong_links = 0;
        }
        is_false.fill(false);
        is_false[start] = true;
        queue[0] = Arrival {
            from: start,
            before: NO_NODE,
            strong_links: 1,
        };
        let mut count = 1;
        let mut at = 0;
        while at < count {
            let arrival = queue[at];
            at += 1;
            for &(node, _) in &graph.strong[arrival.from] {
                if (arrivals[node].strong_links != 0) | (node == arrival.before) {
                    continue;
                }
                arrivals[node] = arrival;
                ends.push((node, arrival.strong_links));
                // A chain that has come back to its start has proved that, and ends there.
                if node == start || arrival.strong_links >= most {
                    continue;
                }
                // Every node is written, and the count advances only past the new ones. That avoids a
                // branch that the processor could not predict.
                for &next in &graph.weak[node] {
                    queue[count] = Arrival {
                        from: next,
                        before: node,
                        strong_links: arrival.strong_links + 1,
                    };
                    count += usize::from(!std::mem::replace(&mut is_false[next], true));
                }
            }
        }
    }

    /// The true nodes of the latest search, nearest first, with the strong links that each takes.
    pub(super) fn ends(&self) -> &[(usize, usize)] {
        &self.ends
    }

    /// It is 0 if the latest search has not found `end` to be true.
    pub(super) fn strong_links_to(&self, end: usize) -> usize {
        self.arrivals[end].strong_links
    }

    /// Returns the strong links that lead to `end` from the start of the latest search.
    pub(super) fn links_to(&self, end: usize) -> Vec<Link> {
        let mut links = Vec::with_capacity(self.arrivals[end].strong_links);
        let mut node = end;
        while let Some(&Arrival { from, before, .. }) = self.arrivals.get(node) {
            let link = self.graph.strong[from].iter().find(|link| link.0 == node);
            links.extend(link.map(|&(_, reason)| Link {
                ends: [from, node],
                reason,
            }));
            node = before;
        }
        links.reverse();
        links
    }
}

/// Keeps, for each set of eliminations, the chain that takes the least effort. Among equals it
/// keeps the first.
#[derive(Default)]
pub(super) struct Easiest(BTreeMap<Vec<Candidate>, (usize, Pattern)>);

impl Easiest {
    pub(super) fn offer(
        &mut self,
        eliminations: Vec<Candidate>,
        effort: usize,
        pattern: impl FnOnce() -> Pattern,
    ) {
        let is_easier = |&(known, _): &(usize, Pattern)| effort < known;
        if !eliminations.is_empty() && self.0.get(&eliminations).is_none_or(is_easier) {
            self.0.insert(eliminations, (effort, pattern()));
        }
    }

    pub(super) fn into_steps(self, technique: Technique) -> Vec<Step> {
        let step =
            |(eliminations, (_, pattern))| Step::removing(technique, eliminations, || pattern);
        self.0.into_iter().filter_map(step).collect()
    }
}
