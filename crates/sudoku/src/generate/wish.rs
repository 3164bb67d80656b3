use super::Symmetry;
use crate::logic::rating::is_on_scale;
use crate::{Grid, Level, Rating, Selector, Size, Technique, Variant};
use std::ops::RangeInclusive;

/// What generated puzzles must be like. The default asks for minimal 9×9 puzzles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wish {
    /// The size of the grid.
    pub size: Size,
    /// Their level. With no level, ratings or technique, grids up to 9×9 are minimal, and larger
    /// ones are medium, since nobody could solve those if they were minimal.
    pub level: Option<Level>,
    /// The range of their ratings.
    pub ratings: Option<RangeInclusive<Rating>>,
    /// The technique that they need. It and those before it in teaching order solve them, and those
    /// before it alone do not.
    pub technique: Option<Selector>,
    /// How their clues are placed.
    pub symmetry: Symmetry,
    /// A puzzle that meets the wish. The new ones are then this with its digits, rows and columns
    /// shuffled, which is quick however rare such puzzles are.
    pub model: Option<Grid>,
    /// Their rules, all together; a variant's technique adds its own. They have a level, by default
    /// medium, and no rating.
    pub variants: Vec<Variant>,
    /// The range of their number of clues.
    pub clues: Option<RangeInclusive<usize>>,
}

/// Why no puzzle can meet a [`Wish`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Impossible {
    /// No step of the scale has a value in the range.
    #[error("no puzzle has a rating in that range")]
    OffScale,
    /// The level, the ratings and the technique contradict one another.
    #[error("the level, the ratings and the technique do not go together")]
    Contradictory,
    /// Missing digits solve every 4×4 puzzle, as hidden singles do, and none has under 4 clues.
    #[error("no 4×4 puzzle is that hard")]
    TooHardForFour,
    /// Under these rules the generator's 4×4 puzzles go only up to this level.
    #[error("with these rules the generator makes only easier 4×4 puzzles")]
    TooHardForFourVariant(Level),
    /// Wherever the pattern fits so small a grid, an easier one removes the same candidates.
    #[error("an easier technique always stands in for this one in a grid of that size")]
    NeverNeeded,
    /// Ratings, a model and the techniques that need uniqueness are for classic Sudoku.
    #[error("that is only for classic Sudoku")]
    ClassicOnly,
    /// The range of clues lies outside [`Wish::possible_clues`].
    #[error("no such puzzle has that many clues")]
    Clues,
}

impl Default for Wish {
    fn default() -> Self {
        Self {
            size: Size::Nine,
            level: None,
            ratings: None,
            technique: None,
            symmetry: Symmetry::None,
            model: None,
            variants: Vec::new(),
            clues: None,
        }
    }
}

impl Wish {
    pub(super) fn is_graded(&self) -> bool {
        self.level.is_some() || self.ratings.is_some() || self.technique.is_some()
    }

    /// The ratings that both the level and the range allow.
    pub(super) fn allowed_ratings(&self) -> RangeInclusive<Rating> {
        let all = Rating::MIN..=Rating::MAX;
        let asked = self.ratings.as_ref().unwrap_or(&all);
        let level = self.level.map_or(all.clone(), Level::ratings);
        // In a small grid few clues are enough for a high level.
        let lowest = if self.size < Size::Nine {
            Rating::MIN
        } else {
            *level.start()
        };
        lowest.max(*asked.start())..=*level.end().min(asked.end())
    }

    pub(super) fn allowed_clues(&self) -> RangeInclusive<usize> {
        self.clues.clone().unwrap_or(0..=usize::MAX)
    }

    /// The numbers of clues with which a puzzle of this size and level can have one solution and an
    /// empty cell.
    pub fn possible_clues(&self) -> RangeInclusive<usize> {
        let mut fewest = 0;
        let technique_variant = self
            .technique
            .and_then(|wanted| wanted.technique().variant());
        if self.variants.is_empty() && technique_variant.is_none() {
            // Up to 9×9 these minima are proved by exhaustive search. In a larger grid all digits
            // but one must appear, or two absent digits could change places.
            let for_one_solution = match self.size {
                Size::Four => 4,
                Size::Six => 8,
                Size::Nine => 17,
                larger => larger.side() - 1,
            };
            let for_level = self.level.and_then(|level| level.fewest_clues(self.size));
            fewest = for_one_solution.max(for_level.unwrap_or(0));
        }
        fewest..=self.size.cell_count() - 1
    }

    fn check_clues(&self) -> Result<(), Impossible> {
        let (possible, asked) = (self.possible_clues(), self.allowed_clues());
        if possible.start().max(asked.start()) > possible.end().min(asked.end()) {
            return Err(Impossible::Clues);
        }
        Ok(())
    }

    fn check_variant(&self) -> Result<(), Impossible> {
        let technique = self.technique.map(Selector::technique);
        let diagonal = crate::Rules::classic(self.size).with_diagonals();
        let is_unsound = technique.is_some_and(|wanted| {
            !wanted.applies_under(&diagonal) && wanted.variant().is_none()
                || wanted == Technique::Search
        });
        if self.ratings.is_some() || self.model.is_some() || is_unsound {
            return Err(Impossible::ClassicOnly);
        }
        let of_technique = technique.map(Technique::level);
        if self
            .level
            .zip(of_technique)
            .is_some_and(|(one, other)| one != other)
        {
            return Err(Impossible::Contradictory);
        }
        let highest = self.highest_level_of_variant();
        if self.level.or(of_technique) > Some(highest) {
            return Err(Impossible::TooHardForFourVariant(highest));
        }
        Ok(())
    }

    /// The levels below extreme come from rating every minimal 4×4 that the generator can draw under
    /// those rules, as `tests/small_variants.rs` does. The other mixtures are too many to try, or have
    /// rare puzzles that are harder.
    fn highest_level_of_variant(&self) -> Level {
        use Variant::*;
        let has = |variant| self.variants.contains(&variant);
        let has_only = |some: &[Variant]| self.variants.iter().all(|one| some.contains(one));
        if self.size != Size::Four {
            Level::Extreme
        } else if has_only(&[Diagonal, OddEven, Consecutive])
            || has_only(&[Jigsaw, Diagonal, Consecutive]) && has(Diagonal) && has(Consecutive)
        {
            Level::Easy
        } else if has_only(&[Jigsaw, Diagonal]) || has_only(&[Killer]) {
            Level::Medium
        } else {
            Level::Extreme
        }
    }

    pub(super) fn check(&self) -> Result<(), Impossible> {
        use Technique::*;
        self.check_clues()?;
        if self
            .technique
            .is_some_and(|wanted| !wanted.technique().is_deduction())
        {
            return Err(Impossible::Contradictory);
        }
        if !self.variants.is_empty() {
            return self.check_variant();
        }
        let on_scale = |range: &RangeInclusive<Rating>| {
            (range.start().0..=range.end().0)
                .map(Rating)
                .find(|&rating| is_on_scale(rating))
        };
        if let Some(asked) = &self.ratings
            && on_scale(asked).is_none()
        {
            return Err(Impossible::OffScale);
        }
        let ratings = self.allowed_ratings();
        let lowest = on_scale(&ratings).ok_or(Impossible::Contradictory)?;
        let technique = self.technique.map(Selector::technique);
        // A puzzle that needs the technique has a rating between these bounds, in tenths. Every
        // step rated below the lower one is among the easier techniques, and the steps up to the
        // upper one can stand in for the technique and all easier ones.
        let (least, most) = match technique {
            None => (0, u8::MAX),
            Some(FullHouse) => (10, 10),
            Some(MissingDigits | HiddenSingle) => (12, 23),
            Some(NakedSingle) => (17, 23),
            Some(Pointing | Claiming) => (17, 28),
            Some(NakedPair | HiddenPair) => (20, 34),
            Some(NakedTriple | HiddenTriple) => (25, 40),
            Some(XWing) => (32, 40),
            Some(_) => (38, u8::MAX),
        };
        let is_beyond_four =
            lowest.0 > 15 || technique >= Some(HiddenSingle) || self.level == Some(Level::Extreme);
        let is_never_needed_in_six = matches!(
            technique,
            Some(HiddenTriple | NakedQuad | HiddenQuad | Jellyfish)
        );
        if self.size == Size::Four && is_beyond_four {
            return Err(Impossible::TooHardForFour);
        }
        if self.size == Size::Six && is_never_needed_in_six {
            return Err(Impossible::NeverNeeded);
        }
        if lowest.0 > most || ratings.end().0 < least {
            return Err(Impossible::Contradictory);
        }
        Ok(())
    }
}
