use super::input::Input;
use crate::context::Context;
use crate::error::Error;
use crate::operation::Operation;
use crate::report::{Report, WithWarnings};
use hamle_lambada::Puzzle;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

/// Read a board from any format.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "puzzle": "3 2\n1 1\n2 1\n1 2\n0" }))]
pub struct Read {
    /// The board.
    #[serde(flatten)]
    pub input: Input,
}

impl Report for Puzzle {}

impl Operation for Read {
    type Report = WithWarnings<Puzzle>;

    fn run(&self, context: &Context<'_>) -> Result<Self::Report, Error> {
        self.input.read(context)
    }
}
