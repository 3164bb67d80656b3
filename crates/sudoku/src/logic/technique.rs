use crate::{Rules, Variant};
use std::cmp::Ordering;

macro_rules! techniques {
    ($($number:literal $name:ident $id:literal $summary:literal)*) => {
        /// A kind of deduction. They compare in teaching order, the easiest first.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $summary] $name = $number),*
        }

        impl Technique {
            /// All that has a lesson, in teaching order: also the techniques of variants, and writing candidates.
            pub const TAUGHT: &[Self] = &[$(Self::$name),*];

            /// The name in flags and JSON.
            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$name => $id),*
                }
            }
        }
    };
}

// A new one takes the next free number and its place in the teaching order.
techniques! {
    0 FullHouse "full-house" "A unit has one empty cell."
    1 MissingDigits "missing-digits" "A line lacks two or three digits, and crossing units leave one of them for a cell."
    2 HiddenSingle "hidden-single" "A digit has one place in a unit."
    3 NakedSingle "naked-single" "A cell has one candidate."
    35 CageLastCell "cage-last-cell" "A cage has one empty cell."
    36 BarEnd "bar-end" "A digit beside a bar leaves one choice across it."
    37 Parity "parity" "A marked cell holds no digit of the other kind."
    38 BarSupport "bar-support" "A candidate needs a neighbouring digit across a bar."
    39 NoBar "no-bar" "A candidate needs a digit that is not its neighbour where there is no bar."
    40 CageCombinations "cage-combinations" "Only some sets of digits make a cage's sum."
    41 InnieOutie "innie-outie" "Cages cover some units but for one cell, or with one to spare."
    4 Pointing "pointing" "In a box a digit fits only along one line."
    5 Claiming "claiming" "In a line a digit fits only inside one box."
    42 ParityCount "parity-count" "A unit has all its even or all its odd cells."
    43 BarRun "bar-run" "Cells that are joined by bars count up or down."
    44 CageClaim "cage-claim" "A cage needs a digit, and a cell sees all its places there."
    45 CommonSight "common-sight" "A cell sees all places of a digit in a unit."
    48 Candidates "candidates" "No deduction, but the places at which one digit is pencilled in."
    6 NakedPair "naked-pair" "Two cells of a unit hold only two digits."
    7 HiddenPair "hidden-pair" "Two digits fit only two cells of a unit."
    46 InnieGroup "innie-group" "Cages cover some units but for a few cells, whose sum is then known."
    47 Leftovers "leftovers" "What sticks out of some lines holds the same digits as what is left inside."
    8 NakedTriple "naked-triple" "Three cells of a unit hold only three digits."
    9 HiddenTriple "hidden-triple" "Three digits fit only three cells of a unit."
    10 XWing "x-wing" "In two lines a digit fits only two crossing lines."
    11 Skyscraper "skyscraper" "Two parallel lines have two places each for a digit, and one end level."
    12 TwoStringKite "two-string-kite" "A row and a column have two places each for a digit, and one end in a shared box."
    13 XyWing "xy-wing" "A cell with two candidates forces a third digit into one of two others."
    14 Swordfish "swordfish" "An X-Wing of three lines."
    15 XyzWing "xyz-wing" "An XY-Wing whose pivot holds the third digit too."
    16 WWing "w-wing" "Two cells with the same two candidates cannot both take one of them."
    17 UniqueRectangle "unique-rectangle" "Four cells must not end with two digits that could swap."
    18 Bug "bug" "One candidate keeps the grid from having two of everything."
    19 EmptyRectangle "empty-rectangle" "In a box a digit fits only one row and one column."
    20 FinnedXWing "finned-x-wing" "An X-Wing with extra places inside one box."
    21 SimpleColors "simple-colors" "A digit's two-place units split its places into two sides."
    22 HiddenRectangle "hidden-rectangle" "A unique rectangle found through a digit's two-place lines."
    23 NakedQuad "naked-quad" "Four cells of a unit hold only four digits."
    24 HiddenQuad "hidden-quad" "Four digits fit only four cells of a unit."
    25 Jellyfish "jellyfish" "An X-Wing of four lines."
    26 FinnedSwordfish "finned-swordfish" "A swordfish with extra places inside one box."
    27 FinnedJellyfish "finned-jellyfish" "A jellyfish with extra places inside one box."
    49 AvoidableRectangle "avoidable-rectangle" "A unique rectangle of which some corners are entries."
    50 MultiColors "multi-colors" "Two colourings of a digit, of which one side sees another."
    28 XChain "x-chain" "A chain in one digit."
    29 XyChain "xy-chain" "A chain through cells with two candidates."
    30 SueDeCoq "sue-de-coq" "Cells of a line and a box share as many digits as they are."
    31 Aic "aic" "A chain of alternating strong and weak links of any kind."
    32 AlsXz "als-xz" "Two sets of cells, each one digit short of locked, compete for a digit."
    51 AlsXyWing "als-xy-wing" "An XY-Wing of almost locked sets."
    52 AlsChain "als-chain" "An XY-chain of almost locked sets."
    53 GroupedAic "grouped-aic" "An alternating chain through groups of cells and almost locked sets."
    54 DeathBlossom "death-blossom" "Each candidate of a cell locks a set, and all those sets share a digit."
    33 ForcingChain "forcing-chain" "Supposing a candidate leads, single by single, to a dead end."
    55 NestedChain "nested-chain" "A forcing chain that needs further trials on its way."
    34 Search "search" "No technique applies, and the digit is taken from a search."
}

impl Ord for Technique {
    fn cmp(&self, other: &Self) -> Ordering {
        const PLACES: [u8; Technique::TAUGHT.len()] = {
            let mut places = [0; Technique::TAUGHT.len()];
            let mut place = 0;
            while place < places.len() {
                places[Technique::TAUGHT[place] as usize] = place as u8;
                place += 1;
            }
            places
        };
        PLACES[*self as usize].cmp(&PLACES[*other as usize])
    }
}

impl PartialOrd for Technique {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Technique {
    /// Every technique of classic Sudoku, in teaching order.
    pub const ALL: &[Self] = {
        const CLASSIC: ([Technique; Technique::TAUGHT.len()], usize) = {
            let mut classic = [Technique::Search; Technique::TAUGHT.len()];
            let (mut place, mut count) = (0, 0);
            while place < classic.len() {
                let technique = Technique::TAUGHT[place];
                if technique.variant().is_none() && technique.is_deduction() {
                    classic[count] = technique;
                    count += 1;
                }
                place += 1;
            }
            (classic, count)
        };
        CLASSIC.0.split_at(CLASSIC.1).0
    };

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
        match self.variant() {
            _ if rules.is_classic() => self.variant().is_none(),
            Some(variant) => self == Self::CommonSight || rules.has(variant),
            None => !self.needs_uniqueness() && !self.is_for_experts(),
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

    fn is_for_experts(self) -> bool {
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

    /// Whether it holds only in puzzles with one solution.
    pub fn needs_uniqueness(self) -> bool {
        matches!(
            self,
            Self::UniqueRectangle | Self::HiddenRectangle | Self::AvoidableRectangle | Self::Bug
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
    /// Every selector of classic Sudoku, in teaching order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::taught().filter(|own| Technique::ALL.contains(&own.technique))
    }

    /// Those of [`Technique::TAUGHT`].
    pub fn taught() -> impl Iterator<Item = Self> + Clone {
        Technique::TAUGHT.iter().flat_map(|&technique| {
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
