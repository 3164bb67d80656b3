//! Sudoku as exact cover. A *choice* is a digit in a cell. A *rule* is a group of choices of which
//! exactly one is taken: the digits of a cell, or the places of a digit in a unit.

use crate::Size;
use std::sync::OnceLock;

pub(super) struct Layout {
    pub(super) side: usize,
    /// The choices of each rule, `side` to a rule. The cells' rules come first, in reading order.
    members: Vec<u16>,
    /// The four rules of each choice, with the bit that stands for the choice in each.
    pub(super) rules_of: Vec<[(u16, u16); 4]>,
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
        let rules_of = (0..cells * side).map(|choice| {
            let cell = choice / side;
            let digit = choice % side;
            let units = size.units_of(size.cell_at(cell));
            let [row, column, square] =
                units.map(|unit| cells + size.unit_index(unit) * side + digit);
            [cell, row, column, square].map(|rule| {
                members[rule].push(choice as u16);
                (rule as u16, 1 << (members[rule].len() - 1))
            })
        });
        Self {
            side,
            rules_of: rules_of.collect(),
            members: members.concat(),
        }
    }

    pub(super) fn choice_count(&self) -> usize {
        self.rules_of.len()
    }

    pub(super) fn members(&self, rule: u16) -> &[u16] {
        &self.members[usize::from(rule) * self.side..][..self.side]
    }
}
