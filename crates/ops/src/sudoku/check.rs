use super::input::Input;
use crate::{context::Context, error::Error, operation::Operation, report::Report};
use clap::Args;
use hamle_coach::sudoku::{CheckReport, check};
use hamle_formats::sudoku::{Options, Puzzle};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

/// Say what is wrong with a puzzle or an attempt, and list repairs. An answer beside it is judged.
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
    /// For a door that reads a stream of puzzles itself.
    pub fn options(&self) -> Options {
        let mut options = self.input.options();
        options.with_answers = true;
        options
    }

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
            .read_with(self.options(), context)?
            .map(|puzzle| self.run_on(&puzzle, context)))
    }
}
