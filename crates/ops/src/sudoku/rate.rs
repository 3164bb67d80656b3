use super::input::Input;
use crate::{context::Context, error::Error, operation::Operation, report::Report};
use clap::Args;
use hamle_coach::sudoku::{RateReport, rate};
use hamle_formats::sudoku::Puzzle;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

/// Rate a puzzle on the scale of the Sudoku Explainer.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "puzzle": ".2.....43.....4." }))]
#[non_exhaustive]
pub struct Rate {
    /// The puzzle.
    #[command(flatten)]
    #[serde(flatten)]
    pub input: Input,
}

impl Rate {
    /// Answers in the same order.
    pub fn run_all(
        &self,
        puzzles: &[&Puzzle],
        context: &Context<'_>,
    ) -> impl Iterator<Item = RateReport> {
        rate(puzzles, context.allowance)
    }
}

impl Operation for Rate {
    type Report = Report<RateReport>;

    fn run(&self, context: &Context<'_>) -> Result<Self::Report, Error> {
        self.input
            .read_for_batch(context, |puzzles| self.run_all(puzzles, context).next())
    }
}
