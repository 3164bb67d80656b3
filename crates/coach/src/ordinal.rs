use std::fmt;

/// The place of a question, a sheet, a page, a step or a line of a grid. It is shown as people
/// count, from 1.
///
/// It has no arithmetic, so the number that is shown and the index in a list cannot be mixed up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ordinal {
    index: usize,
}

impl Ordinal {
    /// The place of the item that has this index in its list.
    pub fn at(index: usize) -> Self {
        Self { index }
    }

    /// Every place in order, to be zipped with a list.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..).map(Self::at)
    }

    /// The places in a list of `count` items.
    pub fn first(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..count).map(Self::at)
    }

    /// The index in its list.
    pub fn index(self) -> usize {
        self.index
    }

    /// The number that people call it by.
    pub fn number(self) -> usize {
        self.index + 1
    }
}

impl fmt::Display for Ordinal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}
