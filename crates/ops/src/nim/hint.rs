use super::{limits::limit_game, play::example_game};
use crate::{context::Context, error::Error, operation::Operation};
use hamle_coach::nim::Game;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

/// Give the rule, the working and the move.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[schemars(example = json!({ "game": example_game() }))]
pub struct Hint {
    /// As the last answer had it.
    game: Game,
}

/// A hint for Nim.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Stages {
    /// Each tells more than the one before.
    pub stages: Vec<String>,
}

impl Operation for Hint {
    type Report = Stages;

    fn run(&self, context: &Context<'_>) -> Result<Stages, Error> {
        limit_game(self.game.start(), context)?;
        Ok(Stages {
            stages: self.game.hints(context.allowance, context.language),
        })
    }
}
