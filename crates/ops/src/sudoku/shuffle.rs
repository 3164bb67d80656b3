use super::input::{Input, classic_givens};
use crate::context::Context;
use crate::error::Error;
use crate::operation::Operation;
use crate::report::{Report, WithWarnings};
use crate::spelling::{Spelled, given};
use clap::Args;
use hamle_coach::say;
use hamle_formats::sudoku::PuzzleRecord;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::num::NonZeroUsize;

const MOST_ON_A_SERVER: u64 = 1000;
/// All copies of one puzzle are in memory at once.
const MOST_COPIES: usize = 1_000_000;

/// Give random equivalents of a puzzle: its digits renamed, its lines reordered, perhaps transposed.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "puzzle": ".2.....43.....4.", "copies": 2 }))]
pub struct Shuffle {
    /// How many; by default 1.
    #[arg(long, value_name = "N")]
    pub copies: Option<Spelled<NonZeroUsize>>,
    /// The puzzle.
    #[command(flatten)]
    #[serde(flatten)]
    pub input: Input,
}

/// The answer to `sudoku shuffle`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Shuffled {
    /// The copies, each on one line.
    pub puzzles: Vec<String>,
}

impl Shuffle {
    /// The number of copies asked for, unless they are too many.
    pub fn copies(&self, context: &Context<'_>) -> Result<usize, Error> {
        let copies = given(&self.copies).map_or(1, NonZeroUsize::get);
        context.limit("copies", copies, MOST_ON_A_SERVER)?;
        if copies > MOST_COPIES {
            let field = context.name("copies");
            let text = say!(
                context.words(),
                "at-most",
                field = field,
                most = MOST_COPIES
            );
            return Err(context.bad_field("copies", text));
        }
        Ok(copies)
    }

    /// Answers for the puzzle that has this place in its list, from 0.
    pub fn run_on(
        &self,
        record: &PuzzleRecord,
        place: u64,
        context: &Context<'_>,
    ) -> Result<Shuffled, Error> {
        let copies = classic_givens(record, context)?.shuffles(context.seed, place);
        let wanted = self.copies(context)?;
        let copies = context.allowance.until_over(copies.take(wanted));
        let puzzles: Vec<String> = copies.map(|copy| record.symbols().line(&copy)).collect();
        if puzzles.len() < wanted {
            return Err(context.stopped());
        }
        Ok(Shuffled { puzzles })
    }
}

impl Report for Shuffled {}

impl Operation for Shuffle {
    type Report = WithWarnings<Shuffled>;

    fn run(&self, context: &Context<'_>) -> Result<Self::Report, Error> {
        self.input
            .read(context)?
            .try_map(|record| self.run_on(&record, 0, context))
    }
}
