use super::game::Game;
use super::limits::limit_game;
use super::play::example_game;
use crate::context::Context;
use crate::error::Error;
use crate::operation::Operation;
use crate::report::Report;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

/// Give the rule, the working and the move.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[schemars(example = json!({ "game": example_game() }))]
pub struct Hint {
    /// The game, as the last answer of `nim/start` or `nim/play` had it.
    game: Game,
}

/// A hint for Nim.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Stages {
    /// Each tells more than the one before.
    pub stages: Vec<String>,
}

impl Report for Stages {}

impl Operation for Hint {
    type Report = Stages;

    fn run(&self, context: &Context<'_>) -> Result<Stages, Error> {
        limit_game(self.game.start(), context)?;
        Ok(Stages {
            stages: self.game.hints(context),
        })
    }
}

impl Game {
    /// The stages of a hint: the rule, what it means here, and the move.
    pub fn hints(&self, context: &Context<'_>) -> Vec<String> {
        let commentary = self.commentary(context.language);
        match self
            .position()
            .analyze_within(context.allowance.nim_budget())
        {
            Ok(analysis) => commentary.hints(self.position(), &analysis),
            Err(_) => vec![commentary.undecided()],
        }
    }
}
