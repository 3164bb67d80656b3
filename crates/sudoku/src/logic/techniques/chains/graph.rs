//! The nodes of some strong links, numbered, with the weak links between them.

use super::adjacency::Adjacency;
use super::links::{Node, Reason, StrongLink};
use crate::Digits;
use crate::budget::Interrupt;
use crate::logic::Candidate;
use crate::logic::board::Board;
use crate::logic::cell_set::CellSet;
use itertools::Itertools;
use rustc_hash::FxHashMap;

pub(super) struct Graph<'a> {
    pub(super) board: &'a Board,
    pub(super) nodes: Vec<Node>,
    /// For each node, its strong links: the nodes that are true if it is false.
    pub(super) strong: Adjacency<(usize, Reason)>,
    /// For each node, its weak links: the nodes that are false if it is true.
    pub(super) weak: Adjacency<usize>,
    /// For each node, the places of its digit that see all its cells.
    seeing: Vec<CellSet>,
}

/// A strong link in a chain, from the node that is false to the one that is then true.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub(super) ends: [usize; 2],
    pub(super) reason: Reason,
}

/// Where the weak links within a cell stand among those of a node.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum WeakInCells {
    Never,
    /// After those between cells, which are easier to follow.
    Last,
    /// All links are in the order of their nodes.
    InOrder,
}

/// Some digits, and the cells that lose them.
type Removal = (Digits, CellSet);

impl<'a> Graph<'a> {
    /// `nodes` are the ends of the `links`, each once, in the order that decides between equal chains.
    pub(super) fn new(
        board: &'a Board,
        nodes: Vec<Node>,
        links: &[StrongLink],
        in_cells: WeakInCells,
        interrupt: Interrupt<'_>,
    ) -> Self {
        let numbers: FxHashMap<Node, usize> = nodes.iter().copied().zip(0..).collect();
        let mut directed = Vec::with_capacity(2 * links.len());
        for &(ends, reason) in links {
            let [one, other] = [numbers[&ends[0]], numbers[&ends[1]]];
            directed.push((one, (other, reason)));
            directed.push((other, (one, reason)));
        }
        let strong = Adjacency::of(nodes.len(), &directed, |one, other| one.0 == other.0);
        let seeing: Vec<CellSet> = nodes
            .iter()
            .map(|node| board.common_peers(node.cells) & board.places(node.digit))
            .collect();
        let mut by_digit: [Vec<usize>; 17] = Default::default();
        let mut lone_in_cell = [Digits::default(); 256];
        let mut lone_numbers = vec![[0; 17]; board.size.cell_count()];
        for (number, node) in nodes.iter().enumerate() {
            by_digit[usize::from(node.digit)].push(number);
            if let Some([cell]) = node.cells.exactly() {
                lone_in_cell[cell] = lone_in_cell[cell] | Digits::only(node.digit);
                lone_numbers[cell][usize::from(node.digit)] = number;
            }
        }
        let mut weak = Adjacency::with_capacity(nodes.len());
        for (number, node) in nodes.iter().enumerate() {
            if !interrupt.is_set() {
                let alike = &by_digit[usize::from(node.digit)];
                let sees = |other: usize| nodes[other].cells.is_within(seeing[number]);
                weak.extend_where(alike, sees);
            }
            if let Some([cell]) = node.cells.exactly()
                && in_cells != WeakInCells::Never
            {
                for digit in (lone_in_cell[cell] - Digits::only(node.digit)).iter() {
                    weak.push(lone_numbers[cell][usize::from(digit)]);
                }
            }
            let list = weak.finish_list();
            if in_cells == WeakInCells::InOrder {
                list.sort_unstable();
            }
        }
        Self {
            board,
            nodes,
            strong,
            weak,
            seeing,
        }
    }

    /// A quick test, which two nodes must pass if [`Self::removed_by_both`] is to find anything.
    pub(super) fn may_remove(&self, one: usize, other: usize) -> bool {
        let [a, b] = [&self.nodes[one], &self.nodes[other]];
        if a.digit == b.digit {
            one == other || self.seeing[one].meets(self.seeing[other])
        } else {
            (self.seeing[one] | a.cells).meets(b.cells) | self.seeing[other].meets(a.cells)
        }
    }

    /// Yields the candidates that are false whichever of the two nodes is true.
    pub(super) fn removed_by_both(
        &self,
        one: usize,
        other: usize,
    ) -> impl Iterator<Item = Removal> {
        let [a, b] = [one, other].map(|node| self.nodes[node]);
        let digits = Digits::only(a.digit) | Digits::only(b.digit);
        let others_in_cell = (
            Digits::all(self.board.size) - digits,
            a.lone_cell() & b.lone_cell(),
        );
        let nothing = Removal::default();
        let removals = if one == other && a.cells.len() == 1 {
            [others_in_cell, nothing, nothing]
        } else if a.digit == b.digit {
            [
                (digits, self.seeing[one] & self.seeing[other]),
                nothing,
                nothing,
            ]
        } else {
            [
                others_in_cell,
                (Digits::only(a.digit), self.seeing[one] & b.lone_cell()),
                (Digits::only(b.digit), self.seeing[other] & a.lone_cell()),
            ]
        };
        removals.into_iter().filter(|(_, cells)| !cells.is_empty())
    }

    /// In a loop, one end of each weak link is true too, and each set keeps all its other digits.
    pub(super) fn removed_by_loop(&self, links: &[Link]) -> Vec<Removal> {
        let board = self.board;
        let mut removals: Vec<Removal> = links
            .iter()
            .circular_tuple_windows()
            .flat_map(|(one, next)| self.removed_by_both(one.ends[1], next.ends[0]))
            .collect();
        for link in links {
            let Reason::Set(cells) = link.reason else {
                continue;
            };
            let linking = link.ends.iter().map(|&end| self.nodes[end].digit).collect();
            for digit in (board.candidates_in(cells) - linking).iter() {
                let seeing = board.common_peers(cells & board.places(digit));
                removals.push((Digits::only(digit), seeing));
            }
        }
        removals
    }

    /// Lists the candidates that these removals take away, in reading order.
    pub(super) fn candidates_in(
        &self,
        removals: impl IntoIterator<Item = Removal>,
    ) -> Vec<Candidate> {
        let mut candidates: Vec<Candidate> = removals
            .into_iter()
            .flat_map(|(digits, cells)| self.board.candidates_of(cells, digits))
            .collect();
        candidates.sort_unstable();
        candidates.dedup();
        candidates
    }
}
