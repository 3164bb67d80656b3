use super::input::Input;
use super::solve::remark_on;
use crate::context::Context;
use crate::error::Error;
use crate::operation::Operation;
use crate::report::{Outcome, Report, WithWarnings};
use crate::spelling::{Spelled, given};
use clap::Args;
use hamle_coach::{Notice, say};
use hamle_formats::sudoku::PuzzleRecord;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::num::NonZeroU64;

/// Low enough for an empty grid of any size to answer at once.
const USUAL_LIMIT: u64 = 10_000;
const MOST_COUNTED: u64 = 1_000_000;

/// Count a puzzle's solutions.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "puzzle": ".2.....43.....4.", "limit": 5 }))]
pub struct Count {
    /// Stops at this number; by default at 10,000.
    #[arg(long, value_name = "N")]
    pub limit: Option<Spelled<NonZeroU64>>,
    /// The puzzle.
    #[command(flatten)]
    #[serde(flatten)]
    pub input: Input,
}

/// The answer to `sudoku count`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Counted {
    /// Why the counting ended.
    pub status: CountStatus,
    /// The number of solutions found.
    pub count: u64,
    /// The clues that clash, in words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remark: Option<Box<str>>,
    /// Counting stopped at a limit that the user did not set. To reach their own is what they asked for.
    #[serde(skip)]
    is_at_usual_limit: bool,
}

/// What counting showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum CountStatus {
    /// There are no more solutions.
    Exact,
    /// Counting stopped at the limit.
    AtLimit,
    /// The time ran out.
    Unknown,
}

impl Operation for Count {
    type Report = WithWarnings<Counted>;

    fn run(&self, context: &Context<'_>) -> Result<Self::Report, Error> {
        context.limit("limit", self.limit(), MOST_COUNTED)?;
        let mut report = self
            .input
            .read_for_batch(context, |records| self.run_all(records, context).next())?;
        report.warnings.extend(report.body.warning(context));
        Ok(report)
    }
}

impl Count {
    fn limit(&self) -> u64 {
        given(&self.limit).map_or(USUAL_LIMIT, NonZeroU64::get)
    }

    /// Answers in the same order.
    pub fn run_all(
        &self,
        records: &[&PuzzleRecord],
        context: &Context<'_>,
    ) -> impl Iterator<Item = Counted> {
        let limit = self.limit();
        let search = context.allowance.sudoku_search().up_to(limit);
        let found = search.run_all(records.iter().map(|record| record.puzzle()));
        let voice = self.input.voice(context);
        found
            .into_iter()
            .zip(records)
            .map(move |(solutions, record)| {
                let count = solutions.count();
                let status = if !solutions.is_finished() {
                    CountStatus::Unknown
                } else if count < limit {
                    CountStatus::Exact
                } else {
                    CountStatus::AtLimit
                };
                Counted {
                    status,
                    count,
                    remark: remark_on(record, &solutions, &voice),
                    is_at_usual_limit: self.limit.is_none() && count == limit,
                }
            })
    }
}

impl Counted {
    /// Says so if counting stopped at a limit that the user did not set.
    pub fn warning(&self, context: &Context<'_>) -> Option<Notice> {
        if !self.is_at_usual_limit {
            return None;
        }
        let text = say!(
            context.words(),
            "count-stopped",
            limit = USUAL_LIMIT,
            field = context.name("limit")
        );
        Some(context.warning(text))
    }
}

impl Report for Counted {
    fn outcome(&self) -> Outcome {
        if self.is_at_usual_limit || self.status == CountStatus::Unknown {
            Outcome::Unproven
        } else {
            Outcome::Done
        }
    }
}
