use crate::{Cell, Size};
use std::ops::RangeInclusive;

/// Why regions, marks, bars or cages make no rules. A region or a cage is named by its first cell.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    /// The rules are for the first size, and the givens have the second.
    #[error("the rules are for {0}, and the givens are {1}")]
    OtherSize(Size, Size),
    /// The regions are given for this many cells, and not for each.
    #[error("found regions for {0} cells")]
    CellCount(usize),
    /// This region has this many cells, and not as many as a row.
    #[error("the region at {0} has {1} cells")]
    RegionSize(Cell, usize),
    /// The cell lies outside the grid.
    #[error("{0} is outside the grid")]
    Outside(Cell),
    /// The cell is marked both ways.
    #[error("{0} is marked as both even and odd")]
    EvenAndOdd(Cell),
    /// A bar joins cells that share no side.
    #[error("{} and {} are not neighbours", .0[0], .0[1])]
    NotNeighbours([Cell; 2]),
    /// The cell is in two cages, or twice in one.
    #[error("{0} is in two cages")]
    CagesOverlap(Cell),
    /// A cage has no cells.
    #[error("a cage has no cells")]
    EmptyCage,
    /// This cage has this many cells, which is more than there are digits.
    #[error("the cage at {0} has {1} cells")]
    CageSize(Cell, usize),
    /// This cage's sum lies outside the range that its number of cells allows.
    #[error("the cage at {0} cannot add up to {1}")]
    CageSum(Cell, u32, RangeInclusive<u32>),
}
