use super::{Pattern, Technique};
use crate::Cell;
use std::fmt;

/// A digit in a cell, shown as `r4c2=7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, schemars::JsonSchema))]
#[cfg_attr(
    feature = "serde",
    schemars(rename = "Mark", description = "A digit in a cell.")
)]
pub struct Candidate {
    /// The cell.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub cell: Cell,
    /// The digit.
    pub digit: u8,
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.cell, crate::Grid::symbol(self.digit))
    }
}

/// One inference between two candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, schemars::JsonSchema))]
pub struct Link {
    /// Where it starts.
    pub from: Candidate,
    /// Where it ends.
    pub to: Candidate,
    /// A strong link says that one of the two is true, and a weak one that one is false.
    #[cfg_attr(feature = "serde", serde(rename = "strong"))]
    pub is_strong: bool,
}

/// One deduction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// Its kind.
    pub technique: Technique,
    /// The digits that it places.
    pub placements: Vec<Candidate>,
    /// The candidates that it removes, in reading order.
    pub eliminations: Vec<Candidate>,
    /// Why it holds.
    pub pattern: Pattern,
    /// A single that its eliminations uncover. Applying this step does not place it.
    pub then: Option<Box<Step>>,
}

impl Step {
    /// What it places and what it removes.
    pub(super) fn result(&self) -> [&[Candidate]; 2] {
        [&self.placements, &self.eliminations]
    }

    pub(super) fn placing(technique: Technique, placement: Candidate, pattern: Pattern) -> Self {
        Self {
            technique,
            placements: vec![placement],
            eliminations: Vec::new(),
            pattern,
            then: None,
        }
    }

    /// Makes a step that removes candidates, or returns `None` if there are none. The pattern is
    /// built lazily, since most finders meet many patterns that remove nothing.
    pub(super) fn removing(
        technique: Technique,
        mut eliminations: Vec<Candidate>,
        pattern: impl FnOnce() -> Pattern,
    ) -> Option<Self> {
        eliminations.sort_unstable();
        eliminations.dedup();
        (!eliminations.is_empty()).then(|| Self {
            technique,
            placements: Vec::new(),
            eliminations,
            pattern: pattern(),
            then: None,
        })
    }
}
