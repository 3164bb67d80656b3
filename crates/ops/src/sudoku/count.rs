use super::input::Input;
use crate::spelling::{Spelled, given};
use crate::{context::Context, error::Error, operation::Operation, report::Report};
use clap::Args;
use hamle_coach::sudoku::{CountReport, CountStatus, count};
use hamle_coach::{Notice, Status, say};
use hamle_formats::sudoku::Puzzle;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;
use std::num::NonZeroU64;

/// Low enough for an empty grid of any size to answer at once.
const USUAL_LIMIT: u64 = 10_000;
const MOST_COUNTED: u64 = 1_000_000;

/// Count a puzzle's solutions.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "puzzle": ".2.....43.....4.", "limit": 5 }))]
#[non_exhaustive]
pub struct Count {
    /// Stops at this number; by default at 10,000.
    #[arg(long, value_name = "N")]
    pub limit: Option<Spelled<NonZeroU64>>,
    /// The puzzle.
    #[command(flatten)]
    #[serde(flatten)]
    pub input: Input,
}

impl Count {
    fn limit(&self) -> u64 {
        given(&self.limit).map_or(USUAL_LIMIT, NonZeroU64::get)
    }

    /// Answers in the same order.
    #[inline]
    pub fn run_all(
        &self,
        puzzles: &[&Puzzle],
        context: &Context<'_>,
    ) -> impl Iterator<Item = CountReport> {
        count(
            puzzles,
            self.limit(),
            context.allowance,
            self.input.voice(context),
        )
    }

    /// Reaching a limit that the user set is what they asked for.
    #[inline]
    fn is_cut(&self, report: &CountReport) -> bool {
        self.limit.is_none() && report.count == USUAL_LIMIT
    }

    /// How the request ended for this puzzle.
    #[inline]
    pub fn status(&self, report: &CountReport) -> Status {
        if self.is_cut(report) || report.finding() == CountStatus::Unknown {
            Status::Unproven
        } else {
            Status::Done
        }
    }

    /// Says so if counting stopped at a limit that the user did not set.
    #[inline]
    pub fn warning(&self, report: &CountReport, context: &Context<'_>) -> Option<Notice> {
        self.is_cut(report).then(|| {
            let field = context.name("limit");
            context.warning(say!(
                context.words(),
                "count-stopped",
                limit = USUAL_LIMIT,
                field = field
            ))
        })
    }
}

impl Operation for Count {
    type Report = Report<CountReport>;

    fn run(&self, context: &Context<'_>) -> Result<Self::Report, Error> {
        context.limit("limit", self.limit(), MOST_COUNTED)?;
        let mut report = self
            .input
            .read_for_batch(context, |puzzles| self.run_all(puzzles, context).next())?;
        report.warnings.extend(self.warning(&report.body, context));
        Ok(report)
    }
}
