//! The strong links of a board: pairs of statements of which at least one is true.

use crate::budget::Interrupt;
use crate::logic::board::Board;
use crate::logic::cell_set::CellSet;
use crate::logic::techniques::almost_locked;
use itertools::{Itertools, iproduct};

/// Larger sets add little but time.
const LARGEST_SET: usize = 5;

/// The statement that a digit stands in one of some cells.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Node {
    pub(super) digit: u8,
    pub(super) cells: CellSet,
}

impl Node {
    fn in_cell(cell: usize, digit: u8) -> Self {
        Self {
            digit,
            cells: CellSet::of(cell),
        }
    }

    /// Its cell if it has just one, and else nothing.
    pub(super) fn lone_cell(self) -> CellSet {
        if self.cells.len() == 1 {
            self.cells
        } else {
            CellSet::default()
        }
    }
}

/// Why one of two nodes is true.
#[derive(Clone, Copy)]
pub(super) enum Reason {
    Cell,
    Unit(usize),
    Set(CellSet),
}

pub(super) type StrongLink = ([Node; 2], Reason);

/// Lists the links between the two candidates of a cell.
pub(super) fn in_cells(board: &Board) -> Vec<StrongLink> {
    let mut links = Vec::new();
    for cell in board.cells_with(2).iter() {
        for (one, other) in board.candidates[cell].iter().tuple_windows() {
            links.push((
                [one, other].map(|digit| Node::in_cell(cell, digit)),
                Reason::Cell,
            ));
        }
    }
    links
}

/// Lists the links between the two places of a digit in a unit.
pub(super) fn in_units(board: &Board) -> Vec<StrongLink> {
    let mut links = Vec::new();
    for digit in board.all_digits() {
        for (unit, cells) in board.pairs(digit) {
            links.push((
                cells.map(|cell| Node::in_cell(cell, digit)),
                Reason::Unit(unit),
            ));
        }
    }
    links
}

/// Lists the links between two parts of a digit's places in a unit, where each part lies within one
/// crossing unit.
pub(super) fn between_groups(board: &Board) -> Vec<StrongLink> {
    let mut links = Vec::new();
    for (unit, digit) in iproduct!(board.units(), board.all_digits()) {
        let places = board.places_in(unit, digit);
        if places.len() <= 2 {
            continue;
        }
        let parts = board
            .units()
            .filter(|&other| other != unit)
            .map(|other| places & board.unit_cells(other))
            .filter(|part| !part.is_empty());
        for part in parts.unique() {
            let rest = places - part;
            if board.units_around(rest).any(|other| other != unit) {
                links.push((
                    [part, rest].map(|cells| Node { digit, cells }),
                    Reason::Unit(unit),
                ));
            }
        }
    }
    links
}

/// Lists the links between two digits of an almost locked set, which needs all its other digits
/// once it loses one.
pub(super) fn in_sets(board: &Board, interrupt: Interrupt<'_>) -> Vec<StrongLink> {
    let mut links = Vec::new();
    for set in interrupt.take_until_set(almost_locked::sets(board)) {
        if !(2..=LARGEST_SET).contains(&set.cells.len()) {
            continue;
        }
        let can_link = |&digit: &u8| !set.seeing[usize::from(digit)].is_empty();
        let node = |digit| Node {
            digit,
            cells: set.cells & board.places(digit),
        };
        let nodes: Vec<Node> = set.digits.iter().filter(can_link).map(node).collect();
        for (&one, &other) in nodes.iter().tuple_combinations() {
            links.push(([one, other], Reason::Set(set.cells)));
        }
    }
    links
}
