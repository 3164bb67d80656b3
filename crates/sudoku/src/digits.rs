use crate::Size;
use std::iter::successors;
use std::{fmt, ops};

/// A set of digits from 1 to 16, such as a cell's pencil marks.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Digits(u16);

impl Digits {
    /// Every digit of a grid of this size.
    pub fn all(size: Size) -> Self {
        Self(u16::MAX >> (16 - size.side()))
    }

    /// The set that holds `digit` alone; empty for 0, which stands for a blank, and above 16.
    pub fn only(digit: u8) -> Self {
        Self(
            1u16.checked_shl(u32::from(digit).wrapping_sub(1))
                .unwrap_or(0),
        )
    }

    pub(crate) const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// The digit `d` is bit `d - 1`.
    pub(crate) fn bits(self) -> u16 {
        self.0
    }

    pub(crate) fn sum(self) -> u32 {
        self.iter().map(u32::from).sum()
    }

    /// The digits that differ by 1 from one of these. One of them may be too high for the grid.
    pub(crate) fn adjacent(self) -> Self {
        Self(self.0 << 1 | self.0 >> 1)
    }

    /// Whether `digit` is in the set.
    pub fn contains(self, digit: u8) -> bool {
        !(self & Self::only(digit)).is_empty()
    }

    /// The number of digits in the set.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no digit.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the set has two digits or more. This is quicker than counting on processors that
    /// have no population count instruction.
    pub(crate) fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub(crate) fn has_at_most(self, count: usize) -> bool {
        (0..count).fold(self.0, |rest, _| rest & rest.wrapping_sub(1)) == 0
    }

    /// The digit of a set that has exactly one.
    pub fn single(self) -> Option<u8> {
        self.0
            .is_power_of_two()
            .then(|| self.0.trailing_zeros() as u8 + 1)
    }

    /// The digits, smallest first.
    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        ones(self.0.into()).map(|bit| bit as u8 + 1)
    }
}

/// Yields the indexes of the set bits, lowest first.
#[inline(always)]
pub(crate) fn ones(bits: u64) -> impl Iterator<Item = usize> + Clone {
    successors(Some(bits), |rest| Some(rest & rest.wrapping_sub(1)))
        .take_while(|&rest| rest != 0)
        .map(|rest| rest.trailing_zeros() as usize)
}

impl FromIterator<u8> for Digits {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        digits
            .into_iter()
            .fold(Self::default(), |set, digit| set | Self::only(digit))
    }
}

impl ops::BitOr for Digits {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl ops::BitAnd for Digits {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl ops::Sub for Digits {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Debug for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
