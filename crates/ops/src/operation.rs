use crate::answer::Answer;
use crate::context::Context;
use crate::error::Error;
use crate::report::Report;
use schemars::JsonSchema;
use serde::de::DeserializeOwned;

/// A request. Its doc comment is the operation's summary, and its schema holds an example.
pub trait Operation: DeserializeOwned + JsonSchema {
    /// What it gives.
    type Report: Report;

    /// Whether even a small request takes more than a moment.
    const IS_LONG: bool = false;

    /// The media types that it can answer with besides JSON.
    const FILES: &[&str] = &[];

    /// Does the work.
    fn run(&self, context: &Context<'_>) -> Result<Self::Report, Error>;

    /// Does the work, and gives the report in the format that the request names.
    fn answer(&self, context: &Context<'_>) -> Result<Answer, Error> {
        Answer::json(&self.run(context)?, context)
    }
}
