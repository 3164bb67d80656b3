use crate::spelling::{Spelling, ends_of, spelled_by_name};
use hamle_formats::lambada::InputFormat;
use hamle_lambada::{Size, Target};
use schemars::{Schema, SchemaGenerator, json_schema};
use std::ops::RangeInclusive;

impl Spelling for Size {
    const EXPECTED: &str = "expect-board-size";

    fn parse(text: &str) -> Option<Self> {
        text.parse().ok()
    }
}

impl Spelling for Target {
    const EXPECTED: &str = "expect-target";

    fn ids() -> Vec<&'static str> {
        vec!["on", "off"]
    }

    fn parse(text: &str) -> Option<Self> {
        match &*text.to_lowercase() {
            "on" | "1" | "yanık" | "yanik" => Some(Self::On),
            "off" | "0" | "sönük" | "sonuk" => Some(Self::Off),
            _ => None,
        }
    }
}

/// One number of presses, or the least and the most.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(unnameable_types)]
pub struct Presses(pub(super) RangeInclusive<usize>);

impl Spelling for Presses {
    const EXPECTED: &str = "expect-presses";

    fn parse(text: &str) -> Option<Self> {
        let (least, most) = ends_of(text);
        let end = |text: &str| {
            u64::parse(text.trim()).map(|count| count.try_into().unwrap_or(usize::MAX))
        };
        Some(Self(end(least)?..=end(most)?)).filter(|presses| !presses.0.is_empty())
    }

    fn schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({ "anyOf": [u64::schema(generator), { "type": "string" }] })
    }
}

spelled_by_name!(InputFormat);
