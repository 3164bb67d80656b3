//! Alternating chains. They start and end with a strong link: if the first node is false the last is
//! true, so whatever both would remove goes.
//!
//! One search serves them all. The techniques differ in the links that they allow, and in which chains
//! they keep.

mod adjacency;
mod graph;
mod links;
mod search;

use super::{SizeLimit, almost_locked};
use crate::budget::Interrupt;
use crate::logic::board::Board;
use crate::logic::{Bond, Group, Pattern, Step, Technique};
use graph::{Graph, Link, WeakInCells};
use links::{Node, Reason, StrongLink};
use rustc_hash::FxHashSet;
use search::{ChainSearch, Easiest};

/// The open chains of single candidates: X-chains, XY-chains, or for any other technique those with
/// links of every kind.
pub(super) fn plain(
    board: &Board,
    technique: Technique,
    limit: &mut SizeLimit,
    interrupt: Interrupt<'_>,
) -> Vec<Step> {
    // Two cells with two candidates each are a naked pair, and a single strong link is no chain.
    let (links, fewest_links, is_mixed) = match technique {
        Technique::XChain => (links::in_units(board), 2, false),
        Technique::XyChain => (links::in_cells(board), 3, false),
        _ => (
            [links::in_cells(board), links::in_units(board)].concat(),
            2,
            true,
        ),
    };
    let mut nodes = nodes_of(&links);
    nodes.sort_by_cached_key(|node| (node.cells.iter().next(), node.digit));
    let in_cells = if is_mixed {
        WeakInCells::Last
    } else {
        WeakInCells::Never
    };
    let graph = Graph::new(board, nodes, &links, in_cells, interrupt);

    let mut search = ChainSearch::new(&graph);
    let mut easiest = Easiest::default();
    for start in interrupt.take_until_set(0..graph.nodes.len()) {
        search.run(start, limit.most() / 2);
        for &(end, strong_links) in search.ends() {
            let ends_fit = is_mixed || graph.nodes[end].digit == graph.nodes[start].digit;
            // Each chain is also found from its other end.
            if (end > start) & (strong_links >= fewest_links) & ends_fit
                && graph.may_remove(start, end)
            {
                let eliminations = graph.candidates_in(graph.removed_by_both(start, end));
                if !eliminations.is_empty() {
                    limit.record(2 * strong_links);
                }
                easiest.offer(eliminations, strong_links, || {
                    plain_pattern(&graph, &search.links_to(end))
                });
            }
        }
    }
    easiest.into_steps(technique)
}

/// Chains of single candidates that close into a loop, or lead back to their own start.
pub(super) fn loops(board: &Board, limit: SizeLimit, interrupt: Interrupt<'_>) -> Vec<Step> {
    let links = [links::in_cells(board), links::in_units(board)].concat();
    let graph = graph_for_loops(board, &links, interrupt);
    // A link takes an effort of 3 or 4, so a loop can give way to one that is longer by a third.
    let most_links = limit.most() / 2;
    open_or_closed(
        &graph,
        most_links + most_links / 3,
        Ends::Closed,
        interrupt,
        |_| true,
    )
    .into_steps(Technique::Aic)
}

/// Chains with at least one group: the cells where a box crosses a line, or an almost locked set.
pub(super) fn grouped(board: &Board, interrupt: Interrupt<'_>) -> Vec<Step> {
    let links = [
        links::in_cells(board),
        links::in_units(board),
        links::between_groups(board),
        links::in_sets(board, interrupt),
    ]
    .concat();
    let graph = graph_for_loops(board, &links, interrupt);
    let has_group = |link: &Link| {
        matches!(link.reason, Reason::Set(_))
            || link
                .ends
                .iter()
                .any(|&end| graph.nodes[end].cells.len() > 1)
    };
    open_or_closed(&graph, usize::MAX, Ends::Any, interrupt, |links| {
        links.iter().any(has_group)
    })
    .into_steps(Technique::GroupedAic)
}

fn graph_for_loops<'a>(
    board: &'a Board,
    links: &[StrongLink],
    interrupt: Interrupt<'_>,
) -> Graph<'a> {
    Graph::new(
        board,
        nodes_of(links),
        links,
        WeakInCells::InOrder,
        interrupt,
    )
}

fn nodes_of(links: &[StrongLink]) -> Vec<Node> {
    let mut seen = FxHashSet::with_capacity_and_hasher(2 * links.len(), Default::default());
    let ends = links.iter().flat_map(|(ends, _)| ends);
    ends.filter(|&node| seen.insert(node)).copied().collect()
}

/// How the chains that are wanted may end.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ends {
    /// In a loop, or at their own start.
    Closed,
    Any,
}

/// Collects open chains and loops. `is_wanted` filters them, given a chain's strong links.
fn open_or_closed(
    graph: &Graph<'_>,
    most_links: usize,
    wanted_ends: Ends,
    interrupt: Interrupt<'_>,
    is_wanted: impl Fn(&[Link]) -> bool,
) -> Easiest {
    let mut search = ChainSearch::new(graph);
    let mut easiest = Easiest::default();
    for start in interrupt.take_until_set(0..graph.nodes.len()) {
        search.run(start, most_links);
        let mut ends = match wanted_ends {
            Ends::Closed => [&[start], &graph.weak[start]].concat(),
            Ends::Any => search.ends().iter().map(|&(end, _)| end).collect(),
        };
        ends.retain(|&end| end >= start && search.strong_links_to(end) >= 2);
        ends.sort_unstable();
        for end in ends {
            let is_loop = graph.weak[start].contains(&end);
            if !is_loop
                && (!graph.may_remove(start, end)
                    || graph.removed_by_both(start, end).next().is_none())
            {
                continue;
            }
            let links = search.links_to(end);
            if !is_wanted(&links) {
                continue;
            }
            let eliminations = if is_loop {
                graph.candidates_in(graph.removed_by_loop(&links))
            } else {
                graph.candidates_in(graph.removed_by_both(start, end))
            };
            easiest.offer(eliminations, effort(graph, &links), || {
                group_pattern(graph, &links, is_loop)
            });
        }
    }
    easiest
}

/// Estimates how hard a chain is to follow, as the number of cells to look at plus two for each
/// link.
fn effort(graph: &Graph<'_>, links: &[Link]) -> usize {
    let cells = |link: &Link| match (link.reason, link.ends) {
        (Reason::Set(cells), _) => cells,
        (_, [from, to]) => graph.nodes[from].cells | graph.nodes[to].cells,
    };
    links.iter().map(|link| 2 + cells(link).len()).sum()
}

fn plain_pattern(graph: &Graph<'_>, links: &[Link]) -> Pattern {
    let board = graph.board;
    let candidates = |node: usize| {
        let Node { digit, cells } = graph.nodes[node];
        cells.iter().map(move |cell| board.candidate(cell, digit))
    };
    let unit = |link: &Link| match link.reason {
        Reason::Unit(unit) => Some(board.unit(unit)),
        Reason::Cell | Reason::Set(_) => None,
    };
    Pattern::Chain {
        nodes: links
            .iter()
            .flat_map(|link| link.ends)
            .flat_map(candidates)
            .collect(),
        reasons: links.iter().map(unit).collect(),
    }
}

fn group_pattern(graph: &Graph<'_>, links: &[Link], is_loop: bool) -> Pattern {
    let board = graph.board;
    let group = |node: usize| Group {
        digit: graph.nodes[node].digit,
        cells: board.cells(graph.nodes[node].cells),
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
