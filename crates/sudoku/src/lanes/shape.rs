//! The measures of a grid as constants, so that each size gets vector code of its own.

use crate::Size;

/// The size whose boards have `N` places. A board holds the candidate bits of the cells, then the
/// counts of open cells from its last sweep, and then zeros up to a whole number of vectors.
pub(crate) struct Shape<const N: usize>;

pub(super) const FOUR: usize = 32;
pub(super) const SIX: usize = 64;
pub(crate) const NINE: usize = 96;
pub(super) const TWELVE: usize = 160;
pub(super) const SIXTEEN: usize = 288;

impl<const N: usize> Shape<N> {
    pub(super) const SIZE: Size = match N {
        FOUR => Size::Four,
        SIX => Size::Six,
        NINE => Size::Nine,
        TWELVE => Size::Twelve,
        _ => Size::Sixteen,
    };
    pub(crate) const SIDE: usize = Self::SIZE.side();
    pub(crate) const CELLS: usize = Self::SIZE.cell_count();
    pub(super) const BOX_HEIGHT: usize = Self::SIZE.box_height();
    pub(super) const BOX_WIDTH: usize = Self::SIZE.box_width();
    pub(crate) const ALL_DIGITS: u16 = u16::MAX >> (16 - Self::SIDE);

    /// Where a board keeps the number of open cells in each box, a byte each.
    pub(super) const OPEN_PER_BOX: usize = Self::CELLS;
    /// Where a board keeps the number of open cells in the whole grid.
    pub(crate) const OPEN: usize = Self::OPEN_PER_BOX + Self::SIDE.div_ceil(2);
    /// The places in use, in whole blocks of eight.
    pub(super) const USED: usize = (Self::OPEN + 1).next_multiple_of(8);

    pub(super) const fn box_of(cell: usize) -> usize {
        let band = cell / Self::SIDE / Self::BOX_HEIGHT;
        band * Self::BOX_HEIGHT + cell % Self::SIDE / Self::BOX_WIDTH
    }
}
