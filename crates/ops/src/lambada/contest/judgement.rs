//! What one answer is worth.

use crate::report::{Outcome, Report};
use crate::words::CONTEST;
use hamle_coach::{Language, say};
use hamle_lambada::Cell;
use schemars::JsonSchema;
use serde::Serialize;

/// What an answer is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// It has the fewest presses, or rightly says that there is no solution.
    Optimal,
    /// It reaches the target with more presses, or the minimum is unproven.
    Valid,
    /// It is well formed but misses the target, or says `-1` of a solvable board.
    Wrong,
    /// It is not numbers, its count differs from its lines, or a cell is off the board.
    Malformed,
}

impl Verdict {
    /// The id in JSON and CSV.
    pub fn id(self) -> &'static str {
        match self {
            Self::Optimal => "optimal",
            Self::Valid => "valid",
            Self::Wrong => "wrong",
            Self::Malformed => "malformed",
        }
    }
}

/// The answer to `lambada judge`, for one output.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Judgement {
    /// What the answer is worth.
    pub verdict: Verdict,
    /// The minimum divided by the presses, from 0 to 1. Without a proved minimum, the fewest
    /// presses found stand in for it.
    pub score: f64,
    /// Null if the board is unsolvable or its minimum unproven.
    pub minimum: Option<usize>,
    /// The number of presses listed.
    pub count: Option<u64>,
    /// The first thousand lamps that a wrong answer leaves wrong.
    pub lamps_left: Vec<Cell>,
    /// Ids of the slips that together would explain the failure.
    pub slips: Vec<&'static str>,
    /// The reason in words, on one line.
    pub text: String,
    /// How the request ended.
    #[serde(skip)]
    pub outcome: Outcome,
}

impl Report for Judgement {
    fn outcome(&self) -> Outcome {
        self.outcome
    }
}

impl Judgement {
    /// The verdict and the score, and on a second line the reason.
    pub fn describe(&self, language: Language) -> String {
        let heading = say!(
            CONTEST.words(language),
            "judge-heading",
            verdict = self.verdict.id(),
            score = points(self.score)
        );
        format!("{heading}\n{}", self.text)
    }
}

/// Four decimals tell apart any two scores on a contest board.
pub(super) fn points(score: f64) -> String {
    format!("{score:.4}")
}
