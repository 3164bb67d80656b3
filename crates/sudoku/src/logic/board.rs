//! Digits and candidates, arranged for finding patterns. Cells and units are plain indexes here.

use super::{Candidate, Step, cell_set::CellSet};
use crate::{Cell, Digits, Position, Size, Unit};
use std::ops::Range;
use std::sync::OnceLock;

struct Geometry {
    /// Rows, then columns, then boxes.
    units: Vec<CellSet>,
    units_of: Vec<[usize; 3]>,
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
            let cells = || 0..size.cell_count();
            let units: Vec<CellSet> = (0..3 * size.side())
                .map(|unit| cells().filter(|&cell| units_of[cell].contains(&unit)).collect())
                .collect();
            let peers = cells().map(|cell| {
                units_of[cell].iter().fold(CellSet::default(), |all, &unit| all | units[unit])
                    - CellSet::of(cell)
            });
            Self { peers: peers.collect(), units, units_of }
        })
    }
}

#[derive(Clone)]
pub(super) struct Board {
    pub(super) size: Size,
    geometry: &'static Geometry,
    /// 0 for an empty cell.
    pub(super) digits: Vec<u8>,
    /// Empty for a filled cell.
    pub(super) candidates: Vec<Digits>,
    /// By digit: the cells where it is a candidate, and those where it stands.
    places: [CellSet; 17],
    copies: [CellSet; 17],
    pub(super) open: CellSet,
    /// The givens are proved to have one solution.
    pub(super) is_unique: bool,
}

impl Board {
    /// Pencil marks that a placed digit rules out are dropped.
    pub(super) fn new(position: &Position, is_unique: bool) -> Self {
        let (size, all) = (position.size(), (0..position.size().cell_count()).collect());
        let mut board = Self {
            size,
            geometry: Geometry::of(size),
            digits: vec![0; size.cell_count()],
            candidates: vec![Digits::all(size); size.cell_count()],
            places: std::array::from_fn(|digit| {
                if (1..=size.side()).contains(&digit) { all } else { CellSet::default() }
            }),
            copies: Default::default(),
            open: all,
            is_unique,
        };
        for (index, cell) in size.cells().enumerate() {
            position.filled().get(cell).into_iter().for_each(|digit| board.place(index, digit));
            let erased = position.marks(cell).map(|marks| Digits::all(size) - marks);
            erased.unwrap_or_default().iter().for_each(|digit| board.eliminate(index, digit));
        }
        board
    }

    pub(super) fn place(&mut self, cell: usize, digit: u8) {
        self.candidates[cell].iter().for_each(|other| self.eliminate(cell, other));
        (self.peers(cell) & self.places(digit)).iter().for_each(|peer| self.eliminate(peer, digit));
        self.digits[cell] = digit;
        self.copies[usize::from(digit)] = self.copies(digit) | CellSet::of(cell);
        self.open = self.open - CellSet::of(cell);
    }

    pub(super) fn eliminate(&mut self, cell: usize, digit: u8) {
        self.candidates[cell] = self.candidates[cell] - Digits::only(digit);
        self.places[usize::from(digit)] = self.places(digit) - CellSet::of(cell);
    }

    /// Ignores whatever is not a candidate here, as a step from another position may be.
    pub(super) fn apply(&mut self, step: &Step) {
        let changes = [
            (&step.eliminations, Self::eliminate as fn(&mut Self, usize, u8)),
            (&step.placements, Self::place),
        ];
        for (candidates, change) in changes {
            for &Candidate { cell, digit } in candidates {
                if let Some(cell) =
                    self.size.index_of(cell).filter(|&cell| self.candidates[cell].contains(digit))
                {
                    change(self, cell, digit);
                }
            }
        }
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

    pub(super) fn copies(&self, digit: u8) -> CellSet {
        self.copies[usize::from(digit)]
    }

    pub(super) fn open_in(&self, unit: usize) -> CellSet {
        self.open & self.unit_cells(unit)
    }

    pub(super) fn placed_in(&self, unit: usize) -> Digits {
        self.unit_cells(unit).iter().map(|cell| self.digits[cell]).collect()
    }

    pub(super) fn candidates_in(&self, cells: CellSet) -> Digits {
        cells.iter().fold(Digits::default(), |all, cell| all | self.candidates[cell])
    }

    /// The cells with exactly `count` candidates.
    pub(super) fn cells_with(&self, count: usize) -> CellSet {
        self.open.iter().filter(|&cell| self.candidates[cell].len() == count).collect()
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
        units.into_iter().flatten().filter(move |&unit| cells.is_within(self.unit_cells(unit)))
    }

    pub(super) fn peers(&self, cell: usize) -> CellSet {
        self.geometry.peers[cell]
    }

    /// The empty cells that see every one of `cells`.
    pub(super) fn common_peers(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(self.open, |common, cell| common & self.peers(cell))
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
        Candidate { cell: self.cell(cell), digit }
    }

    /// The candidates of these cells that are among these digits.
    pub(super) fn candidates_of(&self, cells: CellSet, digits: Digits) -> Vec<Candidate> {
        cells
            .iter()
            .flat_map(|cell| {
                (self.candidates[cell] & digits)
                    .iter()
                    .map(move |digit| self.candidate(cell, digit))
            })
            .collect()
    }

    /// The candidates `digit` that go if one of `cells` must hold it.
    pub(super) fn seen_by_all(&self, cells: CellSet, digit: u8) -> Vec<Candidate> {
        self.candidates_of(self.common_peers(cells) & self.places(digit), Digits::only(digit))
    }

    pub(super) fn unit(&self, index: usize) -> Unit {
        [Unit::Row, Unit::Column, Unit::Box][index / self.size.side()](index % self.size.side() + 1)
    }
}
