use super::input::Input;
use crate::context::Context;
use crate::error::Error;
use crate::operation::Operation;
use crate::report::{Report, WithWarnings};
use crate::spelling::Spelled;
use clap::Args;
use hamle_coach::say;
use hamle_formats::sudoku::{Format, PuzzleRecord, Writer};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

/// Write a puzzle in another format.
#[derive(Args, Clone, Debug, Deserialize, JsonSchema)]
#[schemars(example = json!({ "puzzle": ".2.....43.....4.", "to": "grid" }))]
pub struct Convert {
    /// The format.
    #[arg(long, value_name = "FORMAT")]
    pub to: Spelled<Format>,
    /// The puzzle.
    #[command(flatten)]
    #[serde(flatten)]
    pub input: Input,
}

/// A puzzle in another format.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Converted {
    format: &'static str,
    /// Always `converted`.
    status: &'static str,
    /// What the file holds of it.
    pub text: String,
}

/// Writes puzzles one after another into one file.
#[derive(Debug)]
pub struct Converter {
    format: Format,
    writer: Writer,
    has_warned: bool,
}

impl Convert {
    /// For a stream of puzzles.
    pub fn converter(&self) -> Converter {
        Converter {
            format: self.to.0,
            writer: Writer::new(self.to.0),
            has_warned: false,
        }
    }
}

impl Converter {
    /// The next puzzle's part of the file. Only the first that loses its entries gets a warning.
    pub fn add(
        &mut self,
        record: &PuzzleRecord,
        context: &Context<'_>,
    ) -> Result<WithWarnings<Converted>, Error> {
        let format = self.format.id();
        let position = record.position();
        let Some(text) = self.writer.next(&position) else {
            let text = match self.format.holds(position.size()) {
                true => say!(context.words(), "format-lacks-rules", format = format),
                false => say!(
                    context.words(),
                    "format-lacks-size",
                    format = format,
                    size = position.size().to_string()
                ),
            };
            return Err(context.bad_field("to", text));
        };
        let mut report = WithWarnings::new(Converted {
            format,
            status: "converted",
            text,
        });
        if !self.has_warned && !self.format.keeps_progress() && position.is_begun() {
            self.has_warned = true;
            let text = say!(context.words(), "format-drops-progress", format = format);
            report.warnings.push(context.warning(text));
        }
        Ok(report)
    }

    /// The next puzzle as a whole file of its own.
    pub fn add_whole(
        &mut self,
        record: &PuzzleRecord,
        context: &Context<'_>,
    ) -> Result<WithWarnings<Converted>, Error> {
        let mut report = self.add(record, context)?;
        report.body.text += self.finish();
        Ok(report)
    }

    /// The end of the file. What is added next starts another.
    pub fn finish(&mut self) -> &'static str {
        std::mem::replace(&mut self.writer, Writer::new(self.format)).finish()
    }
}

impl Report for Converted {}

impl Operation for Convert {
    type Report = WithWarnings<Converted>;

    fn run(&self, context: &Context<'_>) -> Result<Self::Report, Error> {
        let mut warnings = Vec::new();
        let record = self.input.read(context)?.move_warnings_to(&mut warnings);
        let body = self
            .converter()
            .add_whole(&record, context)?
            .move_warnings_to(&mut warnings);
        Ok(WithWarnings { body, warnings })
    }
}
