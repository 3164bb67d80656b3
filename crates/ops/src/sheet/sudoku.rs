use super::layout::{Layout, MOST_PUZZLES, print};
use super::printed::{Preview, Printed};
use crate::answer::Answer;
use crate::context::Context;
use crate::error::Error;
use crate::operation::Operation;
use crate::sudoku::{Reading, Wanted, read_to_print};
use clap::Args;
use hamle_sheet::{Order, SudokuOrder, SudokuPuzzles};
use hamle_sudoku::{Level, Position, Size, Variant, Wish};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

/// Print Sudoku by level or technique, or from files. By default each sheet rises from easy to hard.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "size": 6, "pupils": 2, "format": "preview" }))]
pub struct Sudoku {
    /// What new puzzles must be like.
    #[command(flatten)]
    #[serde(flatten)]
    pub wanted: Wanted,
    /// Heads each sheet with the technique's lesson, or without one with the rules.
    #[arg(long)]
    #[serde(default)]
    pub lesson: bool,
    /// Asks only for the technique's step, in positions where it is due at once.
    #[arg(long)]
    #[serde(default)]
    pub practice: bool,
    #[command(flatten)]
    #[serde(flatten)]
    reading: Reading,
    /// The pages, and any puzzles for them.
    #[command(flatten)]
    #[serde(flatten)]
    pub layout: Layout,
}

impl Sudoku {
    /// Makes all the pages.
    pub fn print(&self, context: &Context<'_>) -> Result<Printed, Error> {
        if self.wanted.technique.is_none() && self.practice {
            return Err(context.needs("practice", "technique"));
        }
        let mut order = self.layout.order(self.lesson, context)?;
        let techniques = self.wanted.techniques();
        order.body.is_fair |= techniques.len() > 1;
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
        let voice = order.body.voice;
        let puzzles = self
            .layout
            .read_puzzles(&mut order, context, |file, quota| {
                let is_last = |puzzle: &Position| {
                    quota.add(puzzle);
                    quota.is_met()
                };
                read_to_print(file, &self.reading, is_last, voice, context)
            })?;
        let puzzles = if puzzles.is_empty() {
            SudokuPuzzles::New(self.kinds(&order.body, context)?)
        } else {
            SudokuPuzzles::Given(puzzles)
        };
        let wanted = SudokuOrder {
            puzzles,
            techniques,
            lesson: self.lesson,
            practice: self.practice,
        };
        print(order, context, |order, engines| {
            order.sudoku(&wanted, engines)
        })
    }

    /// Each size with each set of rules and each technique, and for each of those a wish for every level.
    fn kinds(&self, order: &Order, context: &Context<'_>) -> Result<Vec<Vec<Wish>>, Error> {
        let first = self.wanted.first_wish(order.voice, context)?;
        let mut sizes = self.wanted.sizes();
        if order.layout == hamle_sheet::Layout::Contest && self.wanted == Wanted::default() {
            sizes = vec![Size::Six, Size::Nine];
        } else if sizes.is_empty() {
            sizes.push(first.size);
        }
        let mut rules: Vec<Vec<Variant>> = self
            .wanted
            .variant
            .iter()
            .map(|rules| rules.0.clone())
            .collect();
        if rules.is_empty() {
            rules.push(Vec::new());
        }
        let mut techniques: Vec<_> = self.wanted.techniques().into_iter().map(Some).collect();
        if techniques.is_empty() {
            techniques.push(None);
        }
        let count = sizes
            .len()
            .saturating_mul(rules.len())
            .saturating_mul(techniques.len());
        context.limit("kinds", count, MOST_PUZZLES)?;
        let mut kinds = Vec::new();
        for &size in &sizes {
            for variants in &rules {
                kinds.extend(techniques.iter().map(|&technique| {
                    self.at_each_level(Wish {
                        size,
                        technique,
                        variants: variants.clone(),
                        ..first.clone()
                    })
                }));
            }
        }
        Ok(kinds)
    }

    fn at_each_level(&self, wish: Wish) -> Vec<Wish> {
        let levels = match self.wanted.levels() {
            listed if !listed.is_empty() => listed,
            _ if wish.ratings.is_some() || wish.technique.is_some() => return vec![wish],
            // So small a variant is never harder.
            _ if wish.size == Size::Four && !wish.variants.is_empty() => vec![Level::Easy],
            _ => vec![Level::Easy, Level::Medium, Level::Hard],
        };
        let at_level = |level| Wish {
            level: Some(level),
            ..wish.clone()
        };
        levels.into_iter().map(at_level).collect()
    }
}

impl Operation for Sudoku {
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
