use super::input::Input;
use crate::{context::Context, error::Error, operation::Operation, report::Report};
use clap::Args;
use hamle_coach::sudoku::{Proof, SolveReport, solve};
use hamle_formats::sudoku::Puzzle;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

/// Solve a puzzle, and prove that the solution is the only one.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "puzzle": ".2.....43.....4." }))]
#[non_exhaustive]
pub struct Solve {
    /// Gives a solution without that proof.
    #[arg(long)]
    #[serde(default)]
    pub first: bool,
    /// The puzzle.
    #[command(flatten)]
    #[serde(flatten)]
    pub input: Input,
}

impl Solve {
    /// Answers in the same order. Hundreds at a time are fastest.
    #[inline]
    pub fn run_all(
        &self,
        puzzles: &[&Puzzle],
        context: &Context<'_>,
    ) -> impl Iterator<Item = SolveReport> {
        let proof = if self.first {
            Proof::FirstSolution
        } else {
            Proof::Uniqueness
        };
        solve(puzzles, proof, context.allowance, self.input.voice(context))
    }
}

impl Operation for Solve {
    type Report = Report<SolveReport>;

    fn run(&self, context: &Context<'_>) -> Result<Self::Report, Error> {
        self.input
            .read_for_batch(context, |puzzles| self.run_all(puzzles, context).next())
    }
}
