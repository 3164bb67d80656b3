//! Digits and candidates, arranged for finding patterns. Cells and units are plain indexes here.

use super::{Candidate, Step, cell_set::CellSet};
use crate::{Cell, Digits, Grid, Position, Size, Unit};
use std::ops::Range;
use std::sync::OnceLock;

struct Geometry {
    /// Rows, then columns, then boxes.
    units: Vec<CellSet>,
    /// Each unit's cells in reading order; a cell's *spot* is its number there, from 1.
    members: Vec<Vec<u8>>,
    units_of: Vec<[usize; 3]>,
    spots_of: Vec<[Digits; 3]>,
    peers: Vec<CellSet>,
}

impl Geometry {
    fn of(size: Size) -> &'static Self {
        static BY_SIDE: [OnceLock<Geometry>; 17] = [const { OnceLock::new() }; 17];
        BY_SIDE[size.side()].get_or_init(|| {
            let units_of: Vec<[usize; 3]> = size
                .cells()
                .map(|cell| size.units_of(cell).map(|unit| size.unit_index(unit)))
                .collect();
            let mut members = vec![Vec::new(); 3 * size.side()];
            let join = |(cell, units): (usize, &[usize; 3])| {
                units.map(|unit| {
                    members[unit].push(cell as u8);
                    Digits::only(members[unit].len() as u8)
                })
            };
            let spots_of = units_of.iter().enumerate().map(join).collect();
            let units: Vec<CellSet> = members
                .iter()
                .map(|cells| cells.iter().map(|&cell| cell.into()).collect())
                .collect();
            let peers = (0..size.cell_count()).map(|cell| {
                units_of[cell]
                    .iter()
                    .fold(CellSet::default(), |all, &unit| all | units[unit])
                    - CellSet::of(cell)
            });
            Self {
                peers: peers.collect(),
                units,
                members,
                units_of,
                spots_of,
            }
        })
    }
}

#[derive(Clone)]
pub(super) struct Board {
    pub(super) size: Size,
    geometry: &'static Geometry,
    /// 0 for an empty cell.
    pub(super) digits: [u8; 256],
    /// Empty for a filled cell.
    pub(super) candidates: [Digits; 256],
    /// By digit: the cells where it is a candidate, and those where it stands.
    places: [CellSet; 17],
    copies: [CellSet; 17],
    /// By unit and digit: the spots where it is a candidate.
    spots: [[Digits; 16]; 48],
    pub(super) open: CellSet,
    /// The givens are proved to have one solution.
    pub(super) is_unique: bool,
}

impl Board {
    pub(super) fn of_grid(grid: &Grid, is_unique: bool) -> Self {
        let size = grid.size();
        let mut board = Self {
            size,
            geometry: Geometry::of(size),
            digits: [0; 256],
            candidates: [Digits::default(); 256],
            places: Default::default(),
            copies: Default::default(),
            spots: [[Digits::default(); 16]; 48],
            open: CellSet::default(),
            is_unique,
        };
        let mut placed = [Digits::default(); 48];
        for (cell, &digit) in grid.digits().iter().enumerate() {
            board.digits[cell] = digit;
            board.copies[usize::from(digit)].insert(cell);
            for unit in board.units_of(cell) {
                placed[unit] = placed[unit] | Digits::only(digit);
            }
        }
        board.open = std::mem::take(&mut board.copies[0]);
        for cell in board.open.iter() {
            let units = board.units_of(cell);
            board.candidates[cell] = units
                .iter()
                .fold(Digits::all(size), |left, &unit| left - placed[unit]);
            for digit in board.candidates[cell].iter().map(usize::from) {
                board.places[digit].insert(cell);
                for (unit, spot) in units.into_iter().zip(board.geometry.spots_of[cell]) {
                    board.spots[unit][digit - 1] = board.spots[unit][digit - 1] | spot;
                }
            }
        }
        board
    }

    /// Pencil marks that a placed digit rules out are dropped.
    pub(super) fn new(position: &Position, is_unique: bool) -> Self {
        let mut board = Self::of_grid(position.filled(), is_unique);
        for (index, cell) in position.size().cells().enumerate() {
            let erased = position
                .marks(cell)
                .map(|marks| board.candidates[index] - marks);
            erased
                .unwrap_or_default()
                .iter()
                .for_each(|digit| board.eliminate(index, digit));
        }
        board
    }

    pub(super) fn place(&mut self, cell: usize, digit: u8) {
        self.candidates[cell]
            .iter()
            .for_each(|other| self.eliminate(cell, other));
        (self.peers(cell) & self.places(digit))
            .iter()
            .for_each(|peer| self.eliminate(peer, digit));
        self.digits[cell] = digit;
        self.copies[usize::from(digit)].insert(cell);
        self.open.remove(cell);
    }

    #[inline]
    pub(super) fn eliminate(&mut self, cell: usize, digit: u8) {
        self.candidates[cell] = self.candidates[cell] - Digits::only(digit);
        self.places[usize::from(digit)].remove(cell);
        for (unit, spot) in self
            .units_of(cell)
            .into_iter()
            .zip(self.geometry.spots_of[cell])
        {
            let spots = &mut self.spots[unit][usize::from(digit - 1) % 16];
            *spots = *spots - spot;
        }
    }

    /// Applies them all; false if there are none.
    pub(super) fn apply_all(&mut self, steps: impl IntoIterator<Item = Step>) -> bool {
        steps.into_iter().map(|step| self.apply(&step)).count() > 0
    }

    /// Ignores whatever is not a candidate here, as a step from another position may be.
    pub(super) fn apply(&mut self, step: &Step) {
        let changes = [
            (
                &step.eliminations,
                Self::eliminate as fn(&mut Self, usize, u8),
            ),
            (&step.placements, Self::place),
        ];
        for (candidates, change) in changes {
            for &Candidate { cell, digit } in candidates {
                if let Some(cell) = self
                    .size
                    .index_of(cell)
                    .filter(|&cell| self.candidates[cell].contains(digit))
                {
                    change(self, cell, digit);
                }
            }
        }
    }

    /// Roughly the budget's steps that a finder needs to look the board over.
    pub(super) fn pass_cost(&self) -> u64 {
        1 + self.size.side().pow(3) as u64 / 400
    }

    pub(super) fn all_digits(&self) -> impl Iterator<Item = u8> + Clone + use<> {
        1..=self.size.side() as u8
    }

    pub(super) fn places(&self, digit: u8) -> CellSet {
        self.places[usize::from(digit)]
    }

    pub(super) fn places_in(&self, unit: usize, digit: u8) -> CellSet {
        self.places(digit) & self.unit_cells(unit)
    }

    /// The same as `places_in`, as spots of the unit.
    pub(super) fn spots(&self, unit: usize, digit: u8) -> Digits {
        self.spots[unit][usize::from(digit - 1) % 16]
    }

    /// The cells at these spots of a unit.
    pub(super) fn at_spots(
        &self,
        unit: usize,
        spots: Digits,
    ) -> impl Iterator<Item = usize> + Clone + use<> {
        let members = self.members(unit);
        spots
            .iter()
            .map(move |spot| members[usize::from(spot) - 1].into())
    }

    /// The cells of a unit in reading order.
    pub(super) fn members(&self, unit: usize) -> &'static [u8] {
        &self.geometry.members[unit]
    }

    pub(super) fn copies(&self, digit: u8) -> CellSet {
        self.copies[usize::from(digit)]
    }

    pub(super) fn open_in(&self, unit: usize) -> CellSet {
        self.open & self.unit_cells(unit)
    }

    pub(super) fn placed_in(&self, unit: usize) -> Digits {
        self.unit_cells(unit)
            .iter()
            .map(|cell| self.digits[cell])
            .collect()
    }

    pub(super) fn candidates_in(&self, cells: CellSet) -> Digits {
        cells
            .iter()
            .fold(Digits::default(), |all, cell| all | self.candidates[cell])
    }

    /// The cells with exactly `count` candidates.
    pub(super) fn cells_with(&self, count: usize) -> CellSet {
        let has_count =
            |digits: Digits| digits.has_at_most(count) && !digits.has_at_most(count - 1);
        self.open
            .iter()
            .filter(|&cell| has_count(self.candidates[cell]))
            .collect()
    }

    pub(super) fn rows(&self) -> Range<usize> {
        0..self.size.side()
    }

    pub(super) fn columns(&self) -> Range<usize> {
        self.size.side()..2 * self.size.side()
    }

    pub(super) fn lines(&self) -> Range<usize> {
        0..2 * self.size.side()
    }

    pub(super) fn boxes(&self) -> Range<usize> {
        2 * self.size.side()..3 * self.size.side()
    }

    /// Boxes first, since people look there first.
    pub(super) fn units(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        self.boxes().chain(self.lines())
    }

    pub(super) fn unit_cells(&self, unit: usize) -> CellSet {
        self.geometry.units[unit]
    }

    /// The row, the column and the box.
    pub(super) fn units_of(&self, cell: usize) -> [usize; 3] {
        self.geometry.units_of[cell]
    }

    /// The units that hold all of `cells`, lines first.
    pub(super) fn units_around(&self, cells: CellSet) -> impl Iterator<Item = usize> + Clone {
        let units = cells.iter().next().map(|cell| self.units_of(cell));
        units
            .into_iter()
            .flatten()
            .filter(move |&unit| cells.is_within(self.unit_cells(unit)))
    }

    pub(super) fn peers(&self, cell: usize) -> CellSet {
        self.geometry.peers[cell]
    }

    /// The empty cells that see every one of `cells`.
    pub(super) fn common_peers(&self, cells: CellSet) -> CellSet {
        cells
            .iter()
            .fold(self.open, |common, cell| common & self.peers(cell))
    }

    /// Each unit in which `digit` has just two places, with those places.
    pub(super) fn pairs(&self, digit: u8) -> impl Iterator<Item = (usize, [usize; 2])> + Clone {
        (0..3 * self.size.side())
            .filter_map(move |unit| Some((unit, self.places_in(unit, digit).exactly()?)))
    }

    pub(super) fn cell(&self, index: usize) -> Cell {
        self.size.cell_at(index)
    }

    pub(super) fn cells(&self, set: CellSet) -> Vec<Cell> {
        set.iter().map(|index| self.cell(index)).collect()
    }

    pub(super) fn candidate(&self, cell: usize, digit: u8) -> Candidate {
        Candidate {
            cell: self.cell(cell),
            digit,
        }
    }

    /// The candidates of these cells that are among these digits.
    pub(super) fn candidates_of(&self, cells: CellSet, digits: Digits) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        for cell in cells.iter() {
            let digits = (self.candidates[cell] & digits).iter();
            candidates.extend(digits.map(|digit| self.candidate(cell, digit)));
        }
        candidates
    }

    /// The candidates `digit` that go if one of `cells` must hold it.
    pub(super) fn seen_by_all(&self, cells: CellSet, digit: u8) -> Vec<Candidate> {
        self.candidates_of(
            self.common_peers(cells) & self.places(digit),
            Digits::only(digit),
        )
    }

    pub(super) fn unit(&self, index: usize) -> Unit {
        [Unit::Row, Unit::Column, Unit::Box][index / self.size.side()](index % self.size.side() + 1)
    }
}
