use crate::context::Context;
use crate::error::Error;
use crate::operation::Operation;
use crate::report::Report;
use crate::spelling::{Spelled, Spelling};
use hamle_coach::lambada::{Drill, Page};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

/// Make a board on which one idea of the lessons is due, as a page like theirs.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[schemars(example = json!({ "drill": "quiet" }), rename = "LambadaPractice")]
pub struct Practice {
    /// The kind of board.
    drill: Spelled<Drill>,
}

impl Spelling for Drill {
    fn ids() -> Vec<&'static str> {
        Self::ALL.map(Self::id).into()
    }

    fn parse(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|drill| drill.id() == text)
    }
}

impl Report for Page {}

impl Operation for Practice {
    type Report = Page;

    fn run(&self, context: &Context<'_>) -> Result<Page, Error> {
        Ok(Page::of_drill(self.drill.0, context.seed, context.language))
    }
}
