use crate::Grid;
use crate::budget::Meter;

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

    pub(crate) const NONE: Self = Self {
        count: 0,
        first: None,
        end: End::Exhausted,
    };

    /// If this search is unfinished and some budget is left, makes another and keeps the better.
    #[inline]
    pub(crate) fn or_retry<'a>(
        mut self,
        meter: &mut Meter<'a>,
        retry: impl FnOnce(&mut Meter<'a>) -> Self,
    ) -> Self {
        self.retry_if_unfinished(meter, retry);
        self
    }

    /// The same in place.
    #[inline]
    pub(crate) fn retry_if_unfinished<'a>(
        &mut self,
        meter: &mut Meter<'a>,
        retry: impl FnOnce(&mut Meter<'a>) -> Self,
    ) {
        if !self.is_finished() && meter.step() {
            let again = retry(meter);
            if again.is_finished() || again.count > self.count {
                *self = again;
            }
        }
    }

    /// Turns a search for two solutions into a search for one. A puzzle must always give the same
    /// first solution, so one that may have several is left for the solver that defines the order.
    pub(crate) fn into_only_solution(self) -> Self {
        match self.verdict() {
            Verdict::None => self,
            Verdict::Unique => Self {
                end: End::LimitReached,
                ..self
            },
            _ => Self::NOT_STARTED,
        }
    }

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
