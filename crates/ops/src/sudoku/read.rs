use super::input::Input;
use crate::context::Context;
use crate::error::Error;
use crate::operation::Operation;
use crate::report::{Report, WithWarnings};
use hamle_coach::sudoku::{Figure, FigureReport, Voice};
use hamle_formats::sudoku::RuleFields;
use hamle_sudoku::{Digits, Grid};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

/// Read a puzzle from any format.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "puzzle": ".2.....43.....4." }))]
pub struct Read {
    /// The puzzle.
    #[serde(flatten)]
    pub input: Input,
}

/// A puzzle as far as it has been played, in the fields that a request takes.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Position {
    puzzle: String,
    entries: String,
    marks: Vec<Vec<u8>>,
    /// With `puzzle`, these make a variant's record.
    #[serde(flatten)]
    rules: RuleFields,
    /// What a variant's board looks like.
    #[serde(skip_serializing_if = "Option::is_none")]
    figure: Option<FigureReport>,
}

impl Position {
    pub(super) fn of(position: &hamle_sudoku::Position, voice: Voice) -> Self {
        let rules = position.rules();
        let cells = || position.size().cells();
        let entry = |cell| Grid::symbol(position.entry(cell).unwrap_or(0));
        let marks = |cell| {
            position
                .marks(cell)
                .into_iter()
                .flat_map(Digits::iter)
                .collect()
        };
        Self {
            puzzle: position.givens().to_string(),
            entries: cells().map(entry).collect(),
            marks: cells().map(marks).collect(),
            rules: rules.into(),
            figure: (!rules.is_classic()).then(|| Figure(rules).report(voice)),
        }
    }
}

impl Report for Position {}

impl Operation for Read {
    type Report = WithWarnings<Position>;

    fn run(&self, context: &Context<'_>) -> Result<Self::Report, Error> {
        Ok(self.input.read(context)?.map(|record| {
            Position::of(
                &record.position().with_marks_completed(),
                self.input.voice(context),
            )
        }))
    }
}
