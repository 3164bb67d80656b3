use super::{wanted::Wanted, wording::Wording};
use crate::spelling::{Spelled, given};
use crate::{context::Context, error::Error, operation::Operation};
use clap::Args;
use hamle_coach::sudoku::{GeneratedReport, generate};
use hamle_formats::sudoku::{Format, Writer};
use hamle_sudoku::{Generated, Size};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::json;
use std::num::NonZeroU64;

const MOST_PUZZLES: u64 = 1000;
const MOST_LARGE_PUZZLES: u64 = 50;

/// Make puzzles with one solution.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "level": "medium", "technique": "pointing" }))]
#[non_exhaustive]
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

/// New puzzles. One serialises as it is, and several as a list.
#[derive(Clone, Debug, JsonSchema)]
#[schemars(with = "OneOrList<'static>", inline)]
pub struct Puzzles(pub Vec<Generated>);

#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
#[schemars(inline)]
enum OneOrList<'a> {
    One(GeneratedReport<'a>),
    List(Vec<GeneratedReport<'a>>),
}

impl Serialize for Puzzles {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let record = match &self.0[..] {
            [only] => OneOrList::One(GeneratedReport(only)),
            all => OneOrList::List(all.iter().map(GeneratedReport).collect()),
        };
        record.serialize(serializer)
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
        generate(
            &wish,
            self.count(),
            context.seed,
            context.allowance,
            voice,
            deliver,
        )
        .map_err(|unmet| Error::of_puzzles(unmet, context.language))
    }

    /// Whether plain text has nothing but a grid's digits on each line.
    pub fn writes_bare_lines(&self) -> bool {
        !self.practice && self.wanted.variant.iter().all(|rules| rules.0.is_empty())
    }

    /// Appends a puzzle as plain text has it, without the end of the line.
    pub fn write_line(&self, made: &Generated, out: &mut Vec<u8>) {
        match self
            .practice
            .then(|| GeneratedReport(made).position())
            .flatten()
        {
            Some(position) => out.extend(position.bytes()),
            None if made.rules.is_classic() => made.puzzle.write_line(out),
            None => out.extend(
                Writer::new(Format::Line)
                    .next(&made.start())
                    .unwrap_or_default()
                    .trim_end()
                    .bytes(),
            ),
        }
    }
}

impl Operation for Generate {
    type Report = Puzzles;

    fn run(&self, context: &Context<'_>) -> Result<Puzzles, Error> {
        let mut puzzles = Vec::new();
        self.run_into(context, |batch| {
            puzzles.extend(batch);
            true
        })?;
        Ok(Puzzles(puzzles))
    }
}
