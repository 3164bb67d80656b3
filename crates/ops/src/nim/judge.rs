use super::{limits::limit_game, play::example_game};
use crate::error::{Code, Error};
use crate::spelling::Spelled;
use crate::{context::Context, operation::Operation};
use hamle_coach::Status;
use hamle_coach::nim::{Feedback, Game, Unjudged};
use hamle_nim::Move;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

/// Say whether a move keeps the win, without making it.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[schemars(example = json!({ "game": example_game(), "move": { "heap": 1, "take": 2 } }))]
pub struct Judge {
    /// As the last answer had it.
    game: Game,
    /// The player's move.
    #[serde(rename = "move")]
    chosen: Spelled<Move>,
}

impl Operation for Judge {
    type Report = Feedback;

    fn run(&self, context: &Context<'_>) -> Result<Feedback, Error> {
        limit_game(self.game.start(), context)?;
        let feedback = self
            .game
            .judge(self.chosen.0, context.allowance, context.language);
        feedback.map_err(|unjudged| match unjudged {
            Unjudged::Illegal(reason) => context.error(Code::IllegalMove, reason).in_field("move"),
            Unjudged::Undecided(reason) => {
                Error::refusal(Code::Stopped, Status::Unproven, &reason, context.language)
            }
        })
    }
}
