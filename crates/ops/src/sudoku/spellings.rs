use crate::spelling::{Spelling, ends_of};
use hamle_coach::sudoku::{
    Depth, Notation, Topic, find_cell, find_level, find_selector, find_variant,
};
use hamle_formats::sudoku::{Format, InputFormat};
use hamle_sudoku::{Cell, Grid, Level, Rating, Selector, Size, Symmetry, Variant};
use schemars::{Schema, SchemaGenerator, json_schema};
use serde_json::Value;
use std::ops::RangeInclusive;
use std::str::FromStr;

impl Spelling for Size {
    const EXPECTED: &str = "expect-sudoku-size";

    fn parse(text: &str) -> Option<Self> {
        let side = match text.split_once(['x', '×']) {
            Some((width, height)) if width == height => width,
            _ => text,
        };
        Self::with_side(side.parse().ok()?)
    }

    fn schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "integer", "description": "4, 6, 9, 12 or 16." })
    }
}

impl Spelling for Notation {
    const EXPECTED: &str = "expect-cells";

    fn ids() -> Vec<&'static str> {
        vec!["r4c2", "b4"]
    }

    fn parse(text: &str) -> Option<Self> {
        match text {
            "r4c2" | "rc" => Some(Self::RowColumn),
            "b4" => Some(Self::LetterNumber),
            _ => None,
        }
    }
}

impl Spelling for Level {
    const EXPECTED: &str = "expect-level";

    fn ids() -> Vec<&'static str> {
        Self::ALL.map(Self::id).into()
    }

    fn parse(text: &str) -> Option<Self> {
        find_level(text)
    }
}

impl Spelling for RangeInclusive<Rating> {
    const EXPECTED: &str = "expect-ratings";

    /// Turkish writes decimals with a comma.
    fn parse(text: &str) -> Option<Self> {
        let text = text.replace(',', ".");
        range(&text, Rating::MIN..=Rating::MAX)
    }
}

impl Spelling for RangeInclusive<usize> {
    const EXPECTED: &str = "expect-clues";

    fn parse(text: &str) -> Option<Self> {
        range(text, 0..=usize::MAX)
    }
}

/// Reads `4`, `3..5` or `3-5`. An end that is left out is that of `widest`.
fn range<T: FromStr + PartialOrd + Copy>(
    text: &str,
    widest: RangeInclusive<T>,
) -> Option<RangeInclusive<T>> {
    if text.is_empty() {
        return None;
    }
    let (low, high) = ends_of(text);
    let end = |end: &str, open: T| match end.trim() {
        "" => Some(open),
        number => number.parse().ok(),
    };
    let range = end(low, *widest.start())?..=end(high, *widest.end())?;
    (!range.is_empty()).then_some(range)
}

impl Spelling for Selector {
    const EXPECTED: &str = "expect-technique";

    fn parse(text: &str) -> Option<Self> {
        find_selector(text)
    }
}

impl Spelling for Topic {
    const EXPECTED: &str = Selector::EXPECTED;

    fn parse(text: &str) -> Option<Self> {
        Self::find(text)
    }
}

impl Spelling for Cell {
    const EXPECTED: &str = "expect-cell";

    fn parse(text: &str) -> Option<Self> {
        find_cell(text)
    }

    fn parse_object(value: &Value) -> Option<Self> {
        let number = |key| usize::try_from(value[key].as_u64()?).ok();
        Self::new(number("row")?, number("col")?)
    }
}

/// The rules of one puzzle, such as `jigsaw+diagonal`.
impl Spelling for Vec<Variant> {
    const EXPECTED: &str = "expect-variant";

    fn ids() -> Vec<&'static str> {
        ["classic"]
            .into_iter()
            .chain(Variant::ALL.iter().map(|variant| variant.id()))
            .collect()
    }

    fn parse(text: &str) -> Option<Self> {
        let names = text
            .split('+')
            .filter(|name| !matches!(name.trim(), "classic" | "klasik"));
        names.map(find_variant).collect()
    }

    fn schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string" })
    }
}

impl Spelling for Symmetry {
    fn ids() -> Vec<&'static str> {
        Self::ALL.iter().map(|symmetry| symmetry.id()).collect()
    }

    fn parse(text: &str) -> Option<Self> {
        let id = match text {
            "true" | "180" | "rotational" | "central" | "point" => "rotate180",
            "false" => "none",
            "90" => "rotate90",
            "dihedral" => "full",
            other => other,
        };
        Self::ALL
            .iter()
            .copied()
            .find(|symmetry| symmetry.id() == id)
    }
}

impl Spelling for Depth {
    const EXPECTED: &str = "expect-depth";

    fn parse(text: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|&depth| text.parse() == Ok(depth as u8))
    }

    fn schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "integer", "minimum": 1, "maximum": 4 })
    }
}

impl Spelling for Format {
    fn ids() -> Vec<&'static str> {
        Self::ALL.iter().map(|format| format.id()).collect()
    }

    fn parse(text: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|format| format.id() == text)
    }
}

impl Spelling for InputFormat {
    fn ids() -> Vec<&'static str> {
        Self::all().map(Self::id).collect()
    }

    fn parse(text: &str) -> Option<Self> {
        let id = if text == "jsonl" { "json" } else { text };
        Self::all().find(|format| format.id() == id)
    }
}

impl Spelling for Grid {
    const EXPECTED: &str = "expect-grid";

    fn parse(text: &str) -> Option<Self> {
        text.to_ascii_uppercase().parse().ok()
    }
}
