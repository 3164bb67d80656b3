//! The bare names of the variants of enums that may grow. With them `hamle-coach`, which is released
//! in step, fails to compile until it has words for each. No part of the API: any release may add names.

use super::pattern;

macro_rules! names_of {
    ($name:ident: $($variant:ident),* $(,)?) => {
        pub enum $name {
            $($variant),*
        }

        // A variant that is "not covered" here is missing from its list below.
        const _: fn(&pattern::$name) = |value| match value {
            $(pattern::$name::$variant { .. } => {})*
        };
    };
}

names_of! {
    Pattern:
    FullHouse, MissingDigits, HiddenSingle, NakedSingle,
    Intersection, NakedSet, HiddenSet, AlmostLockedSets, SueDeCoq,
    Fish, EmptyRectangle, Colours,
    Chain, RemotePairs,
    Wing, WWing,
    Rectangle, Bug,
    GroupChain, SetChain, Blossom, TwoColourings, Avoidable, Dual, Places,
    Contradiction, Nested, Search,
    Cage, Balance, BarEnd, Neighbours, Run, Marked, ParityCount, Sight, Leftovers,
}

names_of! {
    Rectangle: OneCorner, ExtraDigit, Set, Locked, Cross, Hidden,
}
