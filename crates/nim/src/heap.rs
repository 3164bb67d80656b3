use std::fmt;

/// One of the heaps on the table. It is shown by its number, which counts from 1.
///
/// It has no arithmetic, so a heap's number and its index in a list cannot be mixed up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Heap(usize);

impl Heap {
    /// The only heap of the 21 game.
    pub const FIRST: Self = Self(1);

    /// The heap that a person means by this number. No position has a heap 0.
    pub fn numbered(number: usize) -> Self {
        Self(number)
    }

    /// Every heap in order, to be zipped with a list that has an item for each.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..).map(Self)
    }

    /// The number that people call it by.
    pub fn number(self) -> usize {
        self.0
    }

    /// Its place in a list that has an item for each heap. That of heap 0 is past every list.
    pub fn index(self) -> usize {
        self.0.wrapping_sub(1)
    }
}

impl fmt::Display for Heap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
