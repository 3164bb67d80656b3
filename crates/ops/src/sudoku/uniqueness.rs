use crate::report::Outcome;
use hamle_sudoku::Verdict;
use schemars::JsonSchema;
use serde::Serialize;

/// How many solutions a puzzle's givens have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Uniqueness {
    /// Exactly one.
    Unique,
    /// None.
    None,
    /// Several.
    Multiple,
    /// The time ran out.
    Unknown,
}

impl Uniqueness {
    pub(super) fn of(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Unique => Self::Unique,
            Verdict::None => Self::None,
            Verdict::Multiple => Self::Multiple,
            Verdict::Solvable | Verdict::Unknown => Self::Unknown,
        }
    }

    pub(super) fn outcome(self) -> Outcome {
        match self {
            Self::Unique => Outcome::Done,
            Self::None | Self::Multiple => Outcome::No,
            Self::Unknown => Outcome::Unproven,
        }
    }
}
