use crate::Grid;

/// What a [`Search`](crate::Search) found for one puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solutions {
    pub(crate) count: u64,
    pub(crate) first: Option<Grid>,
    pub(crate) end: End,
}

/// Why a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Exhausted,
    LimitReached,
    Unfinished,
}

/// What is known about a puzzle after a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It has no solution.
    None,
    /// It has exactly one.
    Unique,
    /// It has at least two.
    Multiple,
    /// It has one, and the search ended before it could tell whether there are more.
    Solvable,
    /// The budget ran out before any was found.
    Unknown,
}

impl Solutions {
    pub(crate) const NOT_STARTED: Self = Self {
        count: 0,
        first: None,
        end: End::Unfinished,
    };

    /// The number of solutions found, which is at most the search's limit.
    #[inline]
    pub fn count(&self) -> u64 {
        self.count
    }

    /// A solution, if there is any. With a limit of 1 the same puzzle always gives the same one.
    #[inline]
    pub fn first(&self) -> Option<&Grid> {
        self.first.as_ref()
    }

    /// The same as [`Self::first`], without a copy.
    #[inline]
    pub fn into_first(self) -> Option<Grid> {
        self.first
    }

    /// False if the budget ran out before the count reached its limit or its true value.
    #[inline]
    pub fn is_finished(&self) -> bool {
        self.end != End::Unfinished
    }

    /// What the search proved.
    #[inline]
    pub fn verdict(&self) -> Verdict {
        match (self.count, self.end) {
            (0, End::Exhausted) => Verdict::None,
            (0, _) => Verdict::Unknown,
            (1, End::Exhausted) => Verdict::Unique,
            (1, _) => Verdict::Solvable,
            _ => Verdict::Multiple,
        }
    }
}
