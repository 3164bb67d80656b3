use super::input::{Positions, read_positions};
use super::position::position_of;
use super::rules::RuleFields;
use super::spellings::Heaps;
use crate::context::Context;
use crate::error::Error;
use crate::operation::Operation;
use crate::report::{Outcome, Report, WithWarnings};
use crate::source::{Field, Source};
use crate::spelling::{Spelled, list};
use clap::Args;
use hamle_coach::nim::describe_analysis;
use hamle_formats::nim::InputFormat;
use hamle_nim::{Move, Player};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

/// Say who wins, with which moves, and why. Without heaps it is the 21 game.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "heaps": [3, 5, 7] }))]
pub struct Analyze {
    /// The stones in each heap.
    #[arg(skip)]
    #[serde(default, deserialize_with = "list")]
    pub heaps: Vec<Spelled<Heaps>>,
    #[command(flatten)]
    #[serde(flatten)]
    rules: RuleFields,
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
        let heaps = self.heaps.iter().flat_map(|Spelled(heaps)| &heaps.0);
        self.run_on(heaps.copied().collect(), context)
    }
}

impl Analyze {
    /// The positions of a file, which are to be played under this request's rules.
    pub fn read(
        &self,
        source: &Source,
        from: Option<InputFormat>,
        context: &Context<'_>,
    ) -> Result<WithWarnings<Positions>, Error> {
        let file = Field {
            name: "heaps",
            source,
            encoding: None,
        };
        read_positions(file, from, &self.rules, context)
    }

    /// Answers for these heaps in place of the request's own.
    pub fn run_on(&self, heaps: Vec<u64>, context: &Context<'_>) -> Result<Analysis, Error> {
        let position = position_of(heaps, &self.rules, context)?;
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
