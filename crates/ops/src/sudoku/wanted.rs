use crate::context::Context;
use crate::error::Error;
use crate::spelling::{Spelled, given, list};
use clap::Args;
use hamle_coach::say;
use hamle_coach::sudoku::{Voice, generate, model_for};
use hamle_sudoku::{
    Generated, Grid, Level, Position, Rating, Selector, Size, Symmetry, Variant, Wish,
};
use schemars::JsonSchema;
use serde::Deserialize;
use std::ops::RangeInclusive;

/// What new puzzles must be like.
#[derive(Args, Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Wanted {
    /// The side of the grid; by default 9.
    #[arg(id = "side", long = "size", value_name = "N")]
    pub size: Option<Spelled<Size>>,
    /// How hard they are.
    #[arg(long, value_name = "LEVEL")]
    pub level: Option<Spelled<Level>>,
    /// A rating of the Sudoku Explainer or a range, such as `4.2`, `3..4.4` or `8..`.
    #[arg(long, value_name = "A..B")]
    pub rating: Option<Spelled<RangeInclusive<Rating>>>,
    /// They need this technique and nothing harder.
    #[arg(long, value_name = "ID")]
    pub technique: Option<Spelled<Selector>>,
    /// `jigsaw`, `diagonal`, `odd-even`, `consecutive`, `killer` or `classic`; `+` joins rules.
    /// Sheets take a list, and mix its kinds.
    #[arg(long, value_name = "KIND", value_delimiter = ',')]
    #[serde(default, deserialize_with = "list")]
    pub variant: Vec<Spelled<Vec<Variant>>>,
    /// How their clues are placed.
    #[arg(long, value_name = "KIND", num_args = 0..=1, default_missing_value = "true")]
    pub symmetry: Option<Spelled<Symmetry>>,
    /// They are one puzzle with its digits, rows and columns shuffled, which is quick even if such
    /// puzzles are rare.
    #[arg(long)]
    #[serde(default)]
    pub shuffled: bool,
}

impl Wanted {
    pub(crate) fn wish(&self, voice: Voice, context: &Context<'_>) -> Result<Wish, Error> {
        if self.variant.len() > 1 {
            let text = say!(
                context.words(),
                "one-variant",
                field = context.name("variant")
            );
            return Err(context.bad_field("variant", text));
        }
        self.first_wish(voice, context)
    }

    /// For the first kind, if several are listed.
    pub(crate) fn first_wish(&self, voice: Voice, context: &Context<'_>) -> Result<Wish, Error> {
        let mut wish = Wish::default();
        wish.variants = self
            .variant
            .first()
            .map(|kind| kind.0.clone())
            .unwrap_or_default();
        wish.size = given(&self.size).unwrap_or(wish.size);
        wish.level = given(&self.level);
        wish.ratings = given(&self.rating);
        wish.technique = given(&self.technique);
        wish.symmetry = given(&self.symmetry).unwrap_or_default();
        if self.shuffled {
            context.refuse_beside("shuffled", &[("symmetry", wish.symmetry != Symmetry::None)])?;
            if wish.level.is_none() && wish.ratings.is_none() && wish.technique.is_none() {
                return Err(context.needs("shuffled", "technique"));
            }
            let model = model_for(&wish, context.seed, context.allowance, voice);
            wish.model = Some(model.map_err(|unmet| Error::of_puzzles(unmet, context.language))?);
        }
        Ok(wish)
    }

    /// One puzzle, which is easy if nothing says how hard it is.
    pub fn make_to_play(&self, voice: Voice, context: &Context<'_>) -> Result<Position, Error> {
        let mut wish = self.wish(voice, context)?;
        if wish.ratings.is_none() && wish.technique.is_none() {
            wish.level.get_or_insert(Level::Easy);
        }
        let mut puzzle = Position::new(Grid::empty(wish.size));
        let keep = |made: Vec<Generated>| {
            made.into_iter().for_each(|made| puzzle = made.start());
            true
        };
        generate(&wish, 1, context.seed, context.allowance, voice, keep)
            .map_err(|unmet| Error::of_puzzles(unmet, context.language))?;
        Ok(puzzle)
    }
}
