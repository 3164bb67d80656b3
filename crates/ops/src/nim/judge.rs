use super::game::Game;
use super::limits::limit_game;
use super::play::example_game;
use crate::context::Context;
use crate::error::{Code, Error};
use crate::operation::Operation;
use crate::report::{Outcome, Report};
use crate::spelling::Spelled;
use hamle_nim::{Move, Player};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

/// Say whether a move keeps the win, without making it.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[schemars(example = json!({ "game": example_game(), "move": { "heap": 1, "take": 2 } }))]
pub struct Judge {
    /// The game, as the last answer of `nim/start` or `nim/play` had it.
    game: Game,
    /// The player's move.
    #[serde(rename = "move")]
    chosen: Spelled<Move>,
}

/// What a teacher says to a move.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Feedback {
    /// Whether it keeps the win.
    pub is_right: bool,
    /// Why, or what the opponent would answer.
    pub text: String,
}

impl Report for Feedback {}

impl Operation for Judge {
    type Report = Feedback;

    fn run(&self, context: &Context<'_>) -> Result<Feedback, Error> {
        limit_game(self.game.start(), context)?;
        self.game.judge(self.chosen.0, context)
    }
}

impl Game {
    /// Judges a move without making it.
    pub fn judge(&self, chosen: Move, context: &Context<'_>) -> Result<Feedback, Error> {
        let commentary = self.commentary(context.language);
        let mut game = self.clone();
        game.play(chosen, context.language)
            .map_err(|reason| context.error(Code::IllegalMove, reason).in_field("move"))?;
        let after = game.position();
        let analysis = after
            .analyze_within(context.allowance.nim_budget())
            .map_err(|_| {
                context.refusal(Code::Stopped, Outcome::Unproven, commentary.undecided())
            })?;
        Ok(Feedback {
            // After the move it is the other player's turn, and they must be lost.
            is_right: analysis.winner == Player::Opponent,
            text: commentary.feedback(after, analysis.winning_moves.first().copied()),
        })
    }
}
