use super::{Cage, Parity, Rules, Variant};
use crate::{Cell, Digits, Grid, Size, Unit};
use itertools::Itertools;

/// Digits that break a rule. Pairs of cells are in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Violation {
    /// A digit stands twice in a unit.
    RepeatInUnit {
        /// The digit.
        digit: u8,
        /// Where it stands.
        cells: [Cell; 2],
        /// Their row or column if they share one, else their box, else their diagonal.
        unit: Unit,
    },
    /// These cells of one cage, which share no unit, hold the same digit.
    RepeatInCage([Cell; 2]),
    /// The digit in this cell is not what it is marked as.
    Parity(Cell),
    /// These neighbours have a bar, and do not differ by 1.
    Bar([Cell; 2]),
    /// These neighbours have no bar, and differ by 1.
    NoBar([Cell; 2]),
    /// The digits in a cage add up to too much, or in a full cage to too little.
    Sum {
        /// The cage's first cell.
        cage: Cell,
        /// The sum that it must have.
        expected: u32,
        /// The sum of its digits.
        found: u32,
    },
}

impl Violation {
    /// The cells to look at.
    pub fn cells(self, rules: &Rules) -> Vec<Cell> {
        match self {
            Self::Parity(cell) => vec![cell],
            Self::RepeatInUnit { cells, .. }
            | Self::RepeatInCage(cells)
            | Self::Bar(cells)
            | Self::NoBar(cells) => cells.into(),
            Self::Sum { cage, .. } => rules
                .cage_of(cage)
                .map_or(Vec::new(), |cage| cage.cells.clone()),
        }
    }
}

impl Rules {
    /// Whatever the digits of a grid break: first its units, and then the marks of a variant.
    pub fn violations(&self, grid: &Grid) -> Vec<Violation> {
        let mut all = self.repeats_in_units(grid);
        all.extend(self.wrong_parities(grid));
        if self.has(Variant::Consecutive) {
            all.extend(self.wrong_neighbours(grid));
        }
        for cage in self.cages() {
            all.extend(self.cage_violations(cage, grid));
        }
        all
    }

    fn shared_unit(&self, [one, other]: [Cell; 2]) -> Option<Unit> {
        self.units_of(other)
            .find(|unit| self.units_of(one).contains(unit))
    }

    /// Whether some unit has a digit twice. Most grids have none, and are spared the search for pairs.
    fn has_repeats(&self, grid: &Grid) -> bool {
        let mut seen = [Digits::default(); 3 * Size::Sixteen.side() + 2];
        digits_in(self.size.cells(), grid).any(|(digit, cell)| {
            self.units_of(cell).any(|unit| {
                let seen = &mut seen[self.size.unit_index(unit)];
                let is_repeat = seen.contains(digit);
                *seen = *seen | Digits::only(digit);
                is_repeat
            })
        })
    }

    fn repeats_in_units(&self, grid: &Grid) -> Vec<Violation> {
        if !self.has_repeats(grid) {
            return Vec::new();
        }
        let mut filled: Vec<(u8, Cell)> = digits_in(self.size.cells(), grid).collect();
        filled.sort_unstable();
        let mut repeats = Vec::new();
        for copies in filled.chunk_by(|a, b| a.0 == b.0) {
            for (&(digit, one), &(_, other)) in copies.iter().tuple_combinations() {
                if let Some(unit) = self.shared_unit([one, other]) {
                    repeats.push(([one, other], digit, unit));
                }
            }
        }
        repeats.sort_unstable();
        let repeat = |(cells, digit, unit)| Violation::RepeatInUnit { digit, cells, unit };
        repeats.into_iter().map(repeat).collect()
    }

    fn wrong_parities(&self, grid: &Grid) -> impl Iterator<Item = Violation> {
        digits_in(self.size.cells(), grid).filter_map(|(digit, cell)| {
            (self.parity_of(cell)? != Parity::of(digit)).then_some(Violation::Parity(cell))
        })
    }

    fn wrong_neighbours(&self, grid: &Grid) -> impl Iterator<Item = Violation> {
        self.size.neighbours().filter_map(|cells @ [one, other]| {
            let difference = grid.get(one)?.abs_diff(grid.get(other)?);
            // Equal neighbours are a repeat in their row or column already.
            match (difference, self.has_bar(one, other)) {
                (1, false) => Some(Violation::NoBar(cells)),
                (2.., true) => Some(Violation::Bar(cells)),
                _ => None,
            }
        })
    }

    fn cage_violations(&self, cage: &Cage, grid: &Grid) -> Vec<Violation> {
        let filled: Vec<(u8, Cell)> = digits_in(cage.cells.iter().copied(), grid).collect();
        let mut all = Vec::new();
        for (&(digit, one), &(other_digit, other)) in filled.iter().tuple_combinations() {
            if digit == other_digit && self.shared_unit([one, other]).is_none() {
                all.push(Violation::RepeatInCage([one, other]));
            }
        }
        let found: u32 = filled.iter().map(|&(digit, _)| u32::from(digit)).sum();
        let is_wrong = if filled.len() == cage.cells.len() {
            found != cage.sum
        } else {
            found >= cage.sum
        };
        if is_wrong {
            all.push(Violation::Sum {
                cage: cage.cells[0],
                expected: cage.sum,
                found,
            });
        }
        all
    }
}

/// The digits that stand in these cells, each with its cell.
fn digits_in(cells: impl Iterator<Item = Cell>, grid: &Grid) -> impl Iterator<Item = (u8, Cell)> {
    cells.filter_map(|cell| Some((grid.get(cell)?, cell)))
}
