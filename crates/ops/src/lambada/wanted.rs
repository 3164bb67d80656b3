use super::limits::{limit_proof, limit_size};
use super::spellings::Presses;
use crate::context::Context;
use crate::error::{Code, Error, Record};
use crate::report::Outcome;
use crate::spelling::{Mix, Spelled, given};
use clap::Args;
use hamle_coach::lambada::{Series, describe_refusal};
use hamle_coach::say;
use hamle_lambada::{GenerateError, Puzzle, Size, Target, Wish};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What new boards must be like.
#[derive(Args, Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
pub struct Wanted {
    /// The width and the height, such as `9x8`. With a list, each size has an equal share of the boards.
    #[arg(long, value_name = "WxH")]
    pub size: Option<Spelled<Mix<Size>>>,
    /// The state that every lamp must reach; by default off. Those of a list take turns.
    #[arg(long, value_name = "on|off")]
    pub target: Option<Spelled<Mix<Target>>>,
    /// The shortest solution has exactly this many presses. With a range such as `2..6` they rise from
    /// board to board.
    #[arg(long, value_name = "K|A..B")]
    pub presses: Option<Spelled<Presses>>,
    /// The board has no solution.
    #[arg(long)]
    #[serde(default)]
    pub unsolvable: bool,
}

/// A board that was generated.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "GeneratedBoard")]
pub struct NewBoard {
    /// The board.
    #[serde(flatten)]
    pub puzzle: Puzzle,
    /// The seed that makes it again.
    pub seed: u64,
}

impl Wanted {
    /// The boards as a series, which has squares of this side unless sizes are given.
    pub(crate) fn series(&self, side: usize, context: &Context<'_>) -> Result<Series, Error> {
        context.refuse_beside(
            "unsolvable",
            &[("presses", self.unsolvable && self.presses.is_some())],
        )?;
        let usual = || vec![Size::new(side, side).expect("the usual sides are small")];
        let series = Series {
            sizes: given(&self.size).map_or_else(usual, |mix| mix.0),
            targets: self.targets(),
            presses: given(&self.presses).map(|presses| presses.0),
        };
        series
            .sizes
            .iter()
            .try_for_each(|&size| limit_size(size, context))?;
        Ok(series)
    }

    pub(super) fn targets(&self) -> Vec<Target> {
        given(&self.target).map_or_else(Vec::new, |mix| mix.0)
    }

    /// The target of boards that are read from a file. A list is refused.
    pub fn one_target(&self, context: &Context<'_>) -> Result<Option<Target>, Error> {
        match self.targets()[..] {
            [_, _, ..] => Err(list_refused("target", context)),
            ref targets => Ok(targets.first().copied()),
        }
    }

    /// The board at a place, counted from 0, in a series of `count`.
    pub(super) fn make(
        &self,
        series: &Series,
        [place, count]: [usize; 2],
        seed: u64,
        context: &Context<'_>,
    ) -> Result<NewBoard, Error> {
        let size = series
            .size_at(place, count)
            .ok_or_else(|| context.missing("size"))?;
        let wish = match series.presses_at(place, count) {
            Some(presses) => limit_proof(size, context).map(|()| Wish::Minimum(presses))?,
            None if self.unsolvable => Wish::Unsolvable,
            None => Wish::Solvable,
        };
        let puzzle = make_board(size, series.target_at(place), wish, seed, context)?;
        Ok(NewBoard { puzzle, seed })
    }

    /// One board, which is 5×5 by default.
    pub fn make_to_play(&self, context: &Context<'_>) -> Result<Puzzle, Error> {
        let series = self.series(5, context)?;
        self.one_target(context)?;
        if series.is_mixed() {
            return Err(list_refused(
                if series.sizes.len() > 1 {
                    "size"
                } else {
                    "presses"
                },
                context,
            ));
        }
        Ok(self.make(&series, [0, 1], context.seed, context)?.puzzle)
    }
}

fn list_refused(field: &str, context: &Context<'_>) -> Error {
    context.bad_field(
        field,
        say!(
            context.words(),
            "list-for-new-boards",
            field = context.name(field)
        ),
    )
}

pub(crate) fn make_board(
    size: Size,
    target: Target,
    wish: Wish,
    seed: u64,
    context: &Context<'_>,
) -> Result<Puzzle, Error> {
    let made = context
        .allowance
        .lambada_search()
        .generate(size, target, wish, seed);
    made.map_err(|reason| {
        let (status, outcome) = match reason {
            GenerateError::AlwaysSolvable | GenerateError::TooManyPresses(_) => {
                ("impossible", Outcome::No)
            }
            GenerateError::NotFound(_) => ("not-found", Outcome::Unproven),
        };
        let text = describe_refusal(&reason, size, context.language);
        let record = Record::Board {
            status,
            error: text.clone(),
        };
        context
            .refusal(Code::Impossible, outcome, text)
            .with_record(record)
    })
}
