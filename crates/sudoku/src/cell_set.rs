use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Sub};

/// A set of cells, by their index in reading order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct CellSet([u64; 4]);

impl CellSet {
    pub(crate) const ALL: Self = Self([u64::MAX; 4]);

    pub(crate) fn of(cell: usize) -> Self {
        Self(from_fn(|at| u64::from(at == cell / 64) << (cell % 64)))
    }

    pub(crate) fn insert(&mut self, cell: usize) {
        self.0[cell / 64 % 4] |= 1 << (cell % 64);
    }

    pub(crate) fn remove(&mut self, cell: usize) {
        self.0[cell / 64 % 4] &= !(1 << (cell % 64));
    }

    pub(crate) fn contains(self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 == 1
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub(crate) fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub(crate) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = usize> + Clone {
        let mut at = 0;
        let mut word = self.0[0];
        std::iter::from_fn(move || {
            while word == 0 {
                at += 1;
                word = *self.0.get(at)?;
            }
            let cell = 64 * at + word.trailing_zeros() as usize;
            word &= word - 1;
            Some(cell)
        })
    }

    /// Returns the cells as an array, if there are exactly `N` of them.
    pub(crate) fn exactly<const N: usize>(self) -> Option<[usize; N]> {
        let mut cells = self.iter();
        (self.len() == N).then(|| from_fn(|_| cells.next().unwrap_or(0)))
    }
}

impl FromIterator<usize> for CellSet {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl BitOr for CellSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|at| self.0[at] | other.0[at]))
    }
}

impl BitAnd for CellSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|at| self.0[at] & other.0[at]))
    }
}

impl Sub for CellSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(from_fn(|at| self.0[at] & !other.0[at]))
    }
}
