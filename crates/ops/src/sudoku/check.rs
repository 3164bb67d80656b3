use super::input::Input;
use crate::{context::Context, error::Error, operation::Operation, report::Report};
use clap::Args;
use hamle_coach::sudoku::{CheckReport, check};
use hamle_formats::sudoku::Puzzle;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

/// Say what is wrong with a puzzle or an attempt, and list repairs.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "puzzle": ".....1..1.43.31." }))]
#[non_exhaustive]
pub struct Check {
    /// The puzzle.
    #[command(flatten)]
    #[serde(flatten)]
    pub input: Input,
}

impl Check {
    /// Answers for a puzzle that is read already.
    pub fn run_on(&self, puzzle: &Puzzle, context: &Context<'_>) -> CheckReport {
        check(puzzle, context.allowance, self.input.voice(context))
    }
}

impl Operation for Check {
    type Report = Report<CheckReport>;

    fn run(&self, context: &Context<'_>) -> Result<Self::Report, Error> {
        Ok(self
            .input
            .read(context)?
            .map(|puzzle| self.run_on(&puzzle, context)))
    }
}
