//! A puzzle's rules, units and solutions, read from the record that the program is given.

use super::sets::those;
use crate::oracle::sudoku::Sudoku;
use serde_json::Value;

pub(crate) const SYMBOLS: &str = ".123456789ABCDEFG";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Row,
    Column,
    Box,
    Region,
    Diagonal,
    Cage,
}

/// Cells are indexes in reading order, and units are indexes into `units`.
pub(crate) struct Puzzle {
    pub(crate) record: Value,
    pub(crate) rules: Sudoku,
    pub(crate) side: usize,
    pub(crate) givens: Vec<usize>,
    /// Rows, then columns, then boxes or regions by their first cells, and then the diagonals.
    pub(crate) units: Vec<(Kind, Vec<usize>)>,
    pub(crate) peers: Vec<Vec<usize>>,
    /// Two at most.
    pub(crate) solutions: Vec<Vec<usize>>,
}

impl Puzzle {
    pub(crate) fn new(record: &Value) -> Self {
        let givens = grid(record["puzzle"].as_str().unwrap());
        let side = givens.len().isqrt();
        let rules = rules(record, side);
        let cells = || 0..givens.len();
        let peers_of = |cell| cells().filter(|&other| rules.sees(cell, other)).collect();
        Self {
            record: record.clone(),
            side,
            units: units(&rules, record["regions"].is_string()),
            peers: cells().map(peers_of).collect(),
            solutions: solve(&rules, &givens),
            givens,
            rules,
        }
    }

    pub(crate) fn cells(&self) -> Vec<usize> {
        (0..self.side * self.side).collect()
    }

    pub(crate) fn digits(&self) -> Vec<usize> {
        (1..=self.side).collect()
    }

    pub(crate) fn unit(&self, unit: usize) -> &[usize] {
        &self.units[unit].1
    }

    pub(crate) fn kind(&self, unit: usize) -> Kind {
        self.units[unit].0
    }

    pub(crate) fn cells_of(&self, units: &[usize]) -> Vec<usize> {
        let cells = units.iter().flat_map(|&unit| self.unit(unit));
        cells.copied().collect()
    }

    /// The unit of this kind with this number, which counts from 1.
    pub(crate) fn numbered(&self, kind: Kind, number: usize) -> Option<usize> {
        let mut of_kind = (0..self.units.len()).filter(|&unit| self.kind(unit) == kind);
        of_kind.nth(number.checked_sub(1)?)
    }

    /// The cells of each unit or cage of this kind that holds the cell.
    pub(crate) fn around(&self, cell: usize, kind: Kind) -> Vec<&[usize]> {
        let units = self.units.iter().map(|(kind, cells)| (*kind, &cells[..]));
        let cages = self.rules.cages.iter();
        units
            .chain(cages.map(|(cells, _)| (Kind::Cage, &cells[..])))
            .filter(|(its, cells)| *its == kind && cells.contains(&cell))
            .map(|(_, cells)| cells)
            .collect()
    }

    /// The cell's cage, and its sum.
    pub(crate) fn cage(&self, cell: usize) -> Result<(&[usize], usize), String> {
        let mut cages = self.rules.cages.iter();
        let cage = cages.find(|(cells, _)| cells.contains(&cell));
        let (cells, sum) = cage.ok_or("the cell is in no cage")?;
        Ok((cells, *sum as usize))
    }

    pub(crate) fn sees(&self, one: usize, other: usize) -> bool {
        self.peers[one].contains(&other)
    }

    pub(crate) fn sees_all(&self, cell: usize, cells: &[usize]) -> bool {
        cells.iter().all(|&other| self.sees(cell, other))
    }

    pub(crate) fn has_bar(&self, one: usize, other: usize) -> bool {
        let mut bars = self.rules.bars.iter().flatten();
        bars.any(|&bar| bar == [one, other] || bar == [other, one])
    }

    /// The cells beside this one, if the consecutive rule holds.
    pub(crate) fn neighbours(&self, cell: usize) -> Vec<usize> {
        let side = self.side;
        let touches = |other: usize| {
            (cell / side).abs_diff(other / side) + (cell % side).abs_diff(other % side) == 1
        };
        match self.rules.bars {
            Some(_) => those(&self.peers[cell], touches),
            None => Vec::new(),
        }
    }

    pub(crate) fn lacks_bar(&self, one: usize, other: usize) -> bool {
        self.neighbours(one).contains(&other) && !self.has_bar(one, other)
    }

    pub(crate) fn breaks_bar(&self, neighbours: [usize; 2], digits: [usize; 2]) -> bool {
        self.has_bar(neighbours[0], neighbours[1]) != (digits[0].abs_diff(digits[1]) == 1)
    }

    pub(crate) fn is_classic(&self) -> bool {
        let rules = ["regions", "diagonals", "parity", "consecutive", "cages"];
        rules.iter().all(|&key| self.record[key].is_null())
    }

    pub(crate) fn solution(&self) -> Result<&[usize], String> {
        match &self.solutions[..] {
            [only] => Ok(only),
            all => Err(format!("the oracle finds {} solutions", all.len())),
        }
    }
}

/// Up to two solutions.
pub(crate) fn solve(rules: &Sudoku, givens: &[usize]) -> Vec<Vec<usize>> {
    let givens: Vec<u8> = givens.iter().map(|&digit| digit as u8).collect();
    let widened = |grid: Vec<u8>| grid.into_iter().map(usize::from).collect();
    let solutions = rules.solutions(&givens, 2);
    solutions.into_iter().map(widened).collect()
}

pub(crate) fn grid(line: &str) -> Vec<usize> {
    let digit = |symbol| SYMBOLS.find(symbol).unwrap();
    line.chars().map(digit).collect()
}

pub(crate) fn line(grid: &[usize]) -> String {
    grid.iter().map(|&digit| &SYMBOLS[digit..=digit]).collect()
}

pub(crate) fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub(crate) fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

fn rules(record: &Value, side: usize) -> Sudoku {
    let cell = |name: &Value| {
        let (row, column) = name.as_str().unwrap()[1..].split_once('c').unwrap();
        (row.parse::<usize>().unwrap() - 1) * side + column.parse::<usize>().unwrap() - 1
    };
    let marked = |mark: char| {
        let marks = record["parity"].as_str().unwrap_or_default();
        marks.match_indices(mark).map(|(cell, _)| cell).collect()
    };
    let cage = |cage: &Value| {
        let cells = list(&cage["cells"]).iter().map(cell).collect();
        (cells, number(&cage["sum"]) as u32)
    };
    let bar = |bar: &Value| [cell(&bar[0]), cell(&bar[1])];
    let bars = record["consecutive"].as_array();
    let mut rules = Sudoku {
        has_diagonals: record["diagonals"] == true,
        even: marked('e'),
        odd: marked('o'),
        bars: bars.map(|bars| bars.iter().map(bar).collect()),
        cages: list(&record["cages"]).iter().map(cage).collect(),
        ..Sudoku::classic(side)
    };
    if let Some(regions) = record["regions"].as_str() {
        rules.regions = regions.bytes().map(usize::from).collect();
    }
    rules
}

fn units(rules: &Sudoku, is_jigsaw: bool) -> Vec<(Kind, Vec<usize>)> {
    let side = rules.side;
    let with = |test: &dyn Fn(usize) -> bool| (0..side * side).filter(|&cell| test(cell)).collect();
    let mut units: Vec<(Kind, Vec<usize>)> = Vec::new();
    units.extend((0..side).map(|row| (Kind::Row, with(&|cell| cell / side == row))));
    units.extend((0..side).map(|column| (Kind::Column, with(&|cell| cell % side == column))));
    for (first, label) in rules.regions.iter().enumerate() {
        if !rules.regions[..first].contains(label) {
            let kind = if is_jigsaw { Kind::Region } else { Kind::Box };
            units.push((kind, with(&|cell| rules.regions[cell] == *label)));
        }
    }
    if rules.has_diagonals {
        let falling = with(&|cell| cell / side == cell % side);
        let rising = with(&|cell| cell / side + cell % side == side - 1);
        units.extend([(Kind::Diagonal, falling), (Kind::Diagonal, rising)]);
    }
    units
}
