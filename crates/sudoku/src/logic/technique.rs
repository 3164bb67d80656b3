macro_rules! techniques {
    ($($name:ident $id:literal $summary:literal)*) => {
        /// A kind of deduction. They compare in teaching order, the easiest first.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $summary] $name),*
        }

        impl Technique {
            /// Every technique, in teaching order.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// The name in flags and JSON.
            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$name => $id),*
                }
            }
        }
    };
}

techniques! {
    FullHouse "full-house" "A unit has one empty cell."
    MissingDigits "missing-digits" "A line lacks two or three digits, and crossing units leave one of them for a cell."
    HiddenSingle "hidden-single" "A digit has one place in a unit."
    NakedSingle "naked-single" "A cell has one candidate."
    Pointing "pointing" "In a box a digit fits only along one line."
    Claiming "claiming" "In a line a digit fits only inside one box."
    NakedPair "naked-pair" "Two cells of a unit hold only two digits."
    HiddenPair "hidden-pair" "Two digits fit only two cells of a unit."
    NakedTriple "naked-triple" "Three cells of a unit hold only three digits."
    HiddenTriple "hidden-triple" "Three digits fit only three cells of a unit."
    XWing "x-wing" "In two lines a digit fits only two crossing lines."
    Skyscraper "skyscraper" "Two parallel lines have two places each for a digit, and one end level."
    TwoStringKite "two-string-kite" "A row and a column have two places each for a digit, and one end in a shared box."
    XyWing "xy-wing" "A cell with two candidates forces a third digit into one of two others."
    Swordfish "swordfish" "An X-Wing of three lines."
    XyzWing "xyz-wing" "An XY-Wing whose pivot holds the third digit too."
    WWing "w-wing" "Two cells with the same two candidates cannot both take one of them."
    UniqueRectangle "unique-rectangle" "Four cells must not end with two digits that could swap."
    Bug "bug" "One candidate keeps the grid from having two of everything."
    EmptyRectangle "empty-rectangle" "In a box a digit fits only one row and one column."
    FinnedXWing "finned-x-wing" "An X-Wing with extra places inside one box."
    SimpleColors "simple-colors" "A digit's two-place units split its places into two sides."
    HiddenRectangle "hidden-rectangle" "A unique rectangle found through a digit's two-place lines."
    NakedQuad "naked-quad" "Four cells of a unit hold only four digits."
    HiddenQuad "hidden-quad" "Four digits fit only four cells of a unit."
    Jellyfish "jellyfish" "An X-Wing of four lines."
    FinnedSwordfish "finned-swordfish" "A swordfish with extra places inside one box."
    FinnedJellyfish "finned-jellyfish" "A jellyfish with extra places inside one box."
    XChain "x-chain" "A chain in one digit."
    XyChain "xy-chain" "A chain through cells with two candidates."
    SueDeCoq "sue-de-coq" "Cells of a line and a box share as many digits as they are."
    Aic "aic" "A chain of alternating strong and weak links of any kind."
    AlsXz "als-xz" "Two sets of cells, each one digit short of locked, compete for a digit."
    ForcingChain "forcing-chain" "Supposing a candidate leads, single by single, to a dead end."
    Search "search" "No technique applies, and the digit is taken from a search."
}

impl Technique {
    /// Whether it places a digit by looking at one cell or one unit.
    pub fn is_single(self) -> bool {
        self <= Self::NakedSingle
    }

    /// Whether it holds only in puzzles with one solution.
    pub fn needs_uniqueness(self) -> bool {
        matches!(
            self,
            Self::UniqueRectangle | Self::HiddenRectangle | Self::Bug
        )
    }

    /// Whether instances differ so much in length that the shortest is always the best to show.
    pub(super) fn is_chain(self) -> bool {
        self >= Self::XChain
    }
}

/// A technique, or the hidden pair in boxes or in lines alone, which learners meet as two methods.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Selector {
    technique: Technique,
    pub(super) scope: Scope,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Scope {
    Anywhere,
    Boxes,
    Lines,
}

impl Selector {
    /// Every selector, in teaching order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Technique::ALL.iter().flat_map(|&technique| {
            let scopes = [Scope::Anywhere, Scope::Boxes, Scope::Lines].into_iter();
            scopes
                .take(if technique == Technique::HiddenPair {
                    3
                } else {
                    1
                })
                .map(move |scope| Self { technique, scope })
        })
    }

    /// The technique of the steps that it selects.
    pub fn technique(self) -> Technique {
        self.technique
    }

    /// The technique's id, `hidden-pair-box` or `hidden-pair-line`.
    pub fn id(self) -> &'static str {
        match self.scope {
            Scope::Anywhere => self.technique.id(),
            Scope::Boxes => "hidden-pair-box",
            Scope::Lines => "hidden-pair-line",
        }
    }
}

impl From<Technique> for Selector {
    fn from(technique: Technique) -> Self {
        Self {
            technique,
            scope: Scope::Anywhere,
        }
    }
}
