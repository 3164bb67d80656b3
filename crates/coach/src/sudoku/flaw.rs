//! Why a puzzle cannot be taught.

use super::voice::Voice;
use crate::{Status, say};
use hamle_formats::sudoku::Puzzle;
use hamle_sudoku::{Logic, Verdict};
use schemars::JsonSchema;
use serde::Serialize;
use strum::IntoStaticStr;

/// How many solutions a puzzle's givens have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Uniqueness {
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
}

/// Why a puzzle has no path to teach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Flaw {
    None,
    Multiple,
    Unknown,
}

impl Flaw {
    pub(super) fn of(verdict: Verdict) -> Option<Self> {
        match verdict {
            Verdict::Unique => None,
            Verdict::None => Some(Self::None),
            Verdict::Multiple => Some(Self::Multiple),
            Verdict::Solvable | Verdict::Unknown => Some(Self::Unknown),
        }
    }

    pub(super) fn outcome(self) -> Status {
        match self {
            Self::None | Self::Multiple => Status::No,
            Self::Unknown => Status::Unproven,
        }
    }

    pub(super) fn describe(self, puzzle: &Puzzle, logic: &Logic<'_>, voice: Voice) -> String {
        let words = voice.words();
        match self {
            Self::None => {
                let clashes = voice.clashes_of(puzzle);
                let reason = clashes.unwrap_or_else(|| say!(words, "no-solution-hidden"));
                format!("{} {reason}", say!(words, "no-solution"))
            }
            Self::Multiple => {
                let several = say!(words, "several-solutions");
                let Some([one, other]) = logic.free_choice() else {
                    return several;
                };
                let choice = say!(
                    words,
                    "free-choice",
                    cell = voice.cell(one.cell),
                    one = voice.digit(one.digit),
                    other = voice.digit(other.digit)
                );
                format!("{several} {choice}")
            }
            Self::Unknown => say!(words, "time-ran-out"),
        }
    }
}
