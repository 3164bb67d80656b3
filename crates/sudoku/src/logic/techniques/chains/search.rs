//! The breadth-first search along strong and weak links in turn, and the choice among its chains.

use super::graph::{Graph, Link};
use super::links::Reason;
use crate::logic::{Candidate, Pattern, Step, Technique};
use std::collections::{BTreeMap, VecDeque};

/// How the search found a node to be true.
#[derive(Clone, Copy)]
struct Arrival {
    /// The false node of its strong link, and the true one before that.
    from: usize,
    before: Option<usize>,
    reason: Reason,
    strong_links: usize,
}

/// Finds the shortest chains from one node at a time, and keeps its buffers from one to the next.
pub(super) struct ChainSearch<'a> {
    graph: &'a Graph<'a>,
    arrivals: Vec<Option<Arrival>>,
    is_false: Vec<bool>,
    /// Each false node that waits, with the true node before it and the strong links up to there.
    queue: VecDeque<(usize, Option<usize>, usize)>,
}

impl<'a> ChainSearch<'a> {
    pub(super) fn new(graph: &'a Graph<'a>) -> Self {
        Self {
            graph,
            arrivals: vec![None; graph.nodes.len()],
            is_false: vec![false; graph.nodes.len()],
            queue: VecDeque::new(),
        }
    }

    /// Every node that is true if `start` is false, nearest first, with the strong links that it takes.
    pub(super) fn ends_from(&mut self, start: usize) -> Vec<(usize, usize)> {
        let mut ends = Vec::new();
        self.arrivals.fill(None);
        self.is_false.fill(false);
        self.is_false[start] = true;
        self.queue.push_back((start, None, 0));
        while let Some((from, before, links_before)) = self.queue.pop_front() {
            for &(node, reason) in &self.graph.strong[from] {
                if self.arrivals[node].is_some() || Some(node) == before {
                    continue;
                }
                let strong_links = links_before + 1;
                self.arrivals[node] = Some(Arrival {
                    from,
                    before,
                    reason,
                    strong_links,
                });
                ends.push((node, strong_links));
                // A chain that has come back to its start has proved that, and ends there.
                if node == start {
                    continue;
                }
                for &next in &self.graph.weak[node] {
                    if !std::mem::replace(&mut self.is_false[next], true) {
                        self.queue.push_back((next, Some(node), strong_links));
                    }
                }
            }
        }
        ends
    }

    /// Returns the strong links that lead to `end` from the start of the latest search.
    pub(super) fn links_to(&self, end: usize) -> Vec<Link> {
        let length = self.arrivals[end].map_or(0, |arrival| arrival.strong_links);
        let mut links = Vec::with_capacity(length);
        let mut next = Some(end);
        while let Some(node) = next
            && let Some(arrival) = self.arrivals[node]
        {
            links.push(Link {
                ends: [arrival.from, node],
                reason: arrival.reason,
            });
            next = arrival.before;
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
