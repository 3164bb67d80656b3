use super::input::Input;
use crate::{context::Context, error::Error, operation::Operation, report::Report};
use hamle_coach::lambada::BoardReport;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

/// Read a board from any format.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "puzzle": "3 2\n1 1\n2 1\n1 2\n0" }))]
#[non_exhaustive]
pub struct Read {
    /// The board.
    #[serde(flatten)]
    pub input: Input,
}

impl Operation for Read {
    type Report = Report<BoardReport>;

    fn run(&self, context: &Context<'_>) -> Result<Self::Report, Error> {
        Ok(self.input.read(context)?.map(BoardReport))
    }
}
