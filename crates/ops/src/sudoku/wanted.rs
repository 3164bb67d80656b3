use super::generation::{make_one, model_for};
use crate::context::Context;
use crate::error::Error;
use crate::spelling::{Mix, Spelled, given, list};
use clap::Args;
use hamle_coach::say;
use hamle_coach::sudoku::Voice;
use hamle_sudoku::{Level, Position, Rating, Selector, Size, Symmetry, Variant, Wish};
use schemars::JsonSchema;
use serde::Deserialize;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// What new puzzles must be like.
#[derive(Args, Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
pub struct Wanted {
    /// The side of the grid; by default 9. Sheets take a list, and mix its sizes.
    #[arg(id = "side", long = "size", value_name = "N")]
    pub size: Option<Spelled<Mix<Size>>>,
    /// How hard they are. Sheets take a list.
    #[arg(long, value_name = "LEVEL")]
    pub level: Option<Spelled<Mix<Level>>>,
    /// A rating of the Sudoku Explainer or a range, such as `4.2`, `3..4.4` or `8..`.
    #[arg(long, value_name = "A..B")]
    pub rating: Option<Spelled<RangeInclusive<Rating>>>,
    /// They need this technique and nothing harder. Sheets take a list, for revision.
    #[arg(long, value_name = "ID")]
    pub technique: Option<Spelled<Mix<Selector>>>,
    /// `jigsaw`, `diagonal`, `odd-even`, `consecutive`, `killer` or `classic`; `+` joins rules.
    /// Sheets take a list, and mix its kinds.
    #[arg(long, value_name = "KIND", value_delimiter = ',')]
    #[serde(default, deserialize_with = "list")]
    pub variant: Vec<Spelled<Vec<Variant>>>,
    /// The number of givens or a range, such as `28` or `24..30`.
    #[arg(long, value_name = "A..B")]
    pub clues: Option<Spelled<RangeInclusive<usize>>>,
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
    pub(crate) fn sizes(&self) -> Vec<Size> {
        given(&self.size).map_or_else(Vec::new, |mix| mix.0)
    }

    pub(crate) fn levels(&self) -> Vec<Level> {
        given(&self.level).map_or_else(Vec::new, |mix| mix.0)
    }

    /// In the order in which they are taught, each once.
    pub(crate) fn techniques(&self) -> Vec<Selector> {
        let listed: BTreeSet<Selector> = given(&self.technique)
            .into_iter()
            .flat_map(|mix| mix.0)
            .collect();
        listed.into_iter().collect()
    }

    /// The first field that lists several values.
    fn mixed_field(&self) -> Option<&'static str> {
        let lengths = [
            ("variant", self.variant.len()),
            ("size", self.sizes().len()),
            ("level", self.levels().len()),
            ("technique", self.techniques().len()),
        ];
        lengths
            .into_iter()
            .find(|&(_, length)| length > 1)
            .map(|(field, _)| field)
    }

    pub(crate) fn wish(&self, voice: Voice, context: &Context<'_>) -> Result<Wish, Error> {
        if let Some(field) = self.mixed_field() {
            let id = if field == "variant" {
                "one-variant"
            } else {
                "one-value"
            };
            return Err(context.bad_field(
                field,
                say!(context.words(), id, field = context.name(field)),
            ));
        }
        self.first_wish(voice, context)
    }

    /// The wish for the first size, level, technique and variant, if several are listed.
    pub(crate) fn first_wish(&self, voice: Voice, context: &Context<'_>) -> Result<Wish, Error> {
        let mut wish = Wish {
            size: self.sizes().first().copied().unwrap_or(Size::Nine),
            level: self.levels().first().copied(),
            ratings: given(&self.rating),
            technique: self.techniques().first().copied(),
            symmetry: given(&self.symmetry).unwrap_or_default(),
            model: None,
            variants: self
                .variant
                .first()
                .map(|kind| kind.0.clone())
                .unwrap_or_default(),
            clues: given(&self.clues),
        };
        if self.shuffled {
            context.refuse_beside("shuffled", &[("symmetry", wish.symmetry != Symmetry::None)])?;
            if let Some(field) = self.mixed_field() {
                return Err(context.conflict(field, "shuffled"));
            }
            if wish.level.is_none() && wish.ratings.is_none() && wish.technique.is_none() {
                return Err(context.needs("shuffled", "technique"));
            }
            wish.model = Some(model_for(&wish, voice, context)?);
        }
        Ok(wish)
    }

    /// One puzzle, which is easy if nothing says how hard it is.
    pub fn make_to_play(&self, voice: Voice, context: &Context<'_>) -> Result<Position, Error> {
        let mut wish = self.wish(voice, context)?;
        if wish.ratings.is_none() && wish.technique.is_none() {
            wish.level.get_or_insert(Level::Easy);
        }
        Ok(Position::new(make_one(&wish, voice, context)?.puzzle))
    }
}
