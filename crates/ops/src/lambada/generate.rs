use super::format::Format;
use super::wanted::{NewBoard, Wanted};
use crate::answer::Answer;
use crate::context::Context;
use crate::error::{Code, Error};
use crate::in_memory::in_memory;
use crate::operation::Operation;
use crate::report::{Outcome, Report, WithWarnings};
use crate::spelling::{Spelled, given};
use clap::Args;
use hamle_coach::say;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::num::NonZeroU64;

const MOST_BOARDS: u64 = 100;

/// Make random boards, by default one of 9×9.
#[derive(Args, Clone, Debug, Default, Deserialize, JsonSchema)]
#[schemars(example = json!({ "size": "5x5", "presses": 4 }))]
pub struct Generate {
    /// What they must be like.
    #[command(flatten)]
    #[serde(flatten)]
    pub wanted: Wanted,
    /// The number of different boards; by default enough for each size, target and number of presses.
    #[arg(long, value_name = "N")]
    pub count: Option<Spelled<NonZeroU64>>,
    /// Gives the boards as a file of this kind. An image holds only one.
    #[arg(long, value_name = "FORMAT")]
    pub format: Option<Spelled<Format>>,
}

/// New boards.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "GeneratedBoards")]
pub struct Boards {
    /// The first.
    #[serde(flatten)]
    pub first: NewBoard,
    /// All of them, if more than one was asked for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub boards: Vec<NewBoard>,
}

impl Report for Boards {}

impl Generate {
    /// How many boards are asked for.
    pub fn count(&self) -> u64 {
        let sizes = given(&self.wanted.size).map_or(1, |mix| mix.0.len());
        let kinds = sizes as u64 * self.wanted.targets().len().max(1) as u64;
        let presses =
            given(&self.wanted.presses).map_or(0, |presses| presses.0.end() - presses.0.start());
        given(&self.count).map_or(
            kinds.max((presses as u64).saturating_add(1)),
            NonZeroU64::get,
        )
    }

    /// Makes the boards one by one. An error says why there are no more.
    pub fn boards(&self, context: &Context<'_>) -> impl Iterator<Item = Result<NewBoard, Error>> {
        let series = self.wanted.series(9, context);
        let count = self.count();
        let mut seen = HashSet::new();
        let mut seeds = (0u64..).map(|number| seed_of_attempt(context.seed, number));
        (0..count).map(move |made| {
            let series = series.as_ref().map_err(Error::clone)?;
            let place = [made, count].map(|number| number.try_into().unwrap_or(usize::MAX));
            if let (Some(format), Some(size)) =
                (given(&self.format), series.size_at(place[0], place[1]))
            {
                format.check(size, context)?;
            }
            let mut shortfall = (Code::TooFew, "too-few-boards");
            // The last of n boards takes n tries on average.
            for seed in seeds.by_ref().take(200 + 20 * made as usize) {
                if made > 0 && context.allowance.is_over() {
                    shortfall = (Code::Stopped, "boards-stopped");
                    break;
                }
                let generated = self.wanted.make(series, place, seed, context)?;
                let hasher = BuildHasherDefault::<DefaultHasher>::default();
                if count == 1 || seen.insert(hasher.hash_one(&generated.puzzle)) {
                    return Ok(generated);
                }
            }
            let text = say!(context.words(), shortfall.1, made = made, count = count);
            Err(context.refusal(shortfall.0, Outcome::Unproven, text))
        })
    }
}

/// Neighbouring seeds must not share boards, and any JSON reader must be able to hold each.
fn seed_of_attempt(seed: u64, number: u64) -> u64 {
    seed ^ (number.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 11)
}

impl Operation for Generate {
    type Report = Boards;
    const FILES: &[&str] = Format::MEDIA_TYPES;

    fn run(&self, context: &Context<'_>) -> Result<Boards, Error> {
        context.limit("count", self.count(), MOST_BOARDS)?;
        let mut boards: Vec<NewBoard> = self.boards(context).collect::<Result<_, _>>()?;
        let first = if boards.len() == 1 {
            boards.remove(0)
        } else {
            boards[0].clone()
        };
        Ok(Boards { first, boards })
    }

    fn answer(&self, context: &Context<'_>) -> Result<Answer, Error> {
        let Some(Spelled(format)) = self.format else {
            return Answer::json(&self.run(context)?, context);
        };
        if self.count() > 1 && matches!(format, Format::Pbm | Format::Svg) {
            return Err(context.conflict("count", "format"));
        }
        let made = self.run(context)?;
        let files: Vec<Vec<u8>> = (std::iter::once(&made.first).chain(made.boards.iter().skip(1)))
            .map(|board| in_memory(context, |out| format.write_board(&board.puzzle, out)))
            .collect::<Result<_, _>>()?;
        Ok(Answer::file(
            format.media_type(),
            WithWarnings::new(files.join(&b'\n')),
        ))
    }
}
