//! Chains without branches: a candidate that leads to its own opposite, or back to itself.
//!
//! Only the length of the first kind matters, so those are searched on bit sets, a whole level at
//! a time. A cycle's eliminations depend on its path, which is traced only where one exists.

use super::graph::{Graph, Id, Lists};
use super::{Finding, length_bonus};
use crate::logic::{board::Board, cell_set::CellSet};
use crate::{Digits, Method, budget::Meter, digits::ones};
use std::array::from_fn;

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

/// The lowest wins.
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

type Best = Option<(Rank, Finding)>;

pub(super) fn find(board: &Board, graph: &Graph, meter: &mut Meter<'_>) -> Option<Finding> {
    let mut best: Best = None;
    let count = graph.nodes.len();
    for links in [Links::OneDigit, Links::TwoCandidates, Links::Any] {
        let can_win = |(best, _): &(Rank, _)| Rank::new(4, links, 0, Shape::Cycle) < *best;
        if best.as_ref().is_none_or(can_win) && meter.pay((count * count) as u64 / 1000) {
            match count {
                ..=128 => Web::<2>::new(board, graph, links).search(&mut best),
                129..=256 => Web::<4>::new(board, graph, links).search(&mut best),
                257..=1024 => Web::<16>::new(board, graph, links).search(&mut best),
                _ => Web::<64>::new(board, graph, links).search(&mut best),
            }
        }
    }
    best.map(|(_, finding)| finding)
}

#[derive(Clone, Copy)]
struct Ids<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Ids<WORDS> {
    const NONE: Self = Self([0; WORDS]);

    fn of(ids: &[Id]) -> Self {
        let mut set = Self::NONE;
        ids.iter()
            .for_each(|&id| set.0[usize::from(id / 64) % WORDS] |= 1 << (id % 64));
        set
    }

    fn with(self, other: Self) -> Self {
        Self(from_fn(|at| self.0[at] | other.0[at]))
    }

    fn without(self, other: Self) -> Self {
        Self(from_fn(|at| self.0[at] & !other.0[at]))
    }

    fn meets(self, other: Self) -> bool {
        (0..WORDS).fold(0, |common, at| common | self.0[at] & other.0[at]) != 0
    }
}

struct Web<'a, const WORDS: usize> {
    board: &'a Board,
    graph: &'a Graph,
    links: Links,
    /// For each candidate, those that are true if it is false.
    partners: Lists,
    /// For each candidate, those that are true two links after it is.
    next: Vec<Ids<WORDS>>,
}

impl<'a, const WORDS: usize> Web<'a, WORDS> {
    fn new(board: &'a Board, graph: &'a Graph, links: Links) -> Self {
        let slots = match links {
            Links::OneDigit => 1..4,
            Links::TwoCandidates => 0..1,
            Links::Any => 0..4,
        };
        let mut partners = Lists::default();
        partners.clear();
        for (id, node) in (0..).zip(&graph.nodes) {
            let pairs = node.rules[slots.clone()]
                .iter()
                .map(|&rule| graph.members.get(rule));
            partners.push(
                pairs
                    .filter(|pair| pair.len() == 2)
                    .map(|pair| pair[0] ^ pair[1] ^ id),
            );
        }
        let mut next = vec![Ids::NONE; graph.nodes.len()];
        for id in graph.ids().filter(|&id| !partners.get(id).is_empty()) {
            let set = Ids::of(partners.get(id));
            for &rival in graph.rivals(id, links != Links::OneDigit) {
                next[usize::from(rival)] = next[usize::from(rival)].with(set);
            }
        }
        for (id, next) in (0..).zip(&mut next) {
            *next = next.without(Ids::of(&[id]));
        }
        Self {
            board,
            graph,
            links,
            partners,
            next,
        }
    }

    fn rivals(&self, id: Id) -> &[Id] {
        self.graph.rivals(id, self.links != Links::OneDigit)
    }

    fn search(&self, best: &mut Best) {
        // The scale has no plain chain of two-candidate cells alone; it finds those among `Any`.
        let has_plain_chains = self.links != Links::TwoCandidates;
        for shape in [Shape::TrueIsFalse, Shape::FalseIsTrue]
            .into_iter()
            .filter(|_| has_plain_chains)
        {
            for source in self.graph.ids() {
                let own = Ids::of(&[source]);
                let is_true = shape == Shape::FalseIsTrue;
                let (start, goal) = match is_true {
                    true => (Ids::of(self.partners.get(source)), own),
                    false => (own, Ids::of(self.rivals(source))),
                };
                let rank = |hops| Rank::new(2 + 2 * hops, self.links, source, shape);
                if let Some(hops) = self.distance(start, goal, |hops| beats(rank(hops), best)) {
                    let method = if self.links == Links::Any {
                        Method::Aic
                    } else {
                        Method::XChain
                    };
                    let removal = self.graph.removal(self.board, source, is_true);
                    let finding = Finding::new(self.board, (rank(hops).value, method), [removal]);
                    *best = finding.map(|finding| (rank(hops), finding));
                }
            }
        }
        // Whatever a cycle removes, a plain chain with the same links removes too.
        if has_plain_chains && best.is_none() {
            return;
        }
        for source in self
            .graph
            .ids()
            .filter(|&id| !self.partners.get(id).is_empty())
        {
            let own = Ids::of(&[source]);
            let rank = |hops| Rank::new(2 * hops, self.links, source, Shape::Cycle);
            if self
                .distance(own, own, |hops| beats(rank(hops), best))
                .is_some()
            {
                self.trace_cycles(source, best);
            }
        }
    }

    /// The fewest hops, at least one, from `start` to a candidate of `goal`.
    fn distance(
        &self,
        start: Ids<WORDS>,
        goal: Ids<WORDS>,
        may_take: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        let mut seen = start;
        let mut frontier = start;
        let mut hops = 1;
        while frontier.meets(frontier) && may_take(hops) {
            let mut reached = Ids::NONE;
            for (at, word) in frontier.0.into_iter().enumerate() {
                ones(word).for_each(|bit| reached = reached.with(self.next[64 * at + bit]));
            }
            if reached.meets(goal) {
                return Some(hops);
            }
            frontier = reached.without(seen);
            seen = seen.with(reached);
            hops += 1;
        }
        None
    }

    /// Breadth first; each true candidate keeps the first path that reaches it.
    fn trace_cycles(&self, source: Id, best: &mut Best) {
        let mut hops = vec![Hop {
            on: source,
            off: source,
            from: 0,
            nodes: 2,
        }];
        let mut seen = Ids::<WORDS>::of(&[source]);
        let mut at = 0;
        while let Some(&Hop { on, nodes, .. }) = hops.get(at) {
            let rank = Rank::new(nodes, self.links, source, Shape::Cycle);
            if !beats(rank, best) {
                return;
            }
            for &off in self.rivals(on) {
                for &partner in self.partners.get(off) {
                    let hop = Hop {
                        on: partner,
                        off,
                        from: at,
                        nodes: nodes + 2,
                    };
                    if partner == source && at > 0 && beats(rank, best) {
                        let finding = self.cycle(hop, &hops, rank.value);
                        *best = finding.map(|finding| (rank, finding)).or(best.take());
                    } else if !seen.meets(Ids::of(&[partner])) {
                        seen = seen.with(Ids::of(&[partner]));
                        hops.push(hop);
                    }
                }
            }
            at += 1;
        }
    }

    /// A digit leaves the cells outside the cycle that see both a true and a false node of it.
    fn cycle(&self, last: Hop, hops: &[Hop], value: u8) -> Option<Finding> {
        let path =
            std::iter::successors(Some(&last), |hop| (hop.from > 0).then(|| &hops[hop.from]));
        if path.clone().skip(1).any(|hop| hop.off == last.off) {
            return None;
        }
        let mut outside = self.board.open;
        path.clone()
            .flat_map(|hop| [hop.on, hop.off])
            .for_each(|id| outside.remove(self.graph.node(id).cell.into()));
        let seeing = |id: Id| {
            let node = self.graph.node(id);
            (
                node.digit,
                self.board.peers(node.cell.into()) & self.board.places(node.digit) & outside,
            )
        };
        let removals = path
            .clone()
            .map(|hop| seeing(hop.on))
            .flat_map(|(digit, cells)| {
                let offs = path
                    .clone()
                    .filter(|hop| self.graph.node(hop.off).digit == digit && !cells.is_empty());
                let seen = offs.fold(CellSet::default(), |all, hop| all | seeing(hop.off).1);
                (cells & seen)
                    .iter()
                    .map(move |cell| (cell, Digits::only(digit)))
            });
        Finding::new(self.board, (value, Method::Cycle), removals)
    }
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
