use super::position::PositionFields;
use crate::error::{Code, Error};
use crate::spelling::{Spelled, list};
use crate::{context::Context, operation::Operation, report::Report};
use clap::Args;
use hamle_coach::nim::{self, Game, Opponent, describe_rules};
use hamle_coach::say;
use hamle_nim::{Mode, Move};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

const MOST_MOVES: u64 = 1000;

/// Show each move of a game that gave a win away. Without heaps it is the 21 game.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "heaps": [14], "limit": 3, "moves": ["1:1", "1:1"] }))]
pub struct Review {
    #[command(flatten)]
    #[serde(flatten)]
    start: PositionFields,
    /// The moves of both players in order, as objects or as `heap:take`.
    #[arg(
        long,
        value_name = "HEAP:TAKE,…",
        value_delimiter = ',',
        required = true
    )]
    #[serde(deserialize_with = "list")]
    moves: Vec<Spelled<Move>>,
}

/// The review of a game. It serialises as that alone.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(transparent)]
#[non_exhaustive]
pub struct Reviewed {
    /// The mistakes.
    pub review: nim::Review,
    /// The rules in words.
    #[serde(skip)]
    pub rules: String,
}

impl Operation for Review {
    type Report = Report<Reviewed>;

    fn run(&self, context: &Context<'_>) -> Result<Self::Report, Error> {
        context.limit("moves", self.moves.len(), MOST_MOVES)?;
        let start = self.start.position(context)?;
        let rules = describe_rules(start.rules(), start.heaps().len(), context.language);
        let mut game =
            Game::new(Mode::Heaps, start, Opponent::Friend, false, 0).expect("it is not counting");
        for (&Spelled(chosen), ply) in self.moves.iter().zip(1usize..) {
            game.play(chosen, context.language).map_err(|reason| {
                let chosen = chosen.to_string();
                let text = say!(
                    context.words(),
                    "illegal-move",
                    ply = ply,
                    chosen = chosen,
                    reason = reason
                );
                context.error(Code::IllegalMove, text).in_field("moves")
            })?;
        }
        let review = game.review(context.allowance, context.language);
        let mut report = Report::new(Reviewed { review, rules });
        if self.start.heaps() == [21] && self.start.rules.chosen(context)?.is_none() {
            let text = say!(context.words(), "review-21", field = context.name("limit"));
            report.warnings.push(context.warning(text));
        }
        Ok(report)
    }
}
