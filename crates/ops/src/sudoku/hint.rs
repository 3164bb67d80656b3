use super::input::Input;
use crate::spelling::{Spelled, given};
use crate::{context::Context, error::Error, operation::Operation, report::Report};
use clap::Args;
use hamle_coach::sudoku::{self, Depth};
use hamle_formats::sudoku::Puzzle;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

/// Nudge towards the easiest next step, in stages, or point out a mistake.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "puzzle": ".2.....43.....4.", "depth": 4 }))]
#[non_exhaustive]
pub struct Hint {
    /// 1 where to look (the default), 2 the technique, 3 the reasoning, 4 the result.
    #[arg(long, value_name = "1..4")]
    pub depth: Option<Spelled<Depth>>,
    /// Draws the pattern in plain text. The JSON is the same.
    #[arg(long)]
    #[serde(default)]
    pub draw: bool,
    /// The puzzle.
    #[command(flatten)]
    #[serde(flatten)]
    pub input: Input,
}

impl Hint {
    /// Answers for a puzzle that is read already.
    pub fn run_on(&self, puzzle: &Puzzle, context: &Context<'_>) -> sudoku::Hint {
        let depth = given(&self.depth).unwrap_or(Depth::Place);
        sudoku::hint(puzzle, depth, context.allowance, self.input.voice(context))
    }
}

impl Operation for Hint {
    type Report = Report<sudoku::Hint>;

    fn run(&self, context: &Context<'_>) -> Result<Self::Report, Error> {
        Ok(self
            .input
            .read(context)?
            .map(|puzzle| self.run_on(&puzzle, context)))
    }
}
