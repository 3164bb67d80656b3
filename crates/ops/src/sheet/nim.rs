use super::layout::{Layout, print};
use super::printed::{Preview, Printed};
use crate::answer::Answer;
use crate::context::Context;
use crate::error::Error;
use crate::nim::{LessonId, RuleFields, limit_position, limit_reach, read_positions};
use crate::operation::Operation;
use crate::spelling::{Spelled, Spelling, given, list};
use clap::Args;
use hamle_coach::say;
use hamle_formats::nim::InputFormat;
use hamle_nim::Mode;
use hamle_sheet::{NimOrder, Order, Set, System};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

/// Print positions that ask who wins and how, or a tournament. A file has the heaps of one position on each line.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "takes": [1, 3, 4], "format": "preview" }))]
pub struct Nim {
    /// The kind of game; by default a mix.
    #[arg(long, value_name = "MODE")]
    pub mode: Option<Spelled<Mode>>,
    #[command(flatten)]
    #[serde(flatten)]
    rules: RuleFields,
    /// Opens each sheet with the lessons that its puzzles need.
    #[arg(long)]
    #[serde(default)]
    pub lesson: bool,
    /// Opens it with these lessons.
    #[arg(long, value_name = "LESSON", value_delimiter = ',')]
    #[serde(default, deserialize_with = "list")]
    topic: Vec<Spelled<LessonId>>,
    /// Who plays whom in a tournament; by default groups, whose winners play a knock-out.
    #[arg(long, value_name = "groups|knock-out")]
    system: Option<Spelled<System>>,
    /// The format of the files; by default it follows from their content.
    #[arg(long, value_name = "FORMAT")]
    from: Option<Spelled<InputFormat>>,
    /// The pages, and any positions for them.
    #[command(flatten)]
    #[serde(flatten)]
    pub layout: Layout,
}

impl Nim {
    /// Makes all the pages.
    pub fn print(&self, context: &Context<'_>) -> Result<Printed, Error> {
        let has_lesson = self.lesson || !self.topic.is_empty();
        let mut order = self.layout.order(has_lesson, context)?;
        if self.system.is_some() && order.body.layout != hamle_sheet::Layout::Tournament {
            let text = say!(
                context.words(),
                "only-tournament",
                field = context.name("system"),
                layout = context.name("layout")
            );
            return Err(context.bad_field("system", text));
        }
        let positions = self.layout.read_puzzles(&mut order, context, |file, _| {
            let read = read_positions(file, given(&self.from), &self.rules, context)?;
            read.try_map(|positions| {
                positions
                    .into_iter()
                    .map(|read| Ok(read?.content))
                    .collect()
            })
        })?;
        let wanted = NimOrder {
            mode: given(&self.mode),
            rules: self.rules.chosen(context)?,
            ending: self.rules.ending(),
            kinds: &[],
            system: given(&self.system).unwrap_or_default(),
            positions,
            lesson: has_lesson,
            topics: self.topic.iter().map(|topic| topic.0.0).collect(),
        };
        let rules = wanted
            .rules
            .clone()
            .unwrap_or_default()
            .with_ending(wanted.ending);
        limit_reach(&rules, context)?;
        for heaps in &wanted.positions {
            limit_position(heaps, &rules, context)?;
        }
        limit_saved_positions(&order.body, context)?;
        print(order, context, |order, engines| order.nim(&wanted, engines))
    }

    /// The heaps in an argument such as `3-5-7` or `3 5 7`; `None` if it holds anything else.
    pub fn heaps_in(line: &str) -> Option<Vec<u64>> {
        let parts = line.split(|symbol: char| symbol.is_whitespace() || "-,;".contains(symbol));
        parts
            .filter(|part| !part.is_empty())
            .map(u64::parse)
            .collect()
    }
}

/// A saved set comes from the client, so its positions are held to the same limits as any others.
pub(super) fn limit_saved_positions(order: &Order, context: &Context<'_>) -> Result<(), Error> {
    if let Some(Set::Nim(positions)) = &order.set {
        for position in positions {
            limit_reach(position.rules(), context)?;
            limit_position(position.heaps(), position.rules(), context)?;
        }
    }
    Ok(())
}

impl Operation for Nim {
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
