use super::layout::{Layout, finish};
use super::printed::Printed;
use crate::report::{Answer, Report};
use crate::spelling::Spelled;
use crate::sudoku::{Wanted, read_to_print};
use crate::{context::Context, error::Error, operation::Operation};
use clap::Args;
use hamle_coach::say;
use hamle_sheet::{Order, SudokuOrder};
use hamle_sudoku::Size;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

/// Of a longer file the rest stays unread.
const MOST_READ: usize = 100 * Order::MOST_PUZZLES;

/// Print Sudoku by level or technique, or from files. By default each sheet rises from easy to hard.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "size": 6, "pupils": 2, "format": "preview" }))]
#[non_exhaustive]
pub struct Sudoku {
    /// What new puzzles must be like.
    #[command(flatten)]
    #[serde(flatten)]
    pub wanted: Wanted,
    /// Heads each sheet with the technique's lesson.
    #[arg(long)]
    #[serde(default)]
    pub lesson: bool,
    /// Asks only for the technique's step, in positions where it is due at once.
    #[arg(long)]
    #[serde(default)]
    pub practice: bool,
    /// The pages, and any puzzles for them.
    #[command(flatten)]
    #[serde(flatten)]
    pub layout: Layout,
}

impl Operation for Sudoku {
    type Report = Printed;
    const IS_LONG: bool = true;
    const FILES: &[&str] = Layout::MEDIA_TYPES;

    fn run(&self, context: &Context<'_>) -> Result<Printed, Error> {
        let has_technique = self.wanted.technique.is_some();
        if !has_technique && self.practice {
            return Err(context.needs("practice", "technique"));
        }
        if !has_technique && self.lesson && self.layout.count == Some(Spelled(0)) {
            return Err(context.needs("lesson", "technique"));
        }
        let order = self.layout.order(self.lesson, context)?;
        if !self.layout.puzzles.is_empty() {
            let for_new_puzzles = [
                ("size", self.wanted.size.is_some()),
                ("level", self.wanted.level.is_some()),
                ("rating", self.wanted.rating.is_some()),
                ("symmetry", self.wanted.symmetry.is_some()),
                ("shuffled", self.wanted.shuffled),
                ("clues", self.wanted.clues.is_some()),
                ("variant", !self.wanted.variant.is_empty()),
            ];
            context.refuse_beside("puzzles", &for_new_puzzles)?;
        }
        let Report {
            body: puzzles,
            mut warnings,
        } = self.layout.read_puzzles(context, |file| {
            read_to_print(file, MOST_READ, order.voice, context)
        })?;
        if self.lesson && !has_technique {
            let text = say!(
                context.words(),
                "no-lesson",
                other = context.name("technique")
            );
            warnings.push(context.warning(text));
        }
        let mut wanted = SudokuOrder::default();
        wanted.wish = self.wanted.first_wish(order.voice, context)?;
        wanted.starts = puzzles;
        wanted.kinds = self
            .wanted
            .variant
            .iter()
            .map(|kind| kind.0.clone())
            .collect();
        wanted.lesson = self.lesson;
        wanted.practice = self.practice;
        wanted.sizes = self.wanted.sizes();
        if self.wanted.levels().len() > 1 {
            wanted.levels = self.wanted.levels();
        }
        if order.layout == hamle_sheet::Layout::Contest && self.wanted == Wanted::default() {
            wanted.sizes = vec![Size::Six, Size::Nine];
        }
        finish(
            order.sudoku(&wanted, context.allowance),
            order,
            warnings,
            context,
        )
    }

    fn answer(&self, context: &Context<'_>) -> Result<Answer, Error> {
        self.layout.answer(self.run(context)?, context)
    }
}
