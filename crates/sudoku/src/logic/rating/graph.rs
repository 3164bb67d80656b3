//! The candidates of a position and the constraints between them, numbered so that chains are quick
//! to follow.
//!
//! A *constraint* is a cell, or a digit in a unit: exactly one of its members is true.

use crate::Digits;
use crate::digits::ones;
use crate::logic::board::Board;

/// A candidate's number. They run in reading order, and within a cell by digit.
pub(super) type Id = u16;

/// No candidate has more rivals than this: 15 in its cell and in each of its units.
pub(super) const MOST_RIVALS: usize = 64;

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
    /// The constraints of its cell, box, row and column, in that order.
    pub(super) constraints: [u16; 4],
    /// The number of other candidates in its cell.
    cellmates: u8,
}

#[derive(Default)]
pub(super) struct Graph {
    pub(super) nodes: Vec<Node>,
    /// The candidates of each constraint.
    pub(super) members: Lists,
    /// The members of the constraints that have two: cells, boxes, rows and columns.
    pub(super) pairs: [Vec<[Id; 2]>; 4],
    /// What each candidate rules out: in its cell, then in its box, row and column.
    rivals: Lists,
    /// The id of each candidate, by cell and digit.
    ids: Vec<[Id; 16]>,
}

impl Graph {
    /// Rebuilds the graph for this board, reusing its buffers.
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
            let constraint = members.len() as u16;
            for digit in digits.iter() {
                ids[cell][usize::from(digit) - 1] = nodes.len() as Id;
                let cellmates = digits.len() as u8 - 1;
                nodes.push(Node {
                    cell: cell as u8,
                    digit,
                    constraints: [constraint; 4],
                    cellmates,
                });
            }
            members.push(first as Id..nodes.len() as Id);
            pairs[0].extend(<[Id; 2]>::try_from(members.get(constraint)));
        }
        for (slot, units) in [(1, board.boxes()), (2, board.rows()), (3, board.columns())] {
            for unit in units {
                let by_digit = board.spots_by_digit(unit);
                let cells = board.members(unit);
                let present =
                    (0..16).fold(0, |set, at| set | u64::from(!by_digit[at].is_empty()) << at);
                for at in ones(present) {
                    let constraint = members.len();
                    for spot in ones(by_digit[at % 16].bits().into()) {
                        let id = ids[usize::from(cells[spot])][at % 16];
                        members.items.push(id);
                        nodes[usize::from(id)].constraints[slot] = constraint as u16;
                    }
                    members.push([]);
                    pairs[slot].extend(<[Id; 2]>::try_from(members.get(constraint)));
                }
            }
        }
        // Every member is written, and the count advances only past those to keep. That avoids a
        // branch that the processor could not predict.
        let mut buffer = [0; MOST_RIVALS];
        for (id, node) in (0..).zip(&*nodes) {
            let mut count = 0;
            for (slot, &constraint) in node.constraints.iter().enumerate() {
                for &other in members.get(constraint) {
                    let is_outside_box =
                        nodes[usize::from(other)].constraints[1] != node.constraints[1];
                    buffer[count % MOST_RIVALS] = other;
                    count += usize::from(if slot < 2 {
                        other != id
                    } else {
                        is_outside_box
                    });
                }
            }
            let end = rivals.items.len() + count;
            rivals.items.extend_from_slice(&buffer);
            rivals.items.truncate(end);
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
