//! The words and numbers for how hard a puzzle is.

use crate::{Grid, Size, Technique};
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// A value on the scale of Sudoku Explainer 1.2.1, such as 7.2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(pub(crate) u8);

/// The text is not a number from 0 to 25.5 with at most one decimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a rating is a number with at most one decimal, such as 7.2")]
pub struct RatingError;

impl Rating {
    /// Below every puzzle that has an empty cell.
    pub const MIN: Self = Self(0);
    /// Above every puzzle.
    pub const MAX: Self = Self(u8::MAX);

    /// Ten times the value.
    pub fn tenths(self) -> u8 {
        self.0
    }

    /// The level of a 9×9 or larger puzzle with this rating.
    pub fn level(self) -> Level {
        Level::ALL
            .into_iter()
            .find(|level| level.ratings().contains(&self))
            .unwrap_or(Level::Easy)
    }
}

impl FromStr for Rating {
    type Err = RatingError;

    fn from_str(text: &str) -> Result<Self, RatingError> {
        let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
        let decimals = decimals.trim_end_matches('0');
        if whole.is_empty() || decimals.len() > 1 {
            return Err(RatingError);
        }
        let tenths = format!("{whole}{decimals:0<1}").parse();
        tenths.map(Self).map_err(|_| RatingError)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

/// Difficulty in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Level {
    /// Up to 1.5: hidden singles.
    Easy,
    /// Up to 2.8: naked singles and intersections.
    Medium,
    /// Up to 4.4: subsets, fish and wings.
    Hard,
    /// Up to 7.5: uniqueness patterns and simple chains.
    Expert,
    /// Branching chains.
    Extreme,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Self; 5] = [
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Expert,
        Self::Extreme,
    ];

    /// The name in flags and JSON.
    pub fn id(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "extreme"][self as usize]
    }

    /// The ratings of 9×9 and larger puzzles of this level.
    pub fn ratings(self) -> RangeInclusive<Rating> {
        let (low, high) = [(0, 15), (16, 28), (29, 44), (45, 75), (76, u8::MAX)][self as usize];
        Rating(low)..=Rating(high)
    }

    /// Returns the fewest clues that a 4×4 or 6×6 puzzle of this level has, or `None` for a larger
    /// grid. Singles solve nearly all small puzzles, so their ratings alone would not tell them
    /// apart.
    pub(crate) fn fewest_clues(self, size: Size) -> Option<usize> {
        match size {
            Size::Four => Some([8, 6, 5, 0, 0][self as usize]),
            Size::Six => Some([18, 14, 11, 9, 0][self as usize]),
            _ => None,
        }
    }

    pub(crate) fn by_clues(puzzle: &Grid) -> Self {
        let suits = |level: &Self| level.fewest_clues(puzzle.size()) <= Some(puzzle.clue_count());
        Self::ALL.into_iter().find(suits).unwrap_or(Self::Extreme)
    }
}

macro_rules! methods {
    ($($name:ident $id:literal $values:literal)*) => {
        /// A kind of step on the rating scale. They compare in the order in which they are tried.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Method {
            $(#[doc = $values] $name),*
        }

        impl Method {
            /// Every method, in the scale's order.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// The name in JSON. It is a [`Technique`]'s id where the two agree.
            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$name => $id),*
                }
            }
        }
    };
}

methods! {
    FullHouse "full-house" "1.0"
    HiddenSingle "hidden-single" "1.2 in a box, 1.5 in a line"
    DirectPointing "direct-pointing" "1.7: pointing that at once shows a hidden single"
    DirectClaiming "direct-claiming" "1.9"
    DirectHiddenPair "direct-hidden-pair" "2.0"
    NakedSingle "naked-single" "2.3"
    DirectHiddenTriple "direct-hidden-triple" "2.5"
    Pointing "pointing" "2.6"
    Claiming "claiming" "2.8"
    NakedPair "naked-pair" "3.0"
    XWing "x-wing" "3.2"
    HiddenPair "hidden-pair" "3.4"
    NakedTriple "naked-triple" "3.6"
    Swordfish "swordfish" "3.8"
    HiddenTriple "hidden-triple" "4.0"
    XyWing "xy-wing" "4.2"
    XyzWing "xyz-wing" "4.4"
    UniqueRectangle "unique-rectangle" "From 4.5"
    UniqueLoop "unique-loop" "From 4.6: a unique rectangle with six cells or more"
    NakedQuad "naked-quad" "5.0"
    Jellyfish "jellyfish" "5.2"
    HiddenQuad "hidden-quad" "5.4"
    Bug "bug" "5.6 to 6.2"
    AlignedPairExclusion "aligned-pair-exclusion" "6.2"
    Cycle "cycle" "From 6.5: a chain that returns to its start"
    XChain "x-chain" "From 6.6"
    Aic "aic" "From 7.0"
    AlignedTripleExclusion "aligned-triple-exclusion" "7.5"
    Nishio "nishio" "From 7.5: a contradiction in one digit"
    MultipleChain "multiple-forcing-chain" "From 8.0: a chain from each choice of a cell or a unit"
    DynamicChain "dynamic-forcing-chain" "From 8.5: chains that build on their own eliminations"
    DynamicPatternChain "dynamic-forcing-chain-plus" "From 9.0: those with intersections, pairs and X-Wings"
    NestedChain "nested-forcing-chain" "From 9.5: chains within chains"
}

impl Method {
    /// The technique under which this kind of step is taught.
    pub fn technique(self) -> Technique {
        match self {
            Self::FullHouse => Technique::FullHouse,
            Self::HiddenSingle => Technique::HiddenSingle,
            Self::NakedSingle => Technique::NakedSingle,
            Self::DirectPointing | Self::Pointing => Technique::Pointing,
            Self::DirectClaiming | Self::Claiming => Technique::Claiming,
            Self::DirectHiddenPair | Self::HiddenPair => Technique::HiddenPair,
            Self::DirectHiddenTriple | Self::HiddenTriple => Technique::HiddenTriple,
            Self::NakedPair => Technique::NakedPair,
            Self::NakedTriple => Technique::NakedTriple,
            Self::NakedQuad => Technique::NakedQuad,
            Self::HiddenQuad => Technique::HiddenQuad,
            Self::XWing => Technique::XWing,
            Self::Swordfish => Technique::Swordfish,
            Self::Jellyfish => Technique::Jellyfish,
            Self::XyWing => Technique::XyWing,
            Self::XyzWing => Technique::XyzWing,
            Self::UniqueRectangle | Self::UniqueLoop => Technique::UniqueRectangle,
            Self::Bug => Technique::Bug,
            Self::AlignedPairExclusion | Self::AlignedTripleExclusion => Technique::AlsXz,
            Self::XChain => Technique::XChain,
            Self::Cycle | Self::Aic => Technique::Aic,
            Self::Nishio | Self::MultipleChain | Self::DynamicChain => Technique::ForcingChain,
            Self::DynamicPatternChain | Self::NestedChain => Technique::NestedChain,
        }
    }
}

/// How hard one puzzle is. It gives only what is known: an unfinished rating has no level, since
/// the hard steps may be yet to come.
///
/// The scale of ratings is for the classic rules. A variant has none, and gets its level from the
/// techniques that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difficulty {
    pub(crate) rating: Option<Rating>,
    pub(crate) precision: Precision,
    /// The level and the hardest kind of step as far as the rating got.
    pub(crate) least_level: Level,
    pub(crate) hardest_so_far: Option<Hardest>,
}

/// The hardest kind of step that a puzzle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hardest {
    /// Under the classic rules, a method of the rating scale.
    Method(Method),
    /// In a variant, the last technique in teaching order.
    Technique(Technique),
}

impl Hardest {
    /// The name in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Method(method) => method.id(),
            Self::Technique(technique) => technique.id(),
        }
    }
}

/// How far a rating got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    /// The puzzle was rated to the end.
    Exact,
    /// The rating stopped at a step that needs chains nested twice over, which are not searched.
    Beyond,
    /// The rating stopped early, because the budget ran out or only the level was asked for.
    AtLeast,
}

impl Difficulty {
    /// The value of its hardest step, or a lower bound of that; `None` for a variant.
    pub fn rating(self) -> Option<Rating> {
        self.rating
    }

    /// How far the rating got.
    pub fn precision(self) -> Precision {
        self.precision
    }

    /// Whether the rating is more than a lower bound.
    pub fn is_exact(self) -> bool {
        self.precision == Precision::Exact
    }

    /// The level that the rating gives. A 4×4 or 6×6 puzzle gets a higher one if it has few clues.
    /// An unfinished rating gives `None`, unless it has already reached the highest level.
    pub fn level(self) -> Option<Level> {
        let is_settled = self.is_exact() || self.least_level == Level::Extreme;
        is_settled.then_some(self.least_level)
    }

    /// The kind of the hardest step, or `None` for a full grid. An unfinished rating gives `None`
    /// too, unless it has already reached the hardest kind of all.
    pub fn hardest(self) -> Option<Hardest> {
        self.hardest_so_far
            .filter(|&kind| self.is_exact() || kind == Hardest::Method(Method::NestedChain))
    }
}
