use crate::{Cell, Grid, Rules, Unit};

/// The same digit twice in a row, a column, a box or a diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clash {
    /// The repeated digit.
    pub digit: u8,
    /// The two cells, in reading order.
    pub cells: [Cell; 2],
    /// Their row or column if they share one, else their box.
    pub unit: Unit,
}

impl Grid {
    /// Every pair of cells that breaks the rules, in reading order.
    pub fn clashes(&self) -> Vec<Clash> {
        Rules::classic(self.size()).clashes(self)
    }
}

impl Rules {
    /// Every pair of equal digits in one of these rules' units, in reading order.
    pub fn clashes(&self, grid: &Grid) -> Vec<Clash> {
        let size = self.size();
        let mut clues: Vec<(u8, Cell)> = size
            .cells()
            .filter_map(|cell| Some((grid.get(cell)?, cell)))
            .collect();
        clues.sort_unstable();
        let mut clashes = Vec::new();
        for copies in clues.chunk_by(|a, b| a.0 == b.0) {
            for (at, &(digit, first)) in copies.iter().enumerate() {
                let units = self.units_of(first);
                clashes.extend(copies[at + 1..].iter().filter_map(|&(_, second)| {
                    let unit = self
                        .units_of(second)
                        .find(|&unit| units.clone().any(|own| own == unit))?;
                    Some(Clash {
                        digit,
                        cells: [first, second],
                        unit,
                    })
                }));
            }
        }
        clashes.sort_unstable_by_key(|clash| clash.cells);
        clashes
    }
}
