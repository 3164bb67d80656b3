//! The candidates of a position and the rules between them, numbered for quick chains.
//!
//! A *rule* is a cell, or a digit in a unit: exactly one of its members is true.

use crate::Digits;
use crate::logic::board::Board;

/// A candidate's number. They run in reading order, and within a cell by digit.
pub(super) type Id = u16;

/// Lists stored end to end.
#[derive(Default)]
pub(super) struct Lists {
    items: Vec<Id>,
    ends: Vec<u32>,
}

impl Lists {
    pub(super) fn clear(&mut self) {
        self.items.clear();
        self.ends.clear();
        self.ends.push(0);
    }

    /// Adds a list and returns its number.
    pub(super) fn push(&mut self, items: impl IntoIterator<Item = Id>) -> usize {
        items.into_iter().for_each(|item| self.items.push(item));
        self.ends.push(self.items.len() as u32);
        self.len() - 1
    }

    pub(super) fn len(&self) -> usize {
        self.ends.len() - 1
    }

    #[inline]
    pub(super) fn get(&self, at: impl Into<usize>) -> &[Id] {
        let at = at.into();
        &self.items[self.ends[at] as usize..self.ends[at + 1] as usize]
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) cell: u8,
    pub(super) digit: u8,
    /// Its cell, box, row and column.
    pub(super) rules: [u16; 4],
    /// The number of other candidates in its cell.
    cellmates: u8,
}

#[derive(Default)]
pub(super) struct Graph {
    pub(super) nodes: Vec<Node>,
    pub(super) members: Lists,
    /// The members of the rules that have two: cells, boxes, rows and columns.
    pub(super) pairs: [Vec<[Id; 2]>; 4],
    /// What each candidate rules out: in its cell, then in its box, row and column.
    rivals: Lists,
    /// By cell and digit.
    ids: Vec<[Id; 16]>,
}

impl Graph {
    pub(super) fn read(&mut self, board: &Board) {
        let Self {
            nodes,
            members,
            pairs,
            rivals,
            ids,
        } = self;
        nodes.clear();
        members.clear();
        rivals.clear();
        pairs.iter_mut().for_each(Vec::clear);
        ids.resize(board.size.cell_count(), [0; 16]);
        for cell in board.open.iter() {
            let first = nodes.len();
            let digits = board.candidates[cell];
            let rule = members.len() as u16;
            for digit in digits.iter() {
                ids[cell][usize::from(digit) - 1] = nodes.len() as Id;
                let cellmates = digits.len() as u8 - 1;
                nodes.push(Node {
                    cell: cell as u8,
                    digit,
                    rules: [rule; 4],
                    cellmates,
                });
            }
            members.push(first as Id..nodes.len() as Id);
            pairs[0].extend(<[Id; 2]>::try_from(members.get(rule)));
        }
        for (slot, units) in [(1, board.boxes()), (2, board.rows()), (3, board.columns())] {
            for unit in units {
                for digit in board
                    .all_digits()
                    .filter(|&digit| !board.spots(unit, digit).is_empty())
                {
                    let cells = board.at_spots(unit, board.spots(unit, digit));
                    let rule = members.push(cells.map(|cell| ids[cell][usize::from(digit) - 1]));
                    pairs[slot].extend(<[Id; 2]>::try_from(members.get(rule)));
                    for &id in members.get(rule) {
                        nodes[usize::from(id)].rules[slot] = rule as u16;
                    }
                }
            }
        }
        // Each is written, and then kept or not, since a branch on that is a coin toss.
        let mut own = [0; 64];
        for (id, node) in (0..).zip(&*nodes) {
            let mut count = 0;
            for (slot, &rule) in node.rules.iter().enumerate() {
                for &other in members.get(rule) {
                    let is_outside_box = nodes[usize::from(other)].rules[1] != node.rules[1];
                    own[count % 64] = other;
                    count += usize::from(if slot < 2 {
                        other != id
                    } else {
                        is_outside_box
                    });
                }
            }
            rivals.items.extend_from_slice(&own[..count]);
            rivals.push([]);
        }
    }

    pub(super) fn ids(&self) -> std::ops::Range<Id> {
        0..self.nodes.len() as Id
    }

    pub(super) fn id(&self, cell: usize, digit: u8) -> Id {
        self.ids[cell][usize::from(digit) - 1]
    }

    #[inline]
    pub(super) fn node(&self, id: Id) -> &Node {
        &self.nodes[usize::from(id)]
    }

    /// What `id` rules out, with or without the other digits of its cell.
    #[inline]
    pub(super) fn rivals(&self, id: Id, in_cell: bool) -> &[Id] {
        &self.rivals.get(id)[if in_cell {
            0
        } else {
            self.node(id).cellmates.into()
        }..]
    }

    /// What a cell loses when this candidate is shown true, or false.
    pub(super) fn removal(&self, board: &Board, id: Id, is_true: bool) -> (usize, Digits) {
        let cell = usize::from(self.node(id).cell);
        let digit = Digits::only(self.node(id).digit);
        (
            cell,
            if is_true {
                board.candidates[cell] - digit
            } else {
                digit
            },
        )
    }
}
