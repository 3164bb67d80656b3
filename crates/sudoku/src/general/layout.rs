//! Sudoku as an exact cover problem. A *choice* is a digit in a cell. A *constraint* is a group of
//! choices of which exactly one is taken: the digits of a cell, or the places of a digit in a unit.

use crate::Size;
use std::sync::OnceLock;

pub(super) struct Layout {
    pub(super) side: usize,
    /// The choices of each constraint, `side` to a constraint. The cells' constraints come first, in reading order.
    members: Vec<u16>,
    /// The four constraints of each choice, with the bit that stands for the choice in each.
    pub(super) constraints_of: Vec<[(u16, u16); 4]>,
}

impl Layout {
    pub(super) fn of(size: Size) -> &'static Self {
        static BY_SIDE: [OnceLock<Layout>; 17] = [const { OnceLock::new() }; 17];
        BY_SIDE[size.side()].get_or_init(|| Self::new(size))
    }

    fn new(size: Size) -> Self {
        let side = size.side();
        let cells = size.cell_count();
        let mut members = vec![Vec::new(); 4 * cells];
        let constraints_of = (0..cells * side).map(|choice| {
            let cell = choice / side;
            let digit = choice % side;
            let units = size.units_of(size.cell_at(cell));
            let [row, column, in_box] =
                units.map(|unit| cells + size.unit_index(unit) * side + digit);
            [cell, row, column, in_box].map(|constraint| {
                members[constraint].push(choice as u16);
                (constraint as u16, 1 << (members[constraint].len() - 1))
            })
        });
        Self {
            side,
            constraints_of: constraints_of.collect(),
            members: members.concat(),
        }
    }

    pub(super) fn choice_count(&self) -> usize {
        self.constraints_of.len()
    }

    pub(super) fn members(&self, constraint: u16) -> &[u16] {
        &self.members[usize::from(constraint) * self.side..][..self.side]
    }
}
