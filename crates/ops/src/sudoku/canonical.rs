use super::grid_text::GridText;
use super::input::{Input, classic_givens};
use crate::context::Context;
use crate::error::{Code, Error};
use crate::operation::Operation;
use crate::report::{Report, WithWarnings};
use clap::Args;
use hamle_coach::say;
use hamle_formats::sudoku::PuzzleRecord;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

/// Give the least of a 9×9's equivalent forms. Equivalent puzzles, and only they, share it.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "puzzle": "....8..71..83......2......841....68723.87....78.......6.3248......5..82.8.2......" }))]
pub struct Canonical {
    /// The puzzle.
    #[command(flatten)]
    #[serde(flatten)]
    pub input: Input,
}

/// The answer to `sudoku canonical`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct CanonicalForm {
    /// The equivalent puzzle whose line comes first, with blanks lowest.
    pub canonical: GridText,
}

impl Canonical {
    /// Answers for a puzzle that is read already.
    pub fn run_on(
        &self,
        record: &PuzzleRecord,
        context: &Context<'_>,
    ) -> Result<CanonicalForm, Error> {
        let canonical = classic_givens(record, context)?
            .canonical()
            .ok_or_else(|| {
                let side = record.givens().size().side();
                let text = say!(context.words(), "only-nine", side = side);
                context.error(Code::Impossible, text).in_field("puzzle")
            })?;
        Ok(CanonicalForm {
            canonical: canonical.into(),
        })
    }
}

impl Report for CanonicalForm {}

impl Operation for Canonical {
    type Report = WithWarnings<CanonicalForm>;

    fn run(&self, context: &Context<'_>) -> Result<Self::Report, Error> {
        self.input
            .read(context)?
            .try_map(|record| self.run_on(&record, context))
    }
}
