use super::limits::limit_takes;
use super::spellings::Amount;
use crate::context::Context;
use crate::error::Error;
use crate::spelling::{Spelled, optional_list};
use clap::Args;
use hamle_coach::say;
use hamle_nim::{Ending, Rules};
use schemars::JsonSchema;
use serde::Deserialize;
use std::num::NonZeroU64;

/// What may be taken, and who wins.
#[derive(Args, Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct RuleFields {
    /// A move takes from 1 to this many stones.
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    limit: Option<Spelled<NonZeroU64>>,
    /// A move takes one of these amounts.
    #[arg(long, value_name = "N,…", value_delimiter = ',')]
    #[serde(default, deserialize_with = "optional_list")]
    takes: Option<Vec<Spelled<Amount>>>,
    /// The last stone loses.
    #[arg(long)]
    #[serde(default)]
    misere: bool,
}

pub(super) fn ending_of(is_misere: bool) -> Ending {
    if is_misere {
        Ending::Misere
    } else {
        Ending::Normal
    }
}

impl RuleFields {
    pub(crate) fn ending(&self) -> Ending {
        ending_of(self.misere)
    }

    /// What may be taken, if the request says.
    pub(crate) fn chosen(&self, context: &Context<'_>) -> Result<Option<Rules>, Error> {
        let rules = match (self.limit, &self.takes) {
            (None, None) => return Ok(None),
            (Some(_), Some(_)) => return Err(context.conflict("takes", "limit")),
            (Some(Spelled(limit)), None) => Rules::up_to(limit.get()),
            (None, Some(takes)) => {
                let takes: Vec<u64> = takes.iter().map(|Spelled(amount)| amount.0).collect();
                limit_takes(&takes, context)?;
                Rules::taking(takes)
            }
        };
        rules
            .map(Some)
            .map_err(|_| context.bad_field("takes", say!(context.words(), "nothing-to-take")))
    }

    /// By default any amount may be taken.
    pub(super) fn or_nim(&self, context: &Context<'_>) -> Result<Rules, Error> {
        Ok(self
            .chosen(context)?
            .unwrap_or_default()
            .with_ending(self.ending()))
    }

    /// By default 1 to 3 may be taken.
    pub(super) fn or_twenty_one(&self, context: &Context<'_>) -> Result<Rules, Error> {
        let rules = self.chosen(context)?.or(Rules::up_to(3).ok());
        Ok(rules.unwrap_or_default().with_ending(self.ending()))
    }
}
