use super::game::Game;
use super::limits::limit_game;
use super::view::View;
use crate::context::Context;
use crate::error::{Code, Error};
use crate::operation::Operation;
use crate::spelling::Spelled;
use hamle_nim::Move;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

/// Make a move, take one back, or let the bot move, in that order. With none, describe the game.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[schemars(example = json!({ "game": example_game(), "move": { "heap": 1, "take": 1 }, "bot": true }))]
pub struct Play {
    /// The game, as the last answer of `nim/start` or `nim/play` had it.
    game: Game,
    /// The player's move.
    #[serde(rename = "move")]
    chosen: Option<Spelled<Move>>,
    /// Takes back a person's last move, with the bot's answer.
    #[serde(default)]
    undo: bool,
    /// Lets the bot move if it is its turn.
    #[serde(default)]
    bot: bool,
}

pub(super) fn example_game() -> Value {
    json!({
        "mode": "21", "heaps": [21], "limit": 3, "takes": null, "misere": false,
        "opponent": "hard", "opponent_first": false, "seed": 1, "moves": [],
    })
}

impl Operation for Play {
    type Report = View;

    fn run(&self, context: &Context<'_>) -> Result<View, Error> {
        limit_game(self.game.start(), context)?;
        let mut game = self.game.clone();
        if let Some(Spelled(chosen)) = self.chosen {
            game.play(chosen, context.language)
                .map_err(|reason| context.error(Code::IllegalMove, reason).in_field("move"))?;
        }
        if self.undo {
            game.undo();
        }
        if self.bot {
            game.let_bot_move(context);
            // A bot that was cut short has not played as well as its level says.
            context.refuse_if_over()?;
        }
        Ok(game.view(context))
    }
}
