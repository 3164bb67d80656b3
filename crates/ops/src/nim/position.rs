use super::limits::limit_position;
use super::rules::RuleFields;
use super::spellings::Heaps;
use crate::context::Context;
use crate::error::Error;
use crate::spelling::{Spelled, list};
use clap::Args;
use hamle_nim::Position;
use schemars::JsonSchema;
use serde::Deserialize;

/// Heaps, and the rules for them.
#[derive(Args, Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
pub(super) struct PositionFields {
    /// The stones in each heap.
    #[arg(value_name = "HEAP", allow_negative_numbers = true)]
    #[serde(default, deserialize_with = "list")]
    heaps: Vec<Spelled<Heaps>>,
    #[command(flatten)]
    #[serde(flatten)]
    pub(super) rules: RuleFields,
}

impl PositionFields {
    pub(super) fn heaps(&self) -> Vec<u64> {
        self.heaps
            .iter()
            .flat_map(|Spelled(heaps)| &heaps.0)
            .copied()
            .collect()
    }

    pub(super) fn position(&self, context: &Context<'_>) -> Result<Position, Error> {
        position_of(self.heaps(), &self.rules, context)
    }
}

/// Without heaps it is the 21 game.
pub(super) fn position_of(
    heaps: Vec<u64>,
    fields: &RuleFields,
    context: &Context<'_>,
) -> Result<Position, Error> {
    let (heaps, rules) = if heaps.is_empty() {
        (vec![21], fields.or_twenty_one(context)?)
    } else {
        (heaps, fields.or_nim(context)?)
    };
    limit_position(&heaps, &rules, context)?;
    Position::new(heaps, rules).map_err(|error| context.bad_field("heaps", error.to_string()))
}
