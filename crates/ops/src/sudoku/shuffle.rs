use super::input::{Input, classic_givens};
use crate::context::Context;
use crate::error::Error;
use crate::operation::Operation;
use crate::report::{Report, WithWarnings};
use crate::spelling::{Spelled, given};
use clap::Args;
use hamle_coach::say;
use hamle_formats::sudoku::{PuzzleRecord, Symbols};
use hamle_sudoku::Grid;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::json;
use std::cell::Cell;
use std::io::{self, Write};
use std::num::NonZeroUsize;

const MOST_ON_A_SERVER: u64 = 1000;
/// A door that does not stream has all copies of one puzzle in memory at once.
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
#[schemars(rename = "Shuffled")]
pub struct Shuffled<Lines = Vec<String>> {
    /// The copies, each on one line.
    pub puzzles: Lines,
}

/// The copies of one puzzle, which are made as they are written.
#[derive(Debug)]
pub struct Copies<'a> {
    givens: &'a Grid,
    symbols: Symbols,
    place: u64,
    wanted: usize,
    made: Cell<usize>,
    context: Context<'a>,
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

    /// For the puzzle that has this place in its list, from 0.
    pub fn copies_of<'a>(
        &self,
        record: &'a PuzzleRecord,
        place: u64,
        context: &Context<'a>,
    ) -> Result<Copies<'a>, Error> {
        Ok(Copies {
            givens: classic_givens(record, context)?,
            symbols: record.symbols(),
            place,
            wanted: self.copies(context)?,
            made: Cell::new(0),
            context: *context,
        })
    }
}

impl Copies<'_> {
    /// The copies, until the time runs out.
    fn grids(&self) -> impl Iterator<Item = Grid> {
        self.made.set(0);
        let grids = self.givens.shuffles(self.context.seed, self.place);
        let grids = self.context.allowance.until_over(grids.take(self.wanted));
        grids.inspect(|_| self.made.update(|made| made + 1))
    }

    fn lines(&self) -> impl Iterator<Item = String> {
        self.grids().map(|grid| self.symbols.line(&grid))
    }

    /// Writes each copy with its line ending.
    pub fn write_lines(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut line = Vec::new();
        self.grids().try_for_each(|grid| {
            line.clear();
            self.symbols.write_line(&grid, &mut line);
            line.push(b'\n');
            out.write_all(&line)
        })
    }

    /// Fails if fewer copies were written than were asked for.
    pub fn refuse_if_cut(&self) -> Result<(), Error> {
        if self.made.get() < self.wanted {
            return Err(self.context.stopped());
        }
        Ok(())
    }
}

impl Serialize for Copies<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.lines())
    }
}

impl Report for Shuffled {}

impl Operation for Shuffle {
    type Report = WithWarnings<Shuffled>;

    fn run(&self, context: &Context<'_>) -> Result<Self::Report, Error> {
        self.input.read(context)?.try_map(|record| {
            let copies = self.copies_of(&record, 0, context)?;
            let puzzles = copies.lines().collect();
            copies.refuse_if_cut()?;
            Ok(Shuffled { puzzles })
        })
    }
}
