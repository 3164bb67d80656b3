use super::generation;
use super::grade::Grade;
use super::wanted::Wanted;
use super::wording::Wording;
use crate::context::Context;
use crate::error::Error;
use crate::operation::Operation;
use crate::report::Report;
use crate::spelling::{Spelled, given};
use clap::Args;
use hamle_formats::sudoku::{Format, RuleFields, Writer};
use hamle_sudoku::{Generated, Position, Size};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::num::NonZeroU64;

const MOST_PUZZLES: u64 = 1000;
const MOST_LARGE_PUZZLES: u64 = 50;

/// Make puzzles with one solution.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "level": "medium", "technique": "pointing" }))]
pub struct Generate {
    /// How many different ones; by default 1. More come as a list.
    #[arg(long, value_name = "N")]
    pub count: Option<Spelled<NonZeroU64>>,
    /// What they must be like.
    #[command(flatten)]
    #[serde(flatten)]
    pub wanted: Wanted,
    /// Plain text has the position in which the technique is due. The JSON always has it.
    #[arg(long)]
    #[serde(default)]
    pub practice: bool,
    #[command(flatten)]
    #[serde(flatten)]
    wording: Wording,
}

/// One new puzzle, or a list if more were asked for.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(untagged)]
#[schemars(inline)]
pub enum Puzzles {
    /// The only one.
    One(Box<NewPuzzle>),
    /// All of them.
    List(Vec<NewPuzzle>),
}

/// One puzzle of `sudoku generate`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "Generated")]
pub struct NewPuzzle {
    /// Always `generated`.
    status: &'static str,
    puzzle: String,
    #[serde(flatten)]
    rules: RuleFields,
    solution: String,
    clues: usize,
    /// Only if the puzzles had to be rated.
    #[serde(flatten)]
    grade: Option<Grade>,
    /// The position in which the wished technique is due.
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<String>,
}

impl Report for Puzzles {}

impl Operation for Generate {
    type Report = Puzzles;

    fn run(&self, context: &Context<'_>) -> Result<Puzzles, Error> {
        let mut puzzles = Vec::new();
        self.run_into(context, |batch| {
            puzzles.extend(batch.iter().map(NewPuzzle::from));
            true
        })?;
        Ok(match <[NewPuzzle; 1]>::try_from(puzzles) {
            Ok([only]) => Puzzles::One(only.into()),
            Err(all) => Puzzles::List(all),
        })
    }
}

impl Generate {
    /// The number of puzzles asked for.
    pub fn count(&self) -> u64 {
        given(&self.count).map_or(1, NonZeroU64::get)
    }

    /// `deliver` gets the puzzles in order, a few at a time, and returns false to stop.
    pub fn run_into(
        &self,
        context: &Context<'_>,
        deliver: impl FnMut(Vec<Generated>) -> bool + Send,
    ) -> Result<(), Error> {
        if self.practice && self.wanted.technique.is_none() {
            return Err(context.needs("practice", "technique"));
        }
        let voice = self.wording.voice(context);
        let wish = self.wanted.wish(voice, context)?;
        let most = if wish.size > Size::Nine {
            MOST_LARGE_PUZZLES
        } else {
            MOST_PUZZLES
        };
        context.limit("count", self.count(), most)?;
        generation::make(&wish, self.count(), context.seed, voice, context, deliver)
    }

    /// Whether plain text has nothing but a grid's digits on each line.
    pub fn writes_bare_lines(&self) -> bool {
        !self.practice && self.wanted.variant.iter().all(|rules| rules.0.is_empty())
    }

    /// Appends a puzzle as plain text has it, without the end of the line.
    pub fn write_line(&self, made: &Generated, out: &mut Vec<u8>) {
        match &made.due {
            Some(due) if self.practice => out.extend(position_line(due).bytes()),
            _ if made.puzzle.is_classic() => made.puzzle.givens().write_line(out),
            _ => {
                let line = Writer::new(Format::Line).next(&Position::new(made.puzzle.clone()));
                out.extend(line.unwrap_or_default().trim_end().bytes());
            }
        }
    }
}

impl From<&Generated> for NewPuzzle {
    fn from(made: &Generated) -> Self {
        let givens = made.puzzle.givens();
        Self {
            status: "generated",
            puzzle: givens.to_string(),
            rules: made.puzzle.rules().into(),
            solution: made.solution.to_string(),
            clues: givens.clue_count(),
            grade: made.difficulty.map(Grade::from),
            position: made.due.as_ref().map(position_line),
        }
    }
}

/// A position as a line that every command reads. Only in 9×9 and in variants does it keep entries
/// apart from givens, and pencil marks.
fn position_line(position: &Position) -> String {
    let format = if position.rules().is_classic() {
        Format::Hodoku
    } else {
        Format::Record
    };
    match Writer::new(format).next(position) {
        Some(line) => line.trim_end().to_owned(),
        None => position.filled().to_string(),
    }
}
