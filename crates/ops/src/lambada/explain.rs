use super::input::Input;
use super::limits::limit_proof;
use super::solve::Presses;
use crate::context::Context;
use crate::error::Error;
use crate::operation::Operation;
use crate::report::{Outcome, Report, WithWarnings};
use clap::Args;
use hamle_coach::lambada::{Goal, explain};
use hamle_lambada::{Board, Puzzle};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

/// Show the light chase and why no solution is shorter, or why there is none.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "size": "4x4", "target": "on" }))]
pub struct Explain {
    /// The board.
    #[command(flatten)]
    #[serde(flatten)]
    pub input: Input,
}

/// The answer to `lambada explain`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "Chased")]
pub struct Explained {
    /// The solution, or the witness.
    #[serde(flatten)]
    pub solution: Presses,
    /// The presses of the plain light chase.
    pub chase: Board,
    /// The whole explanation, with its drawings.
    pub text: String,
}

impl Report for Explained {
    fn outcome(&self) -> Outcome {
        self.solution.outcome()
    }
}

impl Operation for Explain {
    type Report = WithWarnings<Explained>;

    fn run(&self, context: &Context<'_>) -> Result<Self::Report, Error> {
        self.input
            .read(context)?
            .try_map(|puzzle| self.run_on(&puzzle, context))
    }
}

impl Explain {
    /// Answers for a board that is read already.
    pub fn run_on(&self, puzzle: &Puzzle, context: &Context<'_>) -> Result<Explained, Error> {
        limit_proof(puzzle.size(), context)?;
        let found = context.allowance.lambada_search().run(puzzle);
        let nullity = puzzle.size().nullity();
        let chase = puzzle.chase();
        Ok(Explained {
            text: explain(puzzle, &chase, &found, nullity, context.language),
            solution: Presses::new(puzzle, found, Goal::Fewest, nullity, context),
            chase,
        })
    }
}
