use super::game::Opponent;
use super::limits::{limit_heaps_in_play, limit_reach};
use super::position::PositionFields;
use super::setup::Setup;
use super::view::View;
use crate::context::Context;
use crate::error::Error;
use crate::operation::Operation;
use crate::spelling::{Spelled, given};
use clap::Args;
use hamle_nim::{Bot, Mode};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;
use std::num::NonZeroU64;

/// Start a practice game that the learner can win. Whatever is left open is drawn.
#[derive(Args, Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[schemars(example = json!({ "mode": "heaps", "bot": "easy" }))]
pub struct Start {
    /// The kind of game; by default the one that the other fields suggest.
    #[arg(long, value_name = "MODE")]
    mode: Option<Spelled<Mode>>,
    /// How well the computer plays; by default `medium`.
    #[arg(long, value_name = "LEVEL")]
    bot: Option<Spelled<Bot>>,
    /// Two people take turns.
    #[arg(long)]
    #[serde(default)]
    two_players: bool,
    /// Counts to this number.
    #[arg(long, value_name = "N")]
    target: Option<Spelled<NonZeroU64>>,
    #[command(flatten)]
    #[serde(flatten)]
    start: PositionFields,
}

impl Start {
    /// What was chosen, from which further games can be drawn.
    pub fn setup(&self, context: &Context<'_>) -> Result<Setup, Error> {
        let mut setup = Setup {
            mode: given(&self.mode),
            heaps: self.start.heaps(),
            rules: self.start.rules.chosen(context)?,
            ending: self.start.rules.ending(),
            opponent: self.opponent(context)?,
        };
        if let Some(Spelled(target)) = self.target {
            context.refuse_beside("target", &[("heaps", !setup.heaps.is_empty())])?;
            setup.mode.get_or_insert(Mode::Count);
            setup.heaps = vec![target.get()];
        }
        let rules = self.start.rules.or_nim(context)?;
        limit_reach(&rules, context)?;
        limit_heaps_in_play(&setup.heaps, &rules, context)?;
        Ok(setup)
    }

    fn opponent(&self, context: &Context<'_>) -> Result<Opponent, Error> {
        match (given(&self.bot), self.two_players) {
            (Some(_), true) => Err(context.conflict("two_players", "bot")),
            (None, true) => Ok(Opponent::Friend),
            (bot, false) => Ok(Opponent::Bot(bot.unwrap_or(Bot::Medium))),
        }
    }
}

impl Operation for Start {
    type Report = View;

    fn run(&self, context: &Context<'_>) -> Result<View, Error> {
        let game = self.setup(context)?.start(context.seed, context);
        // A search that was cut short says nothing about the position, so its refusal would be false.
        context.refuse_if_over()?;
        Ok(game?.view(context))
    }
}
