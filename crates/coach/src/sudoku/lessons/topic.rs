//! What Sudoku's lessons are about, and the names that find them.

use crate::sudoku::names::{find_selector, find_variant, is_lesson_named};
use crate::text::name_key;
use hamle_sudoku::{Method, Selector, Technique, Variant};
use schemars::JsonSchema;
use serde::Serialize;

/// The subject of a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The classic rules.
    Rules,
    /// The rule that a variant adds.
    Variant(Variant),
    /// One way to find a digit or to remove a candidate.
    Technique(Selector),
}

/// Whom a lesson is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(rename = "LessonGroup")]
pub enum Group {
    /// Beginners, up to pairs.
    Basic,
    /// Players of a variant.
    Variant,
    /// Players of hard puzzles.
    Further,
    /// Experts.
    Expert,
}

impl Group {
    /// The name in JSON.
    pub fn id(self) -> &'static str {
        ["basic", "variant", "further", "expert"][self as usize]
    }
}

impl Topic {
    /// The topic that has this id or this name in either language. The names of ratings count too.
    pub fn find(name: &str) -> Option<Self> {
        if is_lesson_named(Self::Rules.id(), name) {
            return Some(Self::Rules);
        }
        let rated = || {
            let mut methods = Method::ALL.iter();
            let method = methods.find(|method| name_key(method.id()) == name_key(name))?;
            Some(method.technique().into())
        };
        let technique = find_selector(name).or_else(rated).map(Self::Technique);
        technique.or_else(|| find_variant(name).map(Self::Variant))
    }

    /// The name in flags and JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Rules => "rules",
            Self::Variant(variant) => variant.id(),
            Self::Technique(selector) => selector.id(),
        }
    }

    /// The technique that its example shows. For a rule that is the simplest use of it.
    pub(super) fn selector(self) -> Selector {
        match self {
            Self::Rules => Technique::FullHouse.into(),
            Self::Variant(Variant::OddEven) => Technique::Parity.into(),
            Self::Variant(Variant::Consecutive) => Technique::BarEnd.into(),
            Self::Variant(Variant::Killer) => Technique::CageLastCell.into(),
            Self::Variant(_) => Technique::HiddenSingle.into(),
            Self::Technique(selector) => selector,
        }
    }

    pub(super) fn variant(self) -> Option<Variant> {
        match self {
            Self::Variant(variant) => Some(variant),
            _ => self.selector().technique().variant(),
        }
    }

    pub(super) fn group(self) -> Group {
        let technique = self.selector().technique();
        if self.variant().is_some() {
            Group::Variant
        } else if technique.is_seen_by_eye() {
            Group::Basic
        } else if technique < Technique::UniqueRectangle {
            Group::Further
        } else {
            Group::Expert
        }
    }

    /// The other names that a rating gives to steps of this kind.
    pub(super) fn rated_as(self) -> Vec<&'static str> {
        let is_taught_here = |method: &&Method| Self::Technique(method.technique().into()) == self;
        let ids = Method::ALL
            .iter()
            .filter(is_taught_here)
            .map(|method| method.id());
        ids.filter(|&id| id != self.id()).collect()
    }
}
