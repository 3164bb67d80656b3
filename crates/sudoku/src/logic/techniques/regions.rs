//! What units of other shapes add: diagonals and irregular regions.

use crate::Digits;
use crate::logic::board::Board;
use crate::logic::cell_set::CellSet;
use crate::logic::{Pattern, Step, Technique};
use crate::rules::map::Balance;
use itertools::iproduct;

/// A cell that sees all of a digit's places in a unit, though not through any one unit.
pub(super) fn common_sight(board: &Board) -> Vec<Step> {
    let step = |(unit, digit): (usize, u8)| {
        let cells = board.places_in(unit, digit);
        if cells.len() < 2
            || board.units_around(cells).nth(1).is_some() && !board.has_sight_beyond(cells, digit)
        {
            return None;
        }
        Step::removing(
            Technique::CommonSight,
            board.seen_by_all(cells, digit),
            || Pattern::Sight {
                unit: board.unit(unit),
                digit,
                cells: board.cells(cells),
            },
        )
    };
    let units = board
        .map()
        .diagonals()
        .chain(board.boxes())
        .chain(board.lines());
    iproduct!(units, board.all_digits())
        .filter_map(step)
        .collect()
}

impl Board {
    /// Whether a place of `digit` sees all the cells from outside every unit that holds them.
    fn has_sight_beyond(&self, cells: CellSet, digit: u8) -> bool {
        let seeing = self.common_peers(cells) & self.places(digit);
        !self
            .units_around(cells)
            .fold(seeing, |rest, unit| rest - self.unit_cells(unit))
            .is_empty()
    }
}

pub(super) fn leftovers(board: &Board) -> Vec<Step> {
    // Nobody compares more cells than this.
    const MOST: usize = 4;
    let possible = |cells: CellSet| {
        cells
            .iter()
            .fold(Digits::default(), |all, cell| all | board.possible(cell))
    };
    let step = |balance: &Balance| {
        let digits = possible(balance.inside) & possible(balance.outside);
        let eliminations = board.candidates_of(
            balance.inside | balance.outside,
            Digits::all(board.size) - digits,
        );
        Step::removing(Technique::Leftovers, eliminations, || Pattern::Leftovers {
            lines: balance.units.clone().map(|line| board.unit(line)).collect(),
            inside: board.cells(balance.inside),
            outside: board.cells(balance.outside),
            digits,
        })
    };
    let all = board.map().leftovers();
    all.iter()
        .filter(|balance| balance.inside.len() <= MOST)
        .filter_map(step)
        .collect()
}
