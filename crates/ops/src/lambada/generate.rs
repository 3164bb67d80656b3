use super::format::{Format, in_memory};
use super::wanted::Wanted;
use crate::report::{Answer, Report};
use crate::spelling::Spelled;
use crate::{context::Context, error::Error, operation::Operation};
use clap::Args;
use hamle_coach::lambada::Generated;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

/// Make a random board, by default 9×9.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "size": "5x5", "presses": 4 }))]
#[non_exhaustive]
pub struct Generate {
    /// What it must be like.
    #[command(flatten)]
    #[serde(flatten)]
    pub wanted: Wanted,
    /// Gives the board as a file of this kind.
    #[arg(long, value_name = "FORMAT")]
    pub format: Option<Spelled<Format>>,
}

impl Operation for Generate {
    type Report = Generated;
    const FILES: &[&str] = Format::MEDIA_TYPES;

    fn run(&self, context: &Context<'_>) -> Result<Generated, Error> {
        let size = self.wanted.size_or_square(9);
        if let Some(Spelled(format)) = self.format {
            format.check(size, context)?;
        }
        self.wanted.make(size, context)
    }

    fn answer(&self, context: &Context<'_>) -> Result<Answer, Error> {
        let generated = self.run(context)?;
        let Some(Spelled(format)) = self.format else {
            return Ok(Answer::json(&generated));
        };
        let file = in_memory(|out| format.write_board(&generated.puzzle, out));
        Ok(Answer::file(format.media_type(), Report::new(file)))
    }
}
