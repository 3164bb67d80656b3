//! Chains that start and end with a strong link: if the first candidate is false the last is true,
//! so whatever both would remove goes.

use crate::Digits;
use crate::budget::Interrupt;
use crate::logic::{Candidate, Pattern, Step, Technique, board::Board, cell_set::CellSet};
use std::collections::{BTreeMap, VecDeque};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Links {
    /// Strong within units, and weak between cells.
    OneDigit,
    /// Strong within cells, and weak between cells.
    TwoCandidates,
    Any,
}

/// A cell and a digit.
type Node = (usize, u8);

/// How a breadth-first search found a node to be true.
#[derive(Clone, Copy)]
struct Arrival {
    /// The false node of its strong link, and the true one before that.
    from: Node,
    before: Option<Node>,
    unit: Option<usize>,
    strong_links: usize,
}

struct Graph<'a> {
    board: &'a Board,
    links: Links,
    strong: Vec<Vec<(Node, Option<usize>)>>,
}

fn index((cell, digit): Node) -> usize {
    16 * cell + usize::from(digit) - 1
}

pub(super) fn find(
    board: &Board,
    technique: Technique,
    links: Links,
    interrupt: Interrupt<'_>,
) -> Vec<Step> {
    let graph = Graph::new(board, links);
    // Two cells with two candidates each are a naked pair, and a single strong link is no chain.
    let shortest = if links == Links::TwoCandidates { 3 } else { 2 };
    let mut best: BTreeMap<Vec<Candidate>, (usize, Pattern)> = BTreeMap::new();
    let mut arrivals = vec![None; graph.strong.len()];
    for start in interrupt.cuts(board.open.iter()).flat_map(|cell| {
        board.candidates[cell]
            .iter()
            .map(move |digit| (cell, digit))
    }) {
        for (end, length) in graph.search(start, &mut arrivals) {
            if length < shortest
                || index(end) <= index(start)
                || links != Links::Any && end.1 != start.1
            {
                continue;
            }
            let eliminations = graph.removed_by_both(start, end);
            if !eliminations.is_empty()
                && best.get(&eliminations).is_none_or(|known| length < known.0)
            {
                best.insert(eliminations, (length, graph.chain_to(end, &arrivals)));
            }
        }
    }
    best.into_iter()
        .filter_map(|(eliminations, (_, chain))| Step::removing(technique, eliminations, || chain))
        .collect()
}

impl<'a> Graph<'a> {
    fn new(board: &'a Board, links: Links) -> Self {
        let mut strong = vec![Vec::new(); 16 * board.size.cell_count()];
        let mut join = |a: Node, b: Node, unit| {
            strong[index(a)].push((b, unit));
            strong[index(b)].push((a, unit));
        };
        for cell in board
            .cells_with(2)
            .iter()
            .filter(|_| links != Links::OneDigit)
        {
            if let [a, b] = board.candidates[cell].iter().collect::<Vec<_>>()[..] {
                join((cell, a), (cell, b), None);
            }
        }
        for digit in board.all_digits().filter(|_| links != Links::TwoCandidates) {
            board
                .pairs(digit)
                .for_each(|(unit, [a, b])| join((a, digit), (b, digit), Some(unit)));
        }
        Self {
            board,
            links,
            strong,
        }
    }

    /// Every node that is true if `start` is false, with the strong links that it takes.
    fn search(&self, start: Node, arrivals: &mut [Option<Arrival>]) -> Vec<(Node, usize)> {
        let mut reached = Vec::new();
        if self.strong[index(start)].is_empty() {
            return reached;
        }
        arrivals.fill(None);
        let mut is_false = vec![false; arrivals.len()];
        let mut queue = VecDeque::from([(start, None, 1)]);
        is_false[index(start)] = true;
        while let Some((from, before, strong_links)) = queue.pop_front() {
            for &(node, unit) in &self.strong[index(from)] {
                if arrivals[index(node)].is_some() || node == start || Some(node) == before {
                    continue;
                }
                arrivals[index(node)] = Some(Arrival {
                    from,
                    before,
                    unit,
                    strong_links,
                });
                reached.push((node, strong_links));
                let in_peers = (self.board.peers(node.0) & self.board.places(node.1))
                    .iter()
                    .map(|cell| (cell, node.1));
                let rivals = if self.links == Links::Any {
                    self.board.candidates[node.0] - Digits::only(node.1)
                } else {
                    Digits::default()
                };
                for next in in_peers.chain(rivals.iter().map(|digit| (node.0, digit))) {
                    if !std::mem::replace(&mut is_false[index(next)], true) {
                        queue.push_back((next, Some(node), strong_links + 1));
                    }
                }
            }
        }
        reached
    }

    fn removed_by_both(&self, start: Node, end: Node) -> Vec<Candidate> {
        let board = self.board;
        let (a, x) = start;
        let (b, y) = end;
        if x == y {
            board.seen_by_all(CellSet::from_iter([a, b]), x)
        } else if a == b {
            board.candidates_of(
                CellSet::of(a),
                board.candidates[a] - Digits::from_iter([x, y]),
            )
        } else if board.peers(a).contains(b) {
            [(a, y), (b, x)]
                .into_iter()
                .filter(|&(cell, digit)| board.candidates[cell].contains(digit))
                .map(|(cell, digit)| board.candidate(cell, digit))
                .collect()
        } else {
            Vec::new()
        }
    }

    fn chain_to(&self, end: Node, arrivals: &[Option<Arrival>]) -> Pattern {
        let length = arrivals[index(end)].map_or(0, |arrival| arrival.strong_links);
        let mut nodes = Vec::with_capacity(2 * length);
        let mut reasons = Vec::with_capacity(length);
        let mut next = Some(end);
        while let Some((node, arrival)) = next.and_then(|node| Some((node, arrivals[index(node)]?)))
        {
            nodes.extend(
                [node, arrival.from].map(|(cell, digit)| self.board.candidate(cell, digit)),
            );
            reasons.push(arrival.unit.map(|unit| self.board.unit(unit)));
            next = arrival.before;
        }
        nodes.reverse();
        reasons.reverse();
        Pattern::Chain { nodes, reasons }
    }
}

/// XY-chains whose cells all hold the same two digits, which removes both.
pub(super) fn remote_pairs(board: &Board) -> Vec<Step> {
    const LONGEST: usize = 10;
    let pairs = board.cells_with(2);
    let mut steps = Vec::new();
    let mut paths: Vec<Vec<usize>> = pairs.iter().map(|cell| vec![cell]).collect();
    // Twins are rarely more than a dozen, but the paths among them could still be very many.
    for _ in 0..20_000 {
        let Some(path) = paths.pop() else { break };
        let digits = board.candidates[path[0]];
        let last = path[path.len() - 1];
        if path.len() >= 4 && path[0] < last {
            let opposite = (0..path.len()).flat_map(|at| {
                (at + 3..path.len())
                    .step_by(2)
                    .map(move |other| [at, other])
            });
            let victims = opposite.fold(CellSet::default(), |all, ends| {
                all | board.common_peers(ends.iter().map(|&at| path[at]).collect())
            });
            let pattern = || Pattern::RemotePairs {
                cells: path.iter().map(|&cell| board.cell(cell)).collect(),
                digits,
            };
            steps.extend(Step::removing(
                Technique::XyChain,
                board.candidates_of(victims, digits),
                pattern,
            ));
        }
        let next = (board.peers(last) & pairs)
            .iter()
            .filter(|cell| board.candidates[*cell] == digits && !path.contains(cell));
        paths.extend(
            next.filter(|_| path.len() < LONGEST)
                .map(|cell| [&path[..], &[cell]].concat()),
        );
    }
    steps
}
