use super::rules::RuleFields;
use crate::error::{Code, Error};
use crate::spelling::{Spelled, given};
use crate::{context::Context, operation::Operation};
use clap::Args;
use hamle_coach::nim::{LARGEST_TABLE, TableReport, table};
use hamle_coach::say;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

const USUAL_SIZE: u64 = 39;
const LARGEST_SHARED_TABLE: u64 = 100_000;

/// List won and lost heaps with their Grundy values. By default a move takes 1 to 3 stones.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "takes": [2, 3, 7], "up_to": 20 }))]
pub struct Table {
    /// The largest heap; by default 39.
    #[arg(long, value_name = "N")]
    up_to: Option<Spelled<u64>>,
    #[command(flatten)]
    #[serde(flatten)]
    rules: RuleFields,
    /// Has no effect: it lets the body of `analyze` be sent here too.
    #[arg(skip)]
    #[serde(rename = "heaps")]
    _heaps: Option<serde_json::Value>,
}

impl Operation for Table {
    type Report = TableReport;

    fn run(&self, context: &Context<'_>) -> Result<TableReport, Error> {
        let up_to = given(&self.up_to).unwrap_or(USUAL_SIZE);
        context.limit("up_to", up_to, LARGEST_SHARED_TABLE)?;
        if up_to > LARGEST_TABLE {
            let text = say!(
                context.words(),
                "at-most",
                field = context.name("up_to"),
                most = LARGEST_TABLE
            );
            return Err(context.error(Code::TooMuchWork, text).in_field("up_to"));
        }
        let rules = self.rules.or_twenty_one(context)?;
        Ok(table(&rules, up_to, context.allowance, context.language))
    }
}
