use super::grade::Grade;
use super::grid_text::GridText;
use super::input::Input;
use crate::context::Context;
use crate::error::Error;
use crate::operation::Operation;
use crate::report::{Outcome, Report, WithWarnings};
use clap::Args;
use hamle_formats::sudoku::PuzzleRecord;
use hamle_sudoku::{Difficulty, Level, Precision, Verdict};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::fmt;

/// Rate a puzzle on the scale of the Sudoku Explainer.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "puzzle": ".2.....43.....4." }))]
pub struct Rate {
    /// The puzzle.
    #[command(flatten)]
    #[serde(flatten)]
    pub input: Input,
}

/// The answer to `sudoku rate`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Rated {
    status: RateStatus,
    puzzle: GridText,
    #[serde(flatten)]
    grade: Grade,
}

/// With `beyond` and `at-least` the rating is a lower bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum RateStatus {
    Rated,
    Beyond,
    AtLeast,
    None,
    Multiple,
    Unknown,
}

impl Operation for Rate {
    type Report = WithWarnings<Rated>;

    fn run(&self, context: &Context<'_>) -> Result<Self::Report, Error> {
        self.input
            .read_for_batch(context, |records| self.run_all(records, context).next())
    }
}

impl Rate {
    /// Answers in the same order.
    pub fn run_all(
        &self,
        records: &[&PuzzleRecord],
        context: &Context<'_>,
    ) -> impl Iterator<Item = Rated> {
        let search = context.allowance.sudoku_search();
        let found = search.rate_all(records.iter().map(|record| record.puzzle()));
        found
            .into_iter()
            .zip(records)
            .map(|(found, record)| Rated::new(found, record))
    }
}

impl Rated {
    fn new(found: Result<Difficulty, Verdict>, record: &PuzzleRecord) -> Self {
        let status = match found.map(Difficulty::precision) {
            Ok(Precision::Exact) => RateStatus::Rated,
            Ok(Precision::Beyond) => RateStatus::Beyond,
            Ok(Precision::AtLeast) => RateStatus::AtLeast,
            Err(Verdict::None) => RateStatus::None,
            Err(Verdict::Multiple) => RateStatus::Multiple,
            Err(_) => RateStatus::Unknown,
        };
        Self {
            status,
            puzzle: record.givens().clone().into(),
            grade: found.map(Grade::from).unwrap_or_default(),
        }
    }
}

impl Report for Rated {
    fn outcome(&self) -> Outcome {
        match self.status {
            RateStatus::Rated => Outcome::Done,
            RateStatus::None | RateStatus::Multiple => Outcome::No,
            RateStatus::Beyond | RateStatus::AtLeast | RateStatus::Unknown => Outcome::Unproven,
        }
    }
}

impl fmt::Display for Rated {
    /// The puzzle, its rating, its level and its hardest step, with `-` for what it lacks.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.puzzle.grid)?;
        match (self.status, self.grade.rating) {
            (RateStatus::None, _) => return f.write_str("none"),
            (RateStatus::Multiple, _) => return f.write_str("multiple"),
            (RateStatus::Unknown, _) => return f.write_str("unknown"),
            (_, None) => f.write_str("-")?,
            (RateStatus::Rated, Some(rating)) => write!(f, "{rating:.1}")?,
            (RateStatus::Beyond | RateStatus::AtLeast, Some(least)) => write!(f, "{least:.1}+")?,
        }
        let level = self.grade.level.map_or("-", Level::id);
        write!(f, " {level} {}", self.grade.hardest.unwrap_or("-"))
    }
}
