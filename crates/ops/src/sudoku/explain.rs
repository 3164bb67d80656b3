use super::input::Input;
use super::techniques::MOST_TECHNIQUES;
use crate::spelling::{Spelled, optional_list};
use crate::{context::Context, error::Error, operation::Operation, report::Report};
use clap::Args;
use hamle_coach::sudoku::{Explanation, explain, explain_briefly};
use hamle_formats::sudoku::Puzzle;
use hamle_sudoku::Selector;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

/// Explain every step to the solution.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "puzzle": ".2.....43.....4." }))]
#[non_exhaustive]
pub struct Explain {
    /// Uses only these techniques, by id or name.
    #[arg(long, value_name = "ID,…", value_delimiter = ',')]
    #[serde(default, deserialize_with = "optional_list")]
    pub techniques: Option<Vec<Spelled<Selector>>>,
    /// Finds a path with few steps beyond singles, though those may be harder.
    #[arg(long)]
    #[serde(default)]
    pub short: bool,
    /// Gives the reasoning of every single in plain text too. The JSON always has it.
    #[arg(long)]
    #[serde(default)]
    pub all: bool,
    /// Draws the patterns in plain text. The JSON is the same.
    #[arg(long)]
    #[serde(default)]
    pub draw: bool,
    /// The puzzle.
    #[command(flatten)]
    #[serde(flatten)]
    pub input: Input,
}

impl Explain {
    /// Answers for a puzzle that is read already.
    pub fn run_on(&self, puzzle: &Puzzle, context: &Context<'_>) -> Explanation {
        let allowed: Option<Vec<Selector>> = self
            .techniques
            .as_ref()
            .map(|all| all.iter().map(|technique| technique.0).collect());
        let explain = if self.short { explain_briefly } else { explain };
        explain(
            puzzle,
            allowed.as_deref(),
            context.allowance,
            self.input.voice(context),
        )
    }
}

impl Operation for Explain {
    type Report = Report<Explanation>;

    fn run(&self, context: &Context<'_>) -> Result<Self::Report, Error> {
        let named = self.techniques.as_ref().map_or(0, Vec::len);
        context.limit("techniques", named, MOST_TECHNIQUES)?;
        Ok(self
            .input
            .read(context)?
            .map(|puzzle| self.run_on(&puzzle, context)))
    }
}
