use crate::spelling::{Spelling, spelled_by_name};
use hamle_coach::sudoku::find_level;
use hamle_formats::nim::InputFormat;
use hamle_nim::{Bot, Mode, Move};
use schemars::{Schema, SchemaGenerator, json_schema};
use serde::Deserialize;
use serde_json::Value;
use std::num::NonZeroU64;

/// One heap, or several written as `3-5-7`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heaps(pub(super) Vec<u64>);

impl Spelling for Heaps {
    const EXPECTED: &str = u64::EXPECTED;

    fn parse(text: &str) -> Option<Self> {
        let heaps: Option<Vec<u64>> = text.split(['-', ',']).map(u64::parse).collect();
        heaps.map(Self)
    }

    fn schema(generator: &mut SchemaGenerator) -> Schema {
        u64::schema(generator)
    }
}

/// One of the amounts that a move may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Amount(pub(super) u64);

impl Spelling for Amount {
    const EXPECTED: &str = "expect-takes";

    fn parse(text: &str) -> Option<Self> {
        NonZeroU64::parse(text).map(|amount| Self(amount.get()))
    }

    fn schema(generator: &mut SchemaGenerator) -> Schema {
        NonZeroU64::schema(generator)
    }
}

impl Spelling for Move {
    const EXPECTED: &str = "expect-move";

    /// A bare amount is taken from the first heap.
    fn parse(text: &str) -> Option<Self> {
        match text.parse() {
            Ok(take) => Some(Self { heap: 1, take }),
            Err(_) => text.parse().ok(),
        }
    }

    fn parse_object(value: &Value) -> Option<Self> {
        Self::deserialize(value).ok()
    }

    fn schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({ "oneOf": [generator.subschema_for::<Self>(), { "type": "string" }] })
    }
}

impl Spelling for Mode {
    fn ids() -> Vec<&'static str> {
        Self::ALL.iter().map(|mode| mode.id()).collect()
    }

    fn parse(text: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|mode| mode.id() == text)
    }
}

impl Spelling for Bot {
    const EXPECTED: &str = "expect-bot";

    fn ids() -> Vec<&'static str> {
        Self::ALL.iter().map(|bot| bot.id()).collect()
    }

    /// Bots are named like the levels of Sudoku, in either language.
    fn parse(text: &str) -> Option<Self> {
        let level = find_level(text)?;
        Self::ALL.iter().copied().find(|bot| bot.id() == level.id())
    }
}

spelled_by_name!(InputFormat);
