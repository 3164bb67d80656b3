use super::input::Input;
use crate::spelling::Spelled;
use crate::{context::Context, error::Error, operation::Operation, report::Report};
use clap::Args;
use hamle_coach::sudoku::{StepList, all_steps, steps};
use hamle_formats::sudoku::Puzzle;
use hamle_sudoku::Selector;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

/// List every step that can be taken in a position.
#[derive(Args, Clone, Debug, Deserialize, JsonSchema)]
#[schemars(example = json!({ "puzzle": ".2.....43.....4.", "technique": "naked-single" }))]
#[non_exhaustive]
pub struct Steps {
    /// Only those of this technique, by id or name.
    #[arg(long, value_name = "ID")]
    technique: Option<Spelled<Selector>>,
    /// Draws the patterns in plain text. The JSON is the same.
    #[arg(long)]
    #[serde(default)]
    pub draw: bool,
    /// The puzzle.
    #[command(flatten)]
    #[serde(flatten)]
    pub input: Input,
}

impl Steps {
    /// Answers for a puzzle that is read already.
    pub fn run_on(&self, puzzle: &Puzzle, context: &Context<'_>) -> StepList {
        let voice = self.input.voice(context);
        match self.technique {
            Some(technique) => steps(puzzle, technique.0, context.allowance, voice),
            None => all_steps(puzzle, context.allowance, voice),
        }
    }
}

impl Operation for Steps {
    type Report = Report<StepList>;

    fn run(&self, context: &Context<'_>) -> Result<Self::Report, Error> {
        Ok(self
            .input
            .read(context)?
            .map(|puzzle| self.run_on(&puzzle, context)))
    }
}
