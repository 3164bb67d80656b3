//! Regions and cages as someone drew them, and the faults that can be seen in them without solving.

use super::Repair;
use crate::rules::sums;
use crate::{Cage, Cell, Rules, RulesError, Size};
use std::ops::RangeInclusive;

/// The regions and cages of a puzzle. Unlike [`Rules`], they may have any sizes and sums, and may overlap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outlines {
    size: Size,
    /// It is empty if the grid has its usual boxes.
    regions: Vec<Vec<Cell>>,
    cages: Vec<Cage>,
}

/// What is wrong or unusual in [`Outlines`]. A region or a cage is named by its first cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OutlineFault {
    /// This region has this many cells, and not as many as a row.
    RegionSize(Cell, usize),
    /// These cells are cut off from the rest of their region.
    CutOffFromRegion(Vec<Cell>),
    /// The cell is in two cages.
    CagesOverlap(Cell),
    /// This cage has this many cells, which is more than there are digits.
    CageSize(Cell, usize),
    /// This cage's sum lies outside the range that its number of cells allows.
    CageSum(Cell, u32, RangeInclusive<u32>),
    /// These cells are in no cage, though the sums leave nothing for them.
    Uncaged(Vec<Cell>),
    /// The cages cover the grid, but their sums have the first total and the grid's digits the second.
    Total(u64, u64),
}

impl Outlines {
    /// The outlines that these rules have.
    pub fn of(rules: &Rules) -> Self {
        let outlines = Self {
            size: rules.size(),
            regions: Vec::new(),
            cages: rules.cages().to_vec(),
        };
        match &rules.marks().regions {
            Some(labels) => outlines.with_regions(labels),
            None => outlines,
        }
    }

    /// The same with these regions. Each cell, row by row, has its region's label.
    #[must_use]
    pub fn with_regions<T: PartialEq>(mut self, labels: &[T]) -> Self {
        let mut regions: Vec<(&T, Vec<Cell>)> = Vec::new();
        for (cell, label) in self.size.cells().zip(labels) {
            match regions.iter_mut().find(|(other, _)| *other == label) {
                Some((_, cells)) => cells.push(cell),
                None => regions.push((label, vec![cell])),
            }
        }
        self.regions = regions.into_iter().map(|(_, cells)| cells).collect();
        self
    }

    /// The same with just these cages. Returns `None` if they are no slip of the pen: if one is empty,
    /// leaves the grid or lists a cell twice, or if they hold more than a row's worth of cells too many.
    pub fn with_cages(mut self, mut cages: Vec<Cage>) -> Option<Self> {
        let size = self.size;
        cages.iter_mut().for_each(|cage| cage.cells.sort_unstable());
        let is_drawn = |Cage { cells, .. }: &Cage| {
            !cells.is_empty()
                && cells.is_sorted_by(|one, next| one < next)
                && cells.iter().all(|&cell| size.index_of(cell).is_some())
        };
        let count: usize = cages.iter().map(|cage| cage.cells.len()).sum();
        if !cages.iter().all(is_drawn) || count > size.cell_count() + size.side() {
            return None;
        }
        self.cages = cages;
        Some(self)
    }

    pub(super) fn regions(&self) -> &[Vec<Cell>] {
        &self.regions
    }

    /// The cages, each with its cells in reading order.
    pub fn cages(&self) -> &[Cage] {
        &self.cages
    }

    /// `rules` with these regions and cages in place of their own.
    pub(super) fn drawn_on(&self, rules: &Rules) -> Result<Rules, RulesError> {
        let caged = rules.with_cages(self.cages.iter().cloned())?;
        if self.regions.is_empty() {
            return Ok(caged);
        }
        let labels = self.size.cells().map(|cell| self.region_index(cell));
        caged.with_regions(&Vec::from_iter(labels))
    }

    pub(super) fn region_index(&self, cell: Cell) -> Option<usize> {
        self.regions.iter().position(|cells| cells.contains(&cell))
    }

    pub(super) fn cage_index(&self, cell: Cell) -> Option<usize> {
        let holds = |cage: &Cage| cage.cells.contains(&cell);
        self.cages.iter().position(holds)
    }

    /// The outlines after a repair; `None` if it does not fit them, or changes something else.
    pub(super) fn after(&self, repair: Repair) -> Option<Self> {
        let mut after = self.clone();
        match repair {
            Repair::Sum { cage, sum } => after.cages[self.cage_index(cage)?].sum = sum,
            Repair::JoinRegion { cell, region } => {
                after.move_to_region(cell, self.region_index(region)?);
            }
            Repair::SwapRegions([one, other]) => {
                after.move_to_region(one, self.region_index(other)?);
                after.move_to_region(other, self.region_index(one)?);
            }
            Repair::JoinCage { cell, cage } => after.move_to_cage(cell, self.cage_index(cage)?),
            Repair::LeaveCage { cell, cage } => {
                let cells = &mut after.cages[self.cage_index(cage)?].cells;
                cells.retain(|&other| other != cell);
            }
            Repair::SwapCages([one, other]) => {
                after.move_to_cage(one, self.cage_index(other)?);
                after.move_to_cage(other, self.cage_index(one)?);
            }
            Repair::Clue { .. } | Repair::Swap(_) | Repair::Bar(_) | Repair::Parity(..) => {
                return None;
            }
        }
        Some(after)
    }

    fn move_to_region(&mut self, cell: Cell, index: usize) {
        for cells in &mut self.regions {
            cells.retain(|&other| other != cell);
        }
        self.regions[index].push(cell);
    }

    fn move_to_cage(&mut self, cell: Cell, index: usize) {
        for cage in &mut self.cages {
            cage.cells.retain(|&other| other != cell);
        }
        self.cages[index].cells.push(cell);
    }

    /// How many cells are cut off from the largest piece of their region or cage.
    pub(super) fn cut_off_count(&self) -> usize {
        let cages = self.cages.iter().map(|cage| &cage.cells);
        let shapes = self.regions.iter().chain(cages);
        shapes.map(|cells| cut_off(cells).len()).sum()
    }

    /// The total of the cages' sums, and that of a full grid.
    pub(super) fn totals(&self) -> (u64, u64) {
        let side = self.size.side();
        let of_cages = self.cages.iter().map(|cage| u64::from(cage.sum)).sum();
        (of_cages, (side * side * (side + 1) / 2) as u64)
    }

    pub(super) fn uncaged(&self) -> Vec<Cell> {
        let cells = self.size.cells();
        cells
            .filter(|&cell| self.cage_index(cell).is_none())
            .collect()
    }

    /// The faults of the regions, and then those of the cages.
    pub fn faults(&self) -> Vec<OutlineFault> {
        let side = self.size.side();
        let mut faults = Vec::new();
        for cells in self.regions.iter().filter(|cells| cells.len() != side) {
            faults.push(OutlineFault::RegionSize(cells[0], cells.len()));
        }
        let mut apart = Vec::from_iter(self.regions.iter().flat_map(|cells| cut_off(cells)));
        apart.sort_unstable();
        if !apart.is_empty() {
            faults.push(OutlineFault::CutOffFromRegion(apart));
        }
        faults.extend(self.faults_of_cages());
        faults
    }

    fn faults_of_cages(&self) -> Vec<OutlineFault> {
        let side = self.size.side();
        let is_shared = |cell: &Cell| {
            let holders = self.cages.iter().filter(|cage| cage.cells.contains(cell));
            holders.count() > 1
        };
        let shared = self.size.cells().filter(is_shared);
        let mut faults: Vec<_> = shared.map(OutlineFault::CagesOverlap).collect();
        let are_apart = faults.is_empty();
        for Cage { cells, sum } in &self.cages {
            if cells.len() > side {
                faults.push(OutlineFault::CageSize(cells[0], cells.len()));
                continue;
            }
            let possible = sums::range(cells.len(), side);
            if !possible.contains(sum) {
                faults.push(OutlineFault::CageSum(cells[0], *sum, possible));
            }
        }
        let (of_cages, of_grid) = self.totals();
        match self.uncaged() {
            cells if cells.is_empty() && are_apart && of_cages != of_grid => {
                faults.push(OutlineFault::Total(of_cages, of_grid));
            }
            cells if !cells.is_empty() && of_cages == of_grid => {
                faults.push(OutlineFault::Uncaged(cells));
            }
            _ => {}
        }
        faults
    }
}

impl OutlineFault {
    /// The cells that it names.
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::RegionSize(cell, _)
            | Self::CagesOverlap(cell)
            | Self::CageSize(cell, _)
            | Self::CageSum(cell, ..) => vec![*cell],
            Self::CutOffFromRegion(cells) | Self::Uncaged(cells) => cells.clone(),
            Self::Total(..) => Vec::new(),
        }
    }
}

/// The cells that no path through their own shape joins to its largest piece.
fn cut_off(cells: &[Cell]) -> Vec<Cell> {
    let mut pieces: Vec<Vec<Cell>> = Vec::new();
    for &cell in cells {
        let touches = |piece: &mut Vec<Cell>| piece.iter().any(|&other| cell.distance(other) == 1);
        let joined = pieces
            .extract_if(.., touches)
            .flatten()
            .chain([cell])
            .collect();
        pieces.push(joined);
    }
    pieces.sort_by_key(Vec::len);
    pieces.pop();
    pieces.concat()
}
