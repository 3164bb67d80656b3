use super::limits::{limit_proof, limit_size};
use crate::context::Context;
use crate::error::{Code, Error, Record};
use crate::report::Outcome;
use crate::spelling::{Spelled, given};
use clap::Args;
use hamle_coach::lambada::describe_refusal;
use hamle_lambada::{GenerateError, Puzzle, Size, Target, Wish};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What a new board must be like.
#[derive(Args, Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
pub struct Wanted {
    /// The width and the height, such as `9x8`.
    #[arg(long, value_name = "WxH")]
    pub size: Option<Spelled<Size>>,
    /// The state that every lamp must reach; by default off.
    #[arg(long, value_name = "on|off")]
    pub target: Option<Spelled<Target>>,
    /// The shortest solution has exactly this many presses.
    #[arg(long, value_name = "K")]
    pub presses: Option<Spelled<u64>>,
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
    /// `None` if any solvable board will do.
    pub(crate) fn wish(&self, context: &Context<'_>) -> Result<Option<Wish>, Error> {
        if let Some(size) = given(&self.size) {
            limit_size(size, context)?;
        }
        match (given(&self.presses), self.unsolvable) {
            (Some(_), true) => Err(context.conflict("presses", "unsolvable")),
            (Some(presses), false) => Ok(Some(Wish::Minimum(
                presses.try_into().unwrap_or(usize::MAX),
            ))),
            (None, true) => Ok(Some(Wish::Unsolvable)),
            (None, false) => Ok(None),
        }
    }

    pub(crate) fn size_or_square(&self, side: usize) -> Size {
        given(&self.size)
            .unwrap_or_else(|| Size::new(side, side).expect("the usual sides are small"))
    }

    pub(super) fn make(
        &self,
        size: Size,
        seed: u64,
        context: &Context<'_>,
    ) -> Result<NewBoard, Error> {
        let wish = self.wish(context)?.unwrap_or(Wish::Solvable);
        if matches!(wish, Wish::Minimum(_)) {
            limit_proof(size, context)?;
        }
        let target = given(&self.target).unwrap_or(Target::Off);
        let puzzle = make_board(size, target, wish, seed, context)?;
        Ok(NewBoard { puzzle, seed })
    }

    /// One board, which is 5×5 by default.
    pub fn make_to_play(&self, context: &Context<'_>) -> Result<Puzzle, Error> {
        Ok(self
            .make(self.size_or_square(5), context.seed, context)?
            .puzzle)
    }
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
