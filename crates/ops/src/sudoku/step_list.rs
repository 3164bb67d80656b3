//! The report that `explain` and `steps` share.

use crate::report::{Outcome, Report};
use hamle_coach::joined;
use hamle_coach::sudoku::{Scene, Walkthrough};
use schemars::JsonSchema;
use serde::Serialize;

/// Steps in words, each with its evidence.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "Steps")]
pub struct StepList {
    pub(super) status: PathStatus,
    steps: Vec<Scene>,
    /// What is said before and after the steps.
    text: String,
    #[serde(skip)]
    before: Option<String>,
    #[serde(skip)]
    after: Option<String>,
}

/// How a list of steps ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(super) enum PathStatus {
    /// The steps fill the grid.
    Solved,
    /// The allowed techniques find nothing more.
    Stuck,
    /// These are the steps that can be taken.
    Found,
    /// No such step can be taken.
    NotFound,
    /// The puzzle has no solution.
    None,
    /// The puzzle has several solutions.
    Multiple,
    /// The time ran out, and steps may be missing.
    Unknown,
}

impl StepList {
    pub(super) fn new(
        status: PathStatus,
        before: Option<String>,
        steps: Vec<Scene>,
        after: Option<String>,
    ) -> Self {
        let text = joined(" ", [before.clone(), after.clone()]);
        Self {
            status,
            steps,
            text,
            before,
            after,
        }
    }

    /// The steps for a reader, as text or as a drawing.
    pub fn walkthrough(&self) -> Walkthrough<'_> {
        Walkthrough {
            before: self.before.as_deref(),
            scenes: &self.steps,
            after: self.after.as_deref(),
        }
    }
}

impl Report for StepList {
    fn outcome(&self) -> Outcome {
        match self.status {
            PathStatus::Solved | PathStatus::Found | PathStatus::NotFound => Outcome::Done,
            PathStatus::Stuck | PathStatus::None | PathStatus::Multiple => Outcome::No,
            PathStatus::Unknown => Outcome::Unproven,
        }
    }
}
