use super::{input::Input, limits::limit_proof};
use crate::{context::Context, error::Error, operation::Operation, report::Report};
use clap::Args;
use hamle_coach::lambada::{Explanation, explain};
use hamle_lambada::Puzzle;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

/// Show the light chase and why no solution is shorter, or why there is none.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "size": "4x4", "target": "on" }))]
#[non_exhaustive]
pub struct Explain {
    /// The board.
    #[command(flatten)]
    #[serde(flatten)]
    pub input: Input,
}

impl Explain {
    /// Answers for a board that is read already.
    pub fn run_on(&self, puzzle: &Puzzle, context: &Context<'_>) -> Result<Explanation, Error> {
        limit_proof(puzzle.size(), context)?;
        Ok(explain(puzzle, context.allowance, context.language))
    }
}

impl Operation for Explain {
    type Report = Report<Explanation>;

    fn run(&self, context: &Context<'_>) -> Result<Self::Report, Error> {
        self.input
            .read(context)?
            .try_map(|puzzle| self.run_on(&puzzle, context))
    }
}
