//! Alternating chains whose nodes may be groups: a digit that stands in one of several cells. The
//! groups are where a box crosses a line, or a digit's places in an almost locked set.

use super::almost_locked;
use crate::Digits;
use crate::budget::Interrupt;
use crate::logic::{Bond, Group, Pattern, Step, Technique, board::Board, cell_set::CellSet};
use itertools::{Itertools, iproduct};
use std::collections::{BTreeMap, HashMap, VecDeque};

/// Larger sets add little but time.
const LARGEST_SET: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Node {
    digit: u8,
    cells: CellSet,
}

/// Why one of two nodes is true.
#[derive(Clone, Copy)]
enum Reason {
    Cell,
    Unit(usize),
    Set(CellSet),
}

/// How a search found a node to be true: the false node of its strong link, and the true one before.
#[derive(Clone, Copy)]
struct Arrival {
    from: usize,
    before: Option<usize>,
    reason: Reason,
    /// The cells to look at on the whole way, with a few more for each link.
    effort: usize,
}

struct Graph<'a> {
    board: &'a Board,
    nodes: Vec<Node>,
    numbers: HashMap<Node, usize>,
    strong: Vec<Vec<(usize, Reason)>>,
    weak: Vec<Vec<usize>>,
    /// For each node, the places of its digit that see all its cells.
    seeing: Vec<CellSet>,
}

/// Chains with at least one group.
pub(super) fn find(board: &Board, interrupt: Interrupt<'_>) -> Vec<Step> {
    let mut graph = Graph::of_single_cells(board);
    graph.add_crossings();
    graph.add_sets(interrupt);
    graph.steps(Technique::GroupedAic, interrupt, |links, _| {
        links.iter().any(|link| !link.is_plain(&graph.nodes))
    })
}

/// Chains of single cells that close into a loop, or lead back to their own start.
pub(super) fn loops(board: &Board, interrupt: Interrupt<'_>) -> Vec<Step> {
    Graph::of_single_cells(board).steps(Technique::Aic, interrupt, |_, is_closed| is_closed)
}

#[derive(Clone, Copy)]
struct Link {
    ends: [usize; 2],
    reason: Reason,
}

impl Link {
    fn is_plain(&self, nodes: &[Node]) -> bool {
        !matches!(self.reason, Reason::Set(_))
            && self.ends.iter().all(|&end| nodes[end].cells.len() == 1)
    }
}

impl<'a> Graph<'a> {
    fn of_single_cells(board: &'a Board) -> Self {
        let mut graph = Self {
            board,
            nodes: Vec::new(),
            numbers: HashMap::new(),
            strong: Vec::new(),
            weak: Vec::new(),
            seeing: Vec::new(),
        };
        let single = |cell, digit| Node {
            digit,
            cells: CellSet::of(cell),
        };
        for cell in board.cells_with(2).iter() {
            for (one, other) in board.candidates[cell].iter().tuple_windows() {
                graph.join(single(cell, one), single(cell, other), Reason::Cell);
            }
        }
        for digit in board.all_digits() {
            for (unit, [one, other]) in board.pairs(digit) {
                graph.join(single(one, digit), single(other, digit), Reason::Unit(unit));
            }
        }
        graph
    }

    /// Units in which a digit's places fall into two parts, each within one crossing unit.
    fn add_crossings(&mut self) {
        let board = self.board;
        for (unit, digit) in iproduct!(board.units(), board.all_digits()) {
            let places = board.places_in(unit, digit);
            let is_compact = |cells: CellSet| board.units_around(cells).any(|other| other != unit);
            let parts = board
                .units()
                .filter(|&other| other != unit)
                .map(|other| places & board.unit_cells(other));
            for part in parts
                .filter(|part| places.len() > 2 && !part.is_empty())
                .unique()
            {
                if is_compact(places - part) {
                    self.join(
                        Node { digit, cells: part },
                        Node {
                            digit,
                            cells: places - part,
                        },
                        Reason::Unit(unit),
                    );
                }
            }
        }
    }

    /// A set that loses one digit needs all its others.
    fn add_sets(&mut self, interrupt: Interrupt<'_>) {
        let board = self.board;
        for set in interrupt
            .cuts(almost_locked::sets(board))
            .filter(|set| (2..=LARGEST_SET).contains(&set.cells.len()))
        {
            let can_link = |&digit: &u8| !set.seeing[usize::from(digit)].is_empty();
            let nodes = set.digits.iter().filter(can_link).map(|digit| Node {
                digit,
                cells: set.cells & board.places(digit),
            });
            for (one, other) in nodes.collect::<Vec<_>>().into_iter().tuple_combinations() {
                self.join(one, other, Reason::Set(set.cells));
            }
        }
    }

    fn join(&mut self, one: Node, other: Node, reason: Reason) {
        let [one, other] = [one, other].map(|node| self.number(node));
        if self.strong[one].iter().all(|&(known, _)| known != other) {
            self.strong[one].push((other, reason));
            self.strong[other].push((one, reason));
        }
    }

    fn number(&mut self, node: Node) -> usize {
        if let Some(&known) = self.numbers.get(&node) {
            return known;
        }
        let number = self.nodes.len();
        let seeing = self.board.common_peers(node.cells) & self.board.places(node.digit);
        let excludes = |other: &Node| match other.digit == node.digit {
            true => other.cells.is_within(seeing),
            false => other.cells == node.cells && node.cells.len() == 1,
        };
        let weak: Vec<usize> = self.nodes.iter().positions(excludes).collect();
        weak.iter().for_each(|&other| self.weak[other].push(number));
        self.numbers.insert(node, number);
        self.nodes.push(node);
        self.strong.push(Vec::new());
        self.weak.push(weak);
        self.seeing.push(seeing);
        number
    }

    /// Every node that is true if `start` is false.
    fn search(&self, start: usize, arrivals: &mut Vec<Option<Arrival>>) {
        arrivals.clear();
        arrivals.resize(self.nodes.len(), None);
        let mut is_false = vec![false; self.nodes.len()];
        is_false[start] = true;
        let mut queue = VecDeque::from([(start, None, 0)]);
        while let Some((from, before, effort)) = queue.pop_front() {
            for &(node, reason) in &self.strong[from] {
                if arrivals[node].is_some() || Some(node) == before {
                    continue;
                }
                let cells = if let Reason::Set(cells) = reason {
                    cells
                } else {
                    self.nodes[from].cells | self.nodes[node].cells
                };
                let effort = effort + 2 + cells.len();
                arrivals[node] = Some(Arrival {
                    from,
                    before,
                    reason,
                    effort,
                });
                let new = self.weak[node].iter().filter(|&&next| {
                    node != start && !std::mem::replace(&mut is_false[next], true)
                });
                queue.extend(new.map(|&next| (next, Some(node), effort)));
            }
        }
    }

    /// The candidates that go if one of two nodes is true, as a digit with its cells.
    fn removed_by_both(&self, one: usize, other: usize) -> impl Iterator<Item = (Digits, CellSet)> {
        let [a, b] = [one, other].map(|node| self.nodes[node]);
        let lone = |node: Node| {
            if node.cells.len() == 1 {
                node.cells
            } else {
                CellSet::default()
            }
        };
        let own = Digits::only(a.digit) | Digits::only(b.digit);
        let in_cell = (Digits::all(self.board.size) - own, lone(a) & lone(b));
        let parts = match a.digit == b.digit {
            _ if one == other && a.cells.len() == 1 => {
                [in_cell, Default::default(), Default::default()]
            }
            true => [
                (own, self.seeing[one] & self.seeing[other]),
                Default::default(),
                Default::default(),
            ],
            false => [
                in_cell,
                (Digits::only(a.digit), self.seeing[one] & lone(b)),
                (Digits::only(b.digit), self.seeing[other] & lone(a)),
            ],
        };
        parts.into_iter().filter(|(_, cells)| !cells.is_empty())
    }

    /// In a loop, one end of each weak link is true too, and each set keeps all its other digits.
    fn removed_by_loop(&self, links: &[Link]) -> Vec<(Digits, CellSet)> {
        let gaps = links
            .iter()
            .circular_tuple_windows()
            .flat_map(|(one, next)| self.removed_by_both(one.ends[1], next.ends[0]));
        let locked = links.iter().flat_map(|link| {
            let cells = if let Reason::Set(cells) = link.reason {
                cells
            } else {
                CellSet::default()
            };
            let others = self.board.candidates_in(cells)
                - link.ends.iter().map(|&end| self.nodes[end].digit).collect();
            others.iter().map(move |digit| {
                (
                    Digits::only(digit),
                    self.board.common_peers(cells & self.board.places(digit)),
                )
            })
        });
        gaps.chain(locked).collect()
    }

    /// `is_wanted` gets a chain's strong links, and whether it is closed.
    fn steps(
        &self,
        technique: Technique,
        interrupt: Interrupt<'_>,
        is_wanted: impl Fn(&[Link], bool) -> bool,
    ) -> Vec<Step> {
        let mut best = BTreeMap::new();
        let mut arrivals = Vec::new();
        for start in interrupt.cuts(0..self.nodes.len()) {
            self.search(start, &mut arrivals);
            for (end, arrival) in arrivals.iter().enumerate().skip(start) {
                let Some(Arrival {
                    effort,
                    before: Some(_),
                    ..
                }) = *arrival
                else {
                    continue;
                };
                let is_loop = self.weak[start].contains(&end);
                if !is_loop && self.removed_by_both(start, end).next().is_none() {
                    continue;
                }
                let links = path_to(end, &arrivals);
                let removed = if is_loop {
                    self.removed_by_loop(&links)
                } else {
                    self.removed_by_both(start, end).collect()
                };
                let mut eliminations: Vec<_> = removed
                    .into_iter()
                    .flat_map(|(digits, cells)| self.board.candidates_of(cells, digits))
                    .collect();
                eliminations.sort_unstable();
                eliminations.dedup();
                if is_wanted(&links, is_loop || start == end)
                    && best
                        .get(&eliminations)
                        .is_none_or(|&(known, _, _)| effort < known)
                {
                    best.insert(eliminations, (effort, links, is_loop));
                }
            }
        }
        let step = |(eliminations, (_, links, is_loop)): (_, (_, Vec<Link>, _))| {
            Step::removing(technique, eliminations, || self.pattern(&links, is_loop))
        };
        best.into_iter().filter_map(step).collect()
    }

    fn pattern(&self, links: &[Link], is_loop: bool) -> Pattern {
        let board = self.board;
        let group = |node: usize| Group {
            digit: self.nodes[node].digit,
            cells: board.cells(self.nodes[node].cells),
        };
        let bond = |link: &Link| match link.reason {
            Reason::Cell => Bond::Cell,
            Reason::Unit(unit) => Bond::Unit(board.unit(unit)),
            Reason::Set(cells) => Bond::Set(almost_locked::described(board, cells)),
        };
        Pattern::GroupChain {
            nodes: links.iter().flat_map(|link| link.ends.map(group)).collect(),
            bonds: links.iter().map(bond).collect(),
            is_loop,
        }
    }
}

fn path_to(end: usize, arrivals: &[Option<Arrival>]) -> Vec<Link> {
    let back = std::iter::successors(Some(end), |&node| arrivals[node]?.before);
    let link = |node: usize| {
        arrivals[node].map(|own| Link {
            ends: [own.from, node],
            reason: own.reason,
        })
    };
    let mut links: Vec<Link> = back.filter_map(link).collect();
    links.reverse();
    links
}
