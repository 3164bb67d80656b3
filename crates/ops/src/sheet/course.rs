use super::layout::{Layout, print};
use super::nim::limit_saved_positions;
use super::printed::{Preview, Printed};
use crate::answer::Answer;
use crate::context::Context;
use crate::error::Error;
use crate::operation::Operation;
use crate::spelling::{Spelled, given};
use clap::Args;
use hamle_coach::course::Unit;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

/// Print a unit of the course: its lessons and exercises, and a key with its goal and hard steps.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "unit": 1, "format": "preview" }), rename = "CourseSheets")]
pub struct Course {
    /// The unit, by its number, its id or its title.
    #[arg(long, value_name = "N")]
    pub unit: Option<Spelled<&'static Unit>>,
    /// The pages.
    #[command(flatten)]
    #[serde(flatten)]
    pub layout: Layout,
}

impl Course {
    /// Makes all the pages.
    pub fn print(&self, context: &Context<'_>) -> Result<Printed, Error> {
        let unit = given(&self.unit).ok_or_else(|| context.missing("unit"))?;
        context.refuse_beside("unit", &[("puzzles", !self.layout.puzzles.is_empty())])?;
        if given(&self.layout.layout) == Some(hamle_sheet::Layout::Tournament) {
            return Err(context.conflict("layout", "unit"));
        }
        let order = self.layout.order(true, context)?;
        limit_saved_positions(&order.body, context)?;
        print(order, context, |order, engines| order.course(unit, engines))
    }
}

impl Operation for Course {
    type Report = Preview;
    const IS_LONG: bool = true;
    const FILES: &[&str] = Layout::MEDIA_TYPES;

    fn run(&self, context: &Context<'_>) -> Result<Preview, Error> {
        Ok(self.print(context)?.preview())
    }

    fn answer(&self, context: &Context<'_>) -> Result<Answer, Error> {
        self.layout.answer(self.print(context)?, context)
    }
}
