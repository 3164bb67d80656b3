use super::position::PositionFields;
use crate::context::Context;
use crate::error::Error;
use crate::operation::Operation;
use crate::report::{Outcome, Report};
use clap::Args;
use hamle_coach::nim::describe_analysis;
use hamle_nim::{Move, Player};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

/// Say who wins, with which moves, and why. Without heaps it is the 21 game.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "heaps": [3, 5, 7] }))]
pub struct Analyze {
    #[command(flatten)]
    #[serde(flatten)]
    start: PositionFields,
}

/// The answer to `nim analyze`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Analysis {
    winner: Winner,
    /// Every move that keeps the win.
    winning_moves: Vec<Move>,
    /// A winning move, or the best try in a lost position; null once the game is over.
    advice: Option<Move>,
    /// The position, the winner, the moves and the reason, for a learner.
    pub text: String,
}

/// Who wins with best play: the player to move, the other one, or `unknown` if the search ended first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Winner {
    Mover,
    Opponent,
    Unknown,
}

impl Report for Analysis {
    fn outcome(&self) -> Outcome {
        match self.winner {
            Winner::Mover | Winner::Opponent => Outcome::Done,
            Winner::Unknown => Outcome::Unproven,
        }
    }
}

impl Operation for Analyze {
    type Report = Analysis;

    fn run(&self, context: &Context<'_>) -> Result<Analysis, Error> {
        let position = self.start.position(context)?;
        let found = position.analyze_within(context.allowance.nim_budget()).ok();
        let text = describe_analysis(&position, found.as_ref(), context.language);
        let Some(found) = found else {
            return Ok(Analysis {
                winner: Winner::Unknown,
                winning_moves: Vec::new(),
                advice: None,
                text,
            });
        };
        let winner = match found.winner {
            Player::Mover => Winner::Mover,
            Player::Opponent => Winner::Opponent,
        };
        Ok(Analysis {
            winner,
            winning_moves: found.winning_moves,
            advice: found.advice,
            text,
        })
    }
}
