//! Chains without branches: a candidate that leads to its own opposite, or back to itself.
//!
//! Only the length of the first kind matters, so those are searched on bit sets, a whole level at
//! a time. A cycle's eliminations depend on its path, which is traced only where one exists.

use super::graph::{Graph, Id};
use super::id_set::IdSet;
use super::{Finding, length_bonus};
use crate::budget::Meter;
use crate::digits::ones;
use crate::logic::board::Board;
use crate::logic::cell_set::CellSet;
use crate::{Digits, Method};

/// The links that a chain may use, in the order that breaks ties.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Links {
    OneDigit,
    TwoCandidates,
    Any,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shape {
    Cycle,
    TrueIsFalse,
    FalseIsTrue,
}

/// The order in which the scale prefers chains. The lowest rank wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    value: u8,
    nodes: usize,
    links: Links,
    source: Id,
    shape: Shape,
}

impl Rank {
    fn new(nodes: usize, links: Links, source: Id, shape: Shape) -> Self {
        let base = match (links, shape) {
            (Links::Any, _) => 70,
            (_, Shape::Cycle) => 65,
            _ => 66,
        };
        Self {
            value: base + length_bonus(nodes),
            nodes,
            links,
            source,
            shape,
        }
    }
}

/// A candidate's strong links. It has at most one for each of its four constraints.
type Partners = arrayvec::ArrayVec<Id, 4>;

type Best = Option<(Rank, Finding)>;

pub(super) fn find(board: &Board, graph: &Graph, meter: &mut Meter<'_>) -> Option<Finding> {
    let mut best: Best = None;
    let count = graph.nodes.len();
    for links in [Links::OneDigit, Links::TwoCandidates, Links::Any] {
        let can_win = |(best, _): &(Rank, _)| Rank::new(4, links, 0, Shape::Cycle) < *best;
        if best.as_ref().is_none_or(can_win) && meter.pay((count * count) as u64 / 1000) {
            match count {
                ..=128 => ChainSearch::<2>::new(board, graph, links).search(&mut best),
                129..=256 => ChainSearch::<4>::new(board, graph, links).search(&mut best),
                257..=1024 => ChainSearch::<16>::new(board, graph, links).search(&mut best),
                _ => ChainSearch::<64>::new(board, graph, links).search(&mut best),
            }
        }
    }
    best.map(|(_, finding)| finding)
}

struct ChainSearch<'a, const WORDS: usize> {
    board: &'a Board,
    graph: &'a Graph,
    links: Links,
    /// For each candidate, those that are true if it is false.
    partners: Vec<Partners>,
    /// For each candidate, those that are true two links after it is.
    next: Vec<IdSet<WORDS>>,
}

impl<'a, const WORDS: usize> ChainSearch<'a, WORDS> {
    fn new(board: &'a Board, graph: &'a Graph, links: Links) -> Self {
        let slots = match links {
            Links::OneDigit => 1..4,
            Links::TwoCandidates => 0..1,
            Links::Any => 0..4,
        };
        let mut partners = vec![Partners::default(); graph.nodes.len()];
        for slot in slots {
            for &[one, other] in &graph.pairs[slot] {
                partners[usize::from(one)].push(other);
                partners[usize::from(other)].push(one);
            }
        }
        let mut next = vec![IdSet::NONE; graph.nodes.len()];
        for id in graph
            .ids()
            .filter(|&id| !partners[usize::from(id)].is_empty())
        {
            let set = IdSet::of(&partners[usize::from(id)]);
            for &rival in graph.rivals(id, links != Links::OneDigit) {
                next[usize::from(rival)] = next[usize::from(rival)].with(set);
            }
        }
        for (id, next) in (0..).zip(&mut next) {
            *next = next.without(IdSet::of(&[id]));
        }
        Self {
            board,
            graph,
            links,
            partners,
            next,
        }
    }

    fn partners(&self, id: Id) -> &[Id] {
        &self.partners[usize::from(id)]
    }

    fn rivals(&self, id: Id) -> &[Id] {
        self.graph.rivals(id, self.links != Links::OneDigit)
    }

    fn search(&self, best: &mut Best) {
        let cycle_rank = |hops, source| Rank::new(2 * hops, self.links, source, Shape::Cycle);
        // A *hop* is a weak link followed by a strong one. Whatever a cycle removes is also refuted
        // by a chain of as many hops through the cycle, so cycles are looked for only near refuted
        // candidates.
        let mut refuted = Vec::new();
        let mut most = most_hops(best, |hops| cycle_rank(hops, 0));
        let mut harmless = IdSet::<WORDS>::NONE;
        for source in self.graph.ids() {
            if harmless.contains(source) | self.next[usize::from(source)].is_empty() {
                continue;
            }
            let goal = IdSet::of(self.rivals(source));
            match self.explore(IdSet::of(&[source]), goal, most) {
                Explored::Reached(hops) => {
                    refuted.push((source, hops));
                    self.offer_chain(source, Shape::TrueIsFalse, hops, best);
                    most = most_hops(best, |hops| cycle_rank(hops, 0));
                }
                // A chain that refuted any of these would refute the source too.
                Explored::Exhausted(implied) => harmless = harmless.with(implied),
                Explored::TooFar => {}
            }
        }
        refuted.retain(|&(_, hops)| hops <= most);
        // A candidate that follows from its own absence is the partner of one of those.
        for &source in refuted.iter().flat_map(|&(id, _)| self.partners(id)) {
            let start = IdSet::of(self.partners(source));
            if let Some(hops) = self.distance(start, IdSet::of(&[source]), most) {
                self.offer_chain(source, Shape::FalseIsTrue, hops, best);
            }
        }
        // A cycle that removes a candidate has a node that follows from it in one hop, which is its
        // *entry*. So a cycle's source is reached from an entry, and leads back to one in time.
        let entries = self.hop(IdSet::of(&Vec::from_iter(
            refuted.iter().map(|&(id, _)| id),
        )));
        let mut sources = IdSet::<WORDS>::NONE;
        let mut reached = entries;
        let mut frontier = entries;
        for hops_left in (1..=most).rev() {
            if frontier.is_empty() {
                break;
            }
            for source in frontier.iter() {
                if self
                    .distance(IdSet::of(&[source]), entries, hops_left)
                    .is_some()
                {
                    sources.insert(source);
                }
            }
            frontier = self.hop(frontier).without(reached);
            reached = reached.with(frontier);
        }
        let mut trail = Vec::new();
        for source in sources.iter() {
            let only_source = IdSet::of(&[source]);
            let most = most_hops(best, |hops| cycle_rank(hops, source));
            if self.distance(only_source, only_source, most).is_some() {
                self.trace_cycles(source, most, &mut trail, best);
            }
        }
    }

    fn offer_chain(&self, source: Id, shape: Shape, hops: usize, best: &mut Best) {
        let rank = Rank::new(2 + 2 * hops, self.links, source, shape);
        let method = match self.links {
            Links::OneDigit => Method::XChain,
            // The scale has no plain chain of two-candidate cells alone; it finds those among `Any`.
            Links::TwoCandidates => return,
            Links::Any => Method::Aic,
        };
        if beats(rank, best) {
            let removal = self
                .graph
                .removal(self.board, source, shape == Shape::FalseIsTrue);
            *best = Finding::new(self.board, (rank.value, method), [removal])
                .map(|finding| (rank, finding));
        }
    }

    fn hop(&self, from: IdSet<WORDS>) -> IdSet<WORDS> {
        let mut reached = IdSet::NONE;
        for (at, word) in from.0.into_iter().enumerate() {
            ones(word).for_each(|bit| reached = reached.with(self.next[64 * at + bit]));
        }
        reached
    }

    /// The fewest hops, from one to `most`, from `start` to a candidate of `goal`.
    fn distance(&self, start: IdSet<WORDS>, goal: IdSet<WORDS>, most: usize) -> Option<usize> {
        match self.explore(start, goal, most) {
            Explored::Reached(hops) => Some(hops),
            Explored::Exhausted(_) | Explored::TooFar => None,
        }
    }

    fn explore(&self, start: IdSet<WORDS>, goal: IdSet<WORDS>, most: usize) -> Explored<WORDS> {
        let mut seen = start;
        let mut frontier = start;
        for hops in 1..most.saturating_add(1) {
            let reached = self.hop(frontier);
            if reached.meets(goal) {
                return Explored::Reached(hops);
            }
            frontier = reached.without(seen);
            seen = seen.with(reached);
            if frontier.is_empty() {
                return Explored::Exhausted(seen);
            }
        }
        Explored::TooFar
    }

    /// Searches breadth first for cycles of at most `most` hops through `source`. Each true candidate keeps the first path
    /// that reaches it.
    fn trace_cycles(&self, source: Id, most: usize, hops: &mut Vec<Hop>, best: &mut Best) {
        hops.clear();
        hops.push(Hop {
            on: source,
            off: source,
            from: 0,
            nodes: 2,
        });
        let mut seen = IdSet::<WORDS>::of(&[source]);
        let mut at = 0;
        while let Some(&Hop { on, nodes, .. }) = hops.get(at) {
            let next = self.next[usize::from(on)];
            // New nodes are of use only if a longer cycle could still win.
            let may_go_on = nodes / 2 < most && !next.without(seen).is_empty();
            if !may_go_on && !next.contains(source) {
                at += 1;
                continue;
            }
            let rank = Rank::new(nodes, self.links, source, Shape::Cycle);
            if !beats(rank, best) {
                return;
            }
            for &off in self.rivals(on) {
                for &partner in self.partners(off) {
                    let hop = Hop {
                        on: partner,
                        off,
                        from: at,
                        nodes: nodes + 2,
                    };
                    if partner == source && at > 0 && beats(rank, best) {
                        let finding = self.cycle(hop, hops, rank.value);
                        *best = finding.map(|finding| (rank, finding)).or(best.take());
                    } else if may_go_on && !seen.contains(partner) {
                        seen.insert(partner);
                        hops.push(hop);
                    }
                }
            }
            at += 1;
        }
    }

    /// Works out what a cycle removes. A digit goes from the cells outside the cycle that see both
    /// a true and a false node with that digit.
    fn cycle(&self, last: Hop, hops: &[Hop], value: u8) -> Option<Finding> {
        let path =
            std::iter::successors(Some(&last), |hop| (hop.from > 0).then(|| &hops[hop.from]));
        if path.clone().skip(1).any(|hop| hop.off == last.off) {
            return None;
        }
        let mut outside = self.board.open;
        let mut digits = Digits::default();
        for node in path
            .clone()
            .flat_map(|hop| [hop.on, hop.off])
            .map(|id| self.graph.node(id))
        {
            outside.remove(node.cell.into());
            digits = digits | Digits::only(node.digit);
        }
        let mut removals = Vec::new();
        for digit in digits.iter() {
            let mut seeing = [CellSet::default(); 2];
            for hop in path.clone() {
                for (seeing, node) in seeing
                    .iter_mut()
                    .zip([hop.on, hop.off].map(|id| self.graph.node(id)))
                {
                    if node.digit == digit {
                        *seeing = *seeing | self.board.peers(node.cell.into());
                    }
                }
            }
            let targets = seeing[0] & seeing[1] & outside & self.board.places(digit);
            removals.extend(targets.iter().map(|cell| (cell, Digits::only(digit))));
        }
        Finding::new(self.board, (value, Method::Cycle), removals)
    }
}

/// How a search for a goal has ended.
enum Explored<const WORDS: usize> {
    /// The goal is so many hops away.
    Reached(usize),
    /// These candidates are all that follow, and the goal is not among them.
    Exhausted(IdSet<WORDS>),
    /// The hops ran out first.
    TooFar,
}

/// Two links of a path: the true candidate at `from` makes `off` false, which makes `on` true.
#[derive(Clone, Copy)]
struct Hop {
    on: Id,
    off: Id,
    from: usize,
    /// The size of a cycle that closes with the next hop.
    nodes: usize,
}

fn beats(rank: Rank, best: &Best) -> bool {
    best.as_ref().is_none_or(|(best, _)| rank < *best)
}

/// Returns the most hops that a chain can have and still beat the best so far.
fn most_hops(best: &Best, rank: impl Fn(usize) -> Rank) -> usize {
    match best {
        Some((best, _)) => (1..).take_while(|&hops| rank(hops) < *best).count(),
        None => usize::MAX,
    }
}
