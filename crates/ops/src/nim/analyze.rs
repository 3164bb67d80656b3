use super::position::PositionFields;
use crate::{context::Context, error::Error, operation::Operation};
use clap::Args;
use hamle_coach::nim::{AnalysisReport, analyze};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

/// Say who wins, with which moves, and why. Without heaps it is the 21 game.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "heaps": [3, 5, 7] }))]
pub struct Analyze {
    #[command(flatten)]
    #[serde(flatten)]
    start: PositionFields,
}

impl Operation for Analyze {
    type Report = AnalysisReport;

    fn run(&self, context: &Context<'_>) -> Result<AnalysisReport, Error> {
        let position = self.start.position(context)?;
        Ok(analyze(&position, context.allowance, context.language))
    }
}
