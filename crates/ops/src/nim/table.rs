use super::rules::RuleFields;
use crate::context::Context;
use crate::error::{Code, Error};
use crate::operation::Operation;
use crate::report::{Outcome, Report};
use crate::spelling::{Spelled, given};
use clap::Args;
use hamle_coach::nim::{describe_table, draw_table};
use hamle_coach::{Language, say, wrapped};
use hamle_nim::Ending;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

const USUAL_SIZE: u64 = 39;
const LARGEST_TABLE: u64 = 1_000_000;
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
}

/// The answer to `nim table`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "Table")]
pub struct TableReport {
    /// The value of each heap from 0; shorter than asked if the budget ran out.
    pub grundy: Vec<u64>,
    /// The heaps that the player to move loses.
    lost: Vec<u64>,
    /// The distance at which the values repeat, once that is proved.
    period: Option<u64>,
    /// The first heap from which they do.
    preperiod: Option<u64>,
    /// The rules and the period in words.
    pub text: String,
    #[serde(skip)]
    is_whole: bool,
    #[serde(skip)]
    ending: Ending,
}

impl Report for TableReport {
    fn outcome(&self) -> Outcome {
        if self.is_whole {
            Outcome::Done
        } else {
            Outcome::Unproven
        }
    }
}

impl TableReport {
    /// The text, and the table in blocks that fit a terminal.
    pub fn describe(&self, language: Language) -> String {
        let table = draw_table(&self.grundy, self.ending, language);
        format!("{}\n\n{table}", wrapped("", &self.text))
    }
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
        let table = hamle_nim::Table::new(&rules, context.allowance.nim_budget());
        let grundy: Vec<u64> = (0..=up_to)
            .map_while(|stones| table.value(stones))
            .collect();
        let is_whole = grundy.len() as u64 > up_to;
        let cut_at = (!is_whole).then_some(grundy.len());
        let lost = (0..).zip(&grundy).filter(|&(_, &value)| value == 0);
        Ok(TableReport {
            lost: lost.map(|(stones, _)| stones).collect(),
            grundy,
            period: table.period().map(|period| period.length),
            preperiod: table.period().map(|period| period.start),
            text: describe_table(&rules, table.period(), cut_at, context.language),
            is_whole,
            ending: rules.ending(),
        })
    }
}
