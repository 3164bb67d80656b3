use super::wording::Wording;
use crate::context::Context;
use crate::error::Error;
use crate::operation::Operation;
use crate::report::Report;
use crate::spelling::{Spelled, given, optional_list};
use clap::Args;
use hamle_coach::sudoku::{Lesson, Topic, lesson};
use hamle_sudoku::{Selector, Size};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

pub(super) const MOST_TECHNIQUES: u64 = 64;

/// Teach the techniques, each with a worked example.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "techniques": ["pointing", "x-wing"] }))]
pub struct Techniques {
    /// Only these, by id or name; by default all, in teaching order. `rules` and each variant have a lesson too.
    #[arg(value_name = "ID", value_delimiter = ',')]
    #[serde(default, deserialize_with = "optional_list")]
    pub techniques: Option<Vec<Spelled<Topic>>>,
    /// The side of the examples' grids, where a technique has an example of that size.
    #[arg(id = "side", long = "size", value_name = "N")]
    pub size: Option<Spelled<Size>>,
    /// Has only ids and names in plain text. The JSON is the same.
    #[arg(long)]
    #[serde(default)]
    pub list: bool,
    /// How the examples are worded.
    #[command(flatten)]
    #[serde(flatten)]
    pub wording: Wording,
}

impl Report for Lesson {}

impl Operation for Techniques {
    type Report = Vec<Lesson>;

    fn run(&self, context: &Context<'_>) -> Result<Vec<Lesson>, Error> {
        let wanted: Vec<Topic> = match &self.techniques {
            Some(named) => {
                context.limit("techniques", named.len(), MOST_TECHNIQUES)?;
                named.iter().map(|technique| technique.0).collect()
            }
            None => Selector::all().map(Topic::Technique).collect(),
        };
        let voice = self.wording.voice(context);
        Ok(wanted
            .into_iter()
            .filter_map(|topic| lesson(topic, given(&self.size), voice))
            .collect())
    }
}
