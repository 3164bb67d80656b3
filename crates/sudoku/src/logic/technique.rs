use crate::{Level, Rules, Variant};

macro_rules! techniques {
    ($($name:ident $id:literal $summary:literal)*) => {
        /// A kind of deduction. They compare in teaching order, the easiest first.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Technique {
            $(#[doc = $summary] $name),*
        }

        impl Technique {
            /// Every technique in teaching order, with those of variants and writing candidates.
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

// The order of the rows is the teaching order, and so decides hints and the levels of variants.
techniques! {
    FullHouse "full-house" "A unit has one empty cell."
    MissingDigits "missing-digits" "A line lacks two or three digits, and crossing units leave one of them for a cell."
    HiddenSingle "hidden-single" "A digit has one place in a unit."
    NakedSingle "naked-single" "A cell has one candidate."
    CageLastCell "cage-last-cell" "A cage has one empty cell."
    BarEnd "bar-end" "A digit beside a bar leaves one choice across it."
    Parity "parity" "A marked cell holds no digit of the other kind."
    BarSupport "bar-support" "A candidate needs a neighbouring digit across a bar."
    NoBar "no-bar" "A candidate needs a digit that is not its neighbour where there is no bar."
    CageCombinations "cage-combinations" "Only some sets of digits make a cage's sum."
    InnieOutie "innie-outie" "Cages cover some units but for one cell, or with one to spare."
    Pointing "pointing" "In a box a digit fits only along one line."
    Claiming "claiming" "In a line a digit fits only inside one box."
    ParityCount "parity-count" "A unit has all its even or all its odd cells."
    BarRun "bar-run" "Cells that are joined by bars count up or down."
    CageClaim "cage-claim" "A cage needs a digit, and a cell sees all its places there."
    CommonSight "common-sight" "A cell sees all places of a digit in a unit."
    Candidates "candidates" "No deduction, but the places at which one digit is pencilled in."
    NakedPair "naked-pair" "Two cells of a unit hold only two digits."
    HiddenPair "hidden-pair" "Two digits fit only two cells of a unit."
    InnieGroup "innie-group" "Cages cover some units but for a few cells, whose sum is then known."
    Leftovers "leftovers" "What sticks out of some lines holds the same digits as what is left inside."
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
    AvoidableRectangle "avoidable-rectangle" "A unique rectangle of which some corners are entries."
    MultiColors "multi-colors" "Two colourings of a digit, of which one side sees another."
    XChain "x-chain" "A chain in one digit."
    XyChain "xy-chain" "A chain through cells with two candidates."
    SueDeCoq "sue-de-coq" "Cells of a line and a box share as many digits as they are."
    Aic "aic" "A chain of alternating strong and weak links of any kind."
    AlsXz "als-xz" "Two sets of cells, each one digit short of locked, compete for a digit."
    AlsXyWing "als-xy-wing" "An XY-Wing of almost locked sets."
    AlsChain "als-chain" "An XY-chain of almost locked sets."
    GroupedAic "grouped-aic" "An alternating chain through groups of cells and almost locked sets."
    DeathBlossom "death-blossom" "Each candidate of a cell locks a set, and all those sets share a digit."
    ForcingChain "forcing-chain" "Supposing a candidate leads, single by single, to a dead end."
    NestedChain "nested-chain" "A forcing chain that needs further trials on its way."
    Search "search" "No technique applies, and the digit is taken from a search."
}

impl Technique {
    /// Those whose steps place a digit or remove a candidate, in teaching order.
    pub fn deductions() -> impl Iterator<Item = Self> + Clone {
        Self::ALL
            .iter()
            .copied()
            .filter(|technique| technique.is_deduction())
    }

    /// The level of a variant that needs this technique and none after it.
    pub fn level(self) -> Level {
        if self <= Self::CageCombinations {
            Level::Easy
        } else if self <= Self::CommonSight {
            Level::Medium
        } else if self <= Self::XyzWing {
            Level::Hard
        } else if self <= Self::AlsXz {
            Level::Expert
        } else {
            Level::Extreme
        }
    }

    /// The variant that it is taught for; `None` for a technique of classic Sudoku.
    pub const fn variant(self) -> Option<Variant> {
        use Technique::*;
        Some(match self {
            Leftovers => Variant::Jigsaw,
            CommonSight => Variant::Diagonal,
            Parity | ParityCount => Variant::OddEven,
            BarEnd | BarSupport | NoBar | BarRun => Variant::Consecutive,
            CageLastCell | CageCombinations | CageClaim | InnieOutie | InnieGroup => {
                Variant::Killer
            }
            _ => return None,
        })
    }

    /// Whether it can occur under these rules, and is sound there. Every variant can stop two digits
    /// from swapping, so those that need uniqueness are for classic Sudoku alone. The other classic
    /// ones use nothing but units and cells that must differ, but the slowest of them are left out.
    pub(crate) fn applies_under(self, rules: &Rules) -> bool {
        if rules.is_classic() {
            return self.variant().is_none();
        }
        match self.variant() {
            Some(variant) => self == Self::CommonSight || rules.has(variant),
            None => !self.needs_uniqueness() && !self.is_too_slow_for_variants(),
        }
    }

    /// Whether its steps place a digit or remove a candidate.
    pub const fn is_deduction(self) -> bool {
        !matches!(self, Self::Candidates)
    }

    pub(super) fn removes_candidates(self) -> bool {
        use Technique::*;
        self.is_deduction()
            && !self.is_single()
            && !matches!(self, CageLastCell | BarEnd | InnieOutie | Search)
    }

    fn is_too_slow_for_variants(self) -> bool {
        use Technique::*;
        matches!(
            self,
            AlsXyWing | AlsChain | GroupedAic | DeathBlossom | NestedChain
        )
    }

    /// Whether it places a digit by looking at one cell or one unit.
    pub fn is_single(self) -> bool {
        self <= Self::NakedSingle
    }

    /// Whether a pupil can use it without writing down every candidate.
    pub fn is_seen_by_eye(self) -> bool {
        self <= Self::HiddenPair
    }

    /// Whether it holds only in puzzles with one solution.
    pub fn needs_uniqueness(self) -> bool {
        matches!(
            self,
            Self::UniqueRectangle | Self::HiddenRectangle | Self::AvoidableRectangle | Self::Bug
        )
    }

    /// Whether it comes among the chains, at the end of the teaching order. Their instances differ
    /// so much in length that the shortest is always the best to show.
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
            let scopes: &[Scope] = match technique {
                Technique::HiddenPair => &[Scope::Anywhere, Scope::Boxes, Scope::Lines],
                _ => &[Scope::Anywhere],
            };
            scopes.iter().map(move |&scope| Self { technique, scope })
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
