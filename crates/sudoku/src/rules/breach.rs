use super::{Parity, Rules, Variant};
use crate::{Cell, Grid};

/// Digits that break a rule of a variant. Those that repeat in a unit are a [`Clash`](crate::Clash).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Breach {
    /// The digit in this cell is not what it is marked as.
    Parity(Cell),
    /// These neighbours have a bar, and do not differ by 1.
    Bar([Cell; 2]),
    /// These neighbours have no bar, and differ by 1.
    NoBar([Cell; 2]),
    /// These cells of one cage hold the same digit.
    Repeat([Cell; 2]),
    /// The digits in the cage with this first cell have this sum, which is too much, or for a full
    /// cage too little.
    Sum(Cell, u32),
}

impl Breach {
    /// The cells to look at.
    pub fn cells(self, rules: &Rules) -> Vec<Cell> {
        match self {
            Self::Parity(cell) => vec![cell],
            Self::Bar(cells) | Self::NoBar(cells) | Self::Repeat(cells) => cells.into(),
            Self::Sum(first, _) => rules
                .cage_of(first)
                .map_or(Vec::new(), |cage| cage.cells.clone()),
        }
    }
}

impl Rules {
    /// Whatever the digits of a grid break, besides its units.
    pub fn breaches(&self, grid: &Grid) -> Vec<Breach> {
        let is_mismarked = |&cell: &Cell| {
            let both = self.parity_of(cell).zip(grid.get(cell));
            both.is_some_and(|(parity, digit)| parity != Parity::of(digit))
        };
        let mut all: Vec<Breach> = self
            .size
            .cells()
            .filter(is_mismarked)
            .map(Breach::Parity)
            .collect();
        for cells @ [one, other] in self
            .size
            .neighbours()
            .filter(|_| self.has(Variant::Consecutive))
        {
            let gap = grid
                .get(one)
                .zip(grid.get(other))
                .map(|(a, b)| a.abs_diff(b));
            match (gap, self.has_bar(one, other)) {
                (Some(1), false) => all.push(Breach::NoBar(cells)),
                (Some(2..), true) => all.push(Breach::Bar(cells)),
                _ => {}
            }
        }
        for cage in self.cages() {
            let filled: Vec<(Cell, u8)> = (cage.cells.iter())
                .filter_map(|&cell| Some((cell, grid.get(cell)?)))
                .collect();
            for (at, &(one, digit)) in filled.iter().enumerate() {
                let twins = filled[at + 1..].iter().filter(|&&(other, its)| {
                    its == digit
                        && !self
                            .units_of(one)
                            .any(|unit| self.units_of(other).any(|own| own == unit))
                });
                all.extend(twins.map(|&(other, _)| Breach::Repeat([one, other])));
            }
            let sum: u32 = filled.iter().map(|&(_, digit)| u32::from(digit)).sum();
            let is_full = filled.len() == cage.cells.len();
            if is_full && sum != cage.sum || !is_full && sum >= cage.sum {
                all.push(Breach::Sum(cage.cells[0], sum));
            }
        }
        all
    }
}
