//! The board that techniques work on: digits and candidates, indexed in several ways so that
//! patterns are quick to find.
//!
//! Cells and units are plain indexes here. A *place* of a digit is a cell that has it as a
//! candidate, and a *spot* is a cell's position within one unit, counted from 1.

use super::cell_set::CellSet;
use super::{Candidate, Step};
use crate::digits::ones;
use crate::rules::map::{RuleMap, SharedMap};
use crate::{Cell, Diagonal, Digits, Grid, Position, Puzzle, Rules, Size, Unit};
use std::ops::Range;

#[derive(Clone)]
pub(crate) struct Board {
    pub(super) size: Size,
    pub(super) rules: Rules,
    map: SharedMap,
    /// Each cell's digit, or 0 if it is empty.
    pub(super) digits: [u8; 256],
    /// Each cell's candidates. A filled cell has none.
    pub(crate) candidates: [Digits; 256],
    /// For each digit, the cells where it is a candidate.
    places: [CellSet; 17],
    /// For each digit, the cells where it has been placed.
    placed_cells: [CellSet; 17],
    /// For each unit and digit, the spots where the digit is a candidate.
    spots: [[Digits; 16]; 50],
    /// The empty cells.
    pub(crate) open: CellSet,
    /// For each unit, the number of its empty cells.
    open_counts: [u8; 50],
    /// The cells that were filled from the start.
    pub(super) givens: CellSet,
    /// The givens are proved to have one solution.
    pub(crate) is_unique: bool,
}

fn givens_of(grid: &Grid) -> CellSet {
    (0..grid.digits().len())
        .filter(|&cell| grid.digits()[cell] != 0)
        .collect()
}

impl Board {
    pub(crate) fn of_puzzle(puzzle: &Puzzle) -> Self {
        let mut board = Self::new(puzzle.givens(), puzzle.rules());
        board.restrict_to(
            puzzle
                .candidates()
                .into_iter()
                .flatten()
                .map(|&digits| Some(digits)),
        );
        board
    }

    /// Makes the board of a position. Pencil marks that a placed digit rules out are dropped.
    pub(super) fn of_position(position: &Position) -> Self {
        let mut board = Self::new(position.filled(), position.rules());
        board.givens = givens_of(position.givens());
        let prescribed = position.puzzle().candidates().into_iter().flatten();
        board.restrict_to(prescribed.map(|&digits| Some(digits)));
        board.restrict_to(position.size().cells().map(|cell| position.marks(cell)));
        board
    }

    /// Removes from each cell, row by row, the candidates that are not listed for it.
    fn restrict_to(&mut self, listed: impl Iterator<Item = Option<Digits>>) {
        for (cell, listed) in listed.enumerate() {
            let Some(listed) = listed else { continue };
            for digit in (self.candidates[cell] - listed).iter() {
                self.eliminate(cell, digit);
            }
        }
    }

    /// Allows the techniques that rely on `puzzle` having one solution. They do not hold where it
    /// prescribes candidates, since those can stop two digits from swapping.
    pub(crate) fn assume_unique(&mut self, puzzle: &Puzzle) {
        self.is_unique = puzzle.candidates().is_none();
    }

    /// Makes a board with every candidate that the grid's digits leave.
    pub(crate) fn new(grid: &Grid, rules: &Rules) -> Self {
        let size = grid.size();
        let mut board = Self {
            size,
            rules: rules.clone(),
            map: rules.map(),
            digits: [0; 256],
            candidates: [Digits::default(); 256],
            places: Default::default(),
            placed_cells: Default::default(),
            spots: [[Digits::default(); 16]; 50],
            open: CellSet::default(),
            open_counts: [0; 50],
            givens: givens_of(grid),
            is_unique: false,
        };
        let mut placed = [Digits::default(); 48];
        for (cell, &digit) in grid.digits().iter().enumerate() {
            board.digits[cell] = digit;
            board.placed_cells[usize::from(digit)].insert(cell);
            for unit in board.units_of(cell) {
                placed[unit] = placed[unit] | Digits::only(digit);
            }
        }
        board.open = std::mem::take(&mut board.placed_cells[0]);
        for cell in board.open.iter() {
            let units = board.units_of(cell);
            for unit in units {
                board.open_counts[unit] += 1;
            }
            board.candidates[cell] = units
                .iter()
                .fold(Digits::all(size), |left, &unit| left - placed[unit]);
            for digit in board.candidates[cell].iter().map(usize::from) {
                board.places[digit].insert(cell);
                for (unit, spot) in units.into_iter().zip(board.map.spots_of[cell]) {
                    board.spots[unit][digit - 1] = board.spots[unit][digit - 1] | spot;
                }
            }
        }
        if !rules.is_classic() {
            board.add_other_peers();
        }
        board
    }

    /// Accounts for diagonals and cages, which `new` skips so that classic boards are quick to
    /// make.
    fn add_other_peers(&mut self) {
        for unit in self.map.diagonals() {
            self.open_counts[unit] = self.open_in(unit).len() as u8;
        }
        for digit in self.all_digits() {
            for unit in self.map.diagonals() {
                let spots = (1..)
                    .zip(self.members(unit))
                    .filter(|&(_, &cell)| self.places(digit).contains(cell.into()));
                self.spots[unit][usize::from(digit - 1)] = spots.map(|(spot, _)| spot).collect();
            }
            let seen = self.peers_of_any(self.placed_cells(digit));
            (seen & self.places(digit))
                .iter()
                .for_each(|cell| self.eliminate(cell, digit));
        }
    }

    pub(crate) fn place(&mut self, cell: usize, digit: u8) {
        self.candidates[cell]
            .iter()
            .for_each(|other| self.eliminate(cell, other));
        (self.peers(cell) & self.places(digit))
            .iter()
            .for_each(|peer| self.eliminate(peer, digit));
        self.digits[cell] = digit;
        self.placed_cells[usize::from(digit)].insert(cell);
        if self.open.contains(cell) {
            for unit in self.units_of(cell).into_iter().chain(self.map.diagonals()) {
                self.open_counts[unit] -= u8::from(self.map.units[unit].contains(cell));
            }
        }
        self.open.remove(cell);
    }

    #[inline]
    pub(super) fn eliminate(&mut self, cell: usize, digit: u8) {
        self.candidates[cell] = self.candidates[cell] - Digits::only(digit);
        self.places[usize::from(digit)].remove(cell);
        for (unit, spot) in self.units_of(cell).into_iter().zip(self.map.spots_of[cell]) {
            let spots = &mut self.spots[unit][usize::from(digit - 1) % 16];
            *spots = *spots - spot;
        }
        for unit in self
            .map
            .diagonals()
            .filter(|&unit| self.map.units[unit].contains(cell))
        {
            // A diagonal has one cell in each row.
            let spots = &mut self.spots[unit][usize::from(digit - 1) % 16];
            *spots = *spots - Digits::only(self.map.units_of[cell][0] as u8 + 1);
        }
    }

    /// Applies all the steps. Returns false if there were none.
    pub(super) fn apply_all(&mut self, steps: impl IntoIterator<Item = Step>) -> bool {
        let mut has_applied = false;
        for step in steps {
            self.apply(&step);
            has_applied = true;
        }
        has_applied
    }

    /// Applies a step. It ignores changes to digits that are not candidates here, since the step
    /// may come from another position.
    pub(super) fn apply(&mut self, step: &Step) {
        let changes = [
            (
                &step.eliminations,
                Self::eliminate as fn(&mut Self, usize, u8),
            ),
            (&step.placements, Self::place),
        ];
        for (candidates, change) in changes {
            for &candidate in candidates {
                if let Some(cell) = self.open_cell(candidate) {
                    change(self, cell, candidate.digit);
                }
            }
        }
    }

    pub(super) fn has(&self, candidate: Candidate) -> bool {
        self.open_cell(candidate).is_some()
    }

    /// The index of the candidate's cell, if it still is a candidate there.
    pub(super) fn open_cell(&self, Candidate { cell, digit }: Candidate) -> Option<usize> {
        let cell = self.size.index_of(cell)?;
        self.candidates[cell].contains(digit).then_some(cell)
    }

    /// Roughly the budget's steps that a finder needs to look the board over.
    pub(crate) fn pass_cost(&self) -> u64 {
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

    /// Returns the spots of the unit where `digit` is a candidate.
    pub(super) fn spots(&self, unit: usize, digit: u8) -> Digits {
        self.spots[unit][usize::from(digit - 1) % 16]
    }

    /// The spots of each digit in a unit, with those of the 1 first.
    pub(super) fn spots_by_digit(&self, unit: usize) -> &[Digits; 16] {
        &self.spots[unit]
    }

    /// The cells that have any of these digits as a candidate.
    pub(super) fn places_of_any(&self, digits: Digits) -> CellSet {
        let places = digits.iter().map(|digit| self.places(digit));
        places.fold(CellSet::default(), |all, places| all | places)
    }

    /// The cells at these spots of a unit.
    pub(super) fn at_spots(
        &self,
        unit: usize,
        spots: Digits,
    ) -> impl Iterator<Item = usize> + Clone + use<> {
        let members = self.map.members[unit];
        spots
            .iter()
            .map(move |spot| members[usize::from(spot) - 1].into())
    }

    /// The cells of a unit in reading order.
    pub(super) fn members(&self, unit: usize) -> &[u8] {
        &self.map.members[unit][..self.size.side()]
    }

    pub(super) fn map(&self) -> &RuleMap {
        &self.map
    }

    /// Returns the digit of a filled cell, or the candidates of an empty one.
    pub(crate) fn possible(&self, cell: usize) -> Digits {
        self.candidates[cell] | Digits::only(self.digits[cell])
    }

    pub(super) fn placed_cells(&self, digit: u8) -> CellSet {
        self.placed_cells[usize::from(digit)]
    }

    pub(super) fn open_in(&self, unit: usize) -> CellSet {
        self.open & self.unit_cells(unit)
    }

    pub(super) fn open_count(&self, unit: usize) -> usize {
        self.open_counts[unit].into()
    }

    pub(super) fn placed_in(&self, unit: usize) -> Digits {
        self.members(unit)
            .iter()
            .map(|&cell| self.digits[usize::from(cell)])
            .collect()
    }

    pub(super) fn candidates_in(&self, cells: CellSet) -> Digits {
        cells
            .iter()
            .fold(Digits::default(), |all, cell| all | self.candidates[cell])
    }

    /// The cells with exactly `count` candidates, which is 1, 2 or 3.
    pub(super) fn cells_with(&self, count: usize) -> CellSet {
        // For each number up to 3, the cells with more candidates than that so far.
        let mut more_than = [CellSet::default(); 4];
        for digit in self.all_digits() {
            let places = self.places(digit);
            for number in (1..4).rev() {
                more_than[number] = more_than[number] | more_than[number - 1] & places;
            }
            more_than[0] = more_than[0] | places;
        }
        more_than[count - 1] - more_than[count]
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

    /// Yields all units, with the boxes first, since people look there first.
    pub(super) fn units(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        self.boxes().chain(self.lines()).chain(self.map.diagonals())
    }

    pub(super) fn unit_cells(&self, unit: usize) -> CellSet {
        self.map.units[unit]
    }

    /// Returns the cell's row, column and box.
    pub(super) fn units_of(&self, cell: usize) -> [usize; 3] {
        self.map.units_of[cell]
    }

    /// Yields the cell's row, column and box, and any diagonal through it.
    pub(super) fn units_through(&self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        let diagonals = self
            .map
            .diagonals()
            .filter(move |&unit| self.unit_cells(unit).contains(cell));
        self.units_of(cell).into_iter().chain(diagonals)
    }

    /// The units that hold all of `cells`, lines first.
    pub(super) fn units_around(&self, cells: CellSet) -> impl Iterator<Item = usize> + Clone {
        let mut units = 0;
        if let Some(cell) = cells.iter().next() {
            for unit in self.units_of(cell).into_iter().chain(self.map.diagonals()) {
                units |= u64::from(cells.is_within(self.unit_cells(unit))) << unit;
            }
        }
        ones(units)
    }

    pub(super) fn peers(&self, cell: usize) -> CellSet {
        self.map.peers[cell]
    }

    /// The cells that see at least one of `cells`.
    pub(super) fn peers_of_any(&self, cells: CellSet) -> CellSet {
        cells
            .iter()
            .fold(CellSet::default(), |all, cell| all | self.peers(cell))
    }

    /// The empty cells that see every one of `cells`.
    pub(super) fn common_peers(&self, cells: CellSet) -> CellSet {
        cells
            .iter()
            .fold(self.open, |common, cell| common & self.peers(cell))
    }

    /// Each unit in which `digit` has just two places, with those places.
    pub(super) fn pairs(&self, digit: u8) -> impl Iterator<Item = (usize, [usize; 2])> + Clone {
        let mut units = 0;
        for unit in 0..self.map.units.len() {
            let spots = self.spots(unit, digit);
            units |= u64::from(spots.has_several() & spots.has_at_most(2)) << unit;
        }
        ones(units).map(move |unit| {
            let spots = self.spots(unit, digit).bits();
            let cell = |index: u32| usize::from(self.map.members[unit][index as usize % 16]);
            (unit, [cell(spots.trailing_zeros()), cell(spots.ilog2())])
        })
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
        match (index / self.size.side(), index % self.size.side()) {
            (kind @ ..3, number) => [Unit::Row, Unit::Column, Unit::Box][kind](number + 1),
            (_, 0) => Unit::Diagonal(Diagonal::Falling),
            _ => Unit::Diagonal(Diagonal::Rising),
        }
    }
}
