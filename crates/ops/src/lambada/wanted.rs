use super::limits::{limit_proof, limit_size};
use crate::spelling::{Spelled, given};
use crate::{context::Context, error::Error};
use clap::Args;
use hamle_coach::lambada::{Generated, generate};
use hamle_lambada::{Puzzle, Size, Target, Wish};
use schemars::JsonSchema;
use serde::Deserialize;

/// What a new board must be like.
#[derive(Args, Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[non_exhaustive]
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
    ) -> Result<Generated, Error> {
        let wish = self.wish(context)?.unwrap_or(Wish::Solvable);
        if matches!(wish, Wish::Minimum(_)) {
            limit_proof(size, context)?;
        }
        let target = given(&self.target).unwrap_or(Target::Off);
        generate(
            size,
            target,
            wish,
            seed,
            context.allowance,
            context.language,
        )
        .map_err(|refusal| Error::of_board(refusal, context.language))
    }

    /// One board, which is 5×5 by default.
    pub fn make_to_play(&self, context: &Context<'_>) -> Result<Puzzle, Error> {
        Ok(self
            .make(self.size_or_square(5), context.seed, context)?
            .puzzle)
    }
}
