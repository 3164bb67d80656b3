use super::{input::Input, limits::limit_proof};
use crate::{context::Context, error::Error, operation::Operation, report::Report};
use hamle_coach::lambada;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

/// Give the next press, in stages.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "puzzle": "3 2\n1 1\n2 1\n1 2\n0" }))]
#[non_exhaustive]
pub struct Hint {
    /// Follows the method of the lessons, and not the shortest way.
    #[serde(default)]
    pub by_hand: bool,
    /// The board.
    #[serde(flatten)]
    pub input: Input,
}

impl Operation for Hint {
    type Report = Report<lambada::Hint>;

    fn run(&self, context: &Context<'_>) -> Result<Self::Report, Error> {
        self.input.read(context)?.try_map(|puzzle| {
            limit_proof(puzzle.size(), context)?;
            let hint = if self.by_hand {
                lambada::hint_by_hand
            } else {
                lambada::hint
            };
            Ok(hint(&puzzle, context.allowance, context.language))
        })
    }
}
