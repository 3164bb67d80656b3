use super::layout::{Layout, MOST_IN_A_BOOK, MOST_PUZZLES, print};
use super::printed::{Preview, Printed};
use super::quota::Quota;
use crate::answer::Answer;
use crate::context::Context;
use crate::error::Error;
use crate::lambada::{LessonId, Wanted, read_boards};
use crate::operation::Operation;
use crate::report::WithWarnings;
use crate::source::Field;
use crate::spelling::{Spelled, given, list};
use clap::Args;
use hamle_formats::lambada::{InputFormat, Options};
use hamle_lambada::Puzzle;
use hamle_sheet::{LambadaOrder, Order};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;
use std::ops::ControlFlow;

const MOST_LAMPS: u64 = 60_000;

/// Print boards to solve in a given number of presses. By default they are 5×5, and need 3 to 6.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "size": "4x4", "format": "preview" }))]
pub struct Lambada {
    /// What new boards must be like.
    #[command(flatten)]
    #[serde(flatten)]
    pub wanted: Wanted,
    /// Opens each sheet with the lessons that its puzzles need.
    #[arg(long)]
    #[serde(default)]
    pub lesson: bool,
    /// Opens it with these lessons.
    #[arg(long, value_name = "LESSON", value_delimiter = ',')]
    #[serde(default, deserialize_with = "list")]
    topic: Vec<Spelled<LessonId>>,
    /// The format of the files; by default it follows from their content.
    #[arg(long, value_name = "FORMAT")]
    from: Option<Spelled<InputFormat>>,
    /// The pages, and any boards for them.
    #[command(flatten)]
    #[serde(flatten)]
    pub layout: Layout,
}

fn read_enough(
    file: Field<'_>,
    options: Options,
    quota: &mut Quota,
    context: &Context<'_>,
) -> Result<WithWarnings<Vec<Puzzle>>, Error> {
    let mut all = WithWarnings::new(Vec::new());
    let mut result = Ok(());
    let _ = read_boards(file, options, context, |read| {
        result = read.and_then(|read| {
            let board = read.move_warnings_to(&mut all.warnings).content;
            quota.add(&board);
            all.body.push(board);
            context.limit("puzzles", all.body.len(), MOST_PUZZLES)
        });
        if result.is_ok() && !quota.is_met() {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    // Every picture without a target has the same warning.
    all.warnings
        .dedup_by(|next, last| next.text() == last.text());
    result.map(|()| all)
}

impl Lambada {
    /// Makes all the pages.
    pub fn print(&self, context: &Context<'_>) -> Result<Printed, Error> {
        let has_lesson = self.lesson || !self.topic.is_empty();
        let mut order = self.layout.order(has_lesson, context)?;
        if !self.layout.puzzles.is_empty() {
            let for_new_boards = [
                ("size", self.wanted.size.is_some()),
                ("presses", self.wanted.presses.is_some()),
                ("unsolvable", self.wanted.unsolvable),
            ];
            context.refuse_beside("puzzles", &for_new_boards)?;
        }
        let mut series = self.wanted.series(5, context)?;
        series.sizes.sort_by_key(|size| size.cell_count());
        order.body.is_fair |= series.is_mixed();
        let options = Options {
            from: given(&self.from),
            target: match self.layout.puzzles[..] {
                [] => None,
                _ => self.wanted.one_target(context)?,
            },
            size: None,
        };
        let puzzles = self
            .layout
            .read_puzzles(&mut order, context, |file, quota| {
                read_enough(file, options, quota, context)
            })?;
        let wanted = LambadaOrder {
            series,
            unsolvable: self.wanted.unsolvable,
            drills: &[],
            puzzles,
            lesson: has_lesson,
            topics: self.topic.iter().map(|topic| topic.0.0).collect(),
        };
        context.limit("lamps", lamps(&order.body, &wanted), MOST_LAMPS)?;
        print(order, context, |order, engines| {
            order.lambada(&wanted, engines)
        })
    }
}

/// About how many lamps the sheets will have.
fn lamps(order: &Order, wanted: &LambadaOrder) -> usize {
    if !wanted.puzzles.is_empty() {
        return wanted
            .puzzles
            .iter()
            .map(|puzzle| puzzle.size().cell_count())
            .sum();
    }
    let usual = if order.layout == hamle_sheet::Layout::Book {
        MOST_IN_A_BOOK as usize
    } else {
        1
    };
    let sizes = &wanted.series.sizes;
    let each = order
        .count
        .or(order.per_page.max(Some(usual.max(sizes.len()))))
        .unwrap_or(1);
    let boards = order.pupils.unwrap_or(1).saturating_mul(each);
    let lamps = sizes.iter().map(|size| size.cell_count()).sum::<usize>() / sizes.len().max(1);
    lamps.saturating_mul(boards)
}

impl Operation for Lambada {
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
