//! Things to add to a file, under names that no reader has a list of.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

#[derive(Clone, Debug)]
pub(super) struct Addition {
    pub(super) name: String,
    pub(super) value: Value,
}

impl Addition {
    /// The value as a table's cell, an attribute or a parameter has it.
    pub(super) fn text(&self) -> String {
        match &self.value {
            Value::String(text) => text.clone(),
            other => other.to_string(),
        }
    }

    pub(super) fn line(&self) -> String {
        format!("{}: {}", self.name, self.text())
    }
}

fn unheard_of() -> impl Strategy<Value = String> {
    "[zZ]q[a-z]{2,6}(_[a-z]{5}|Vq[a-z]{3})?"
}

fn named(
    names: impl Strategy<Value = String>,
    values: impl Strategy<Value = Value>,
) -> impl Strategy<Value = Addition> {
    (names, values).prop_map(|(name, value)| Addition { name, value })
}

fn plain_value() -> impl Strategy<Value = Value> {
    let texts = ["easy", "çok zor", "Sunday paper", "2026-03-14", "v2", ""];
    prop_oneof![
        (2..100_000).prop_map(|number| json!(number)),
        (1..999).prop_map(|tenths| json!(f64::from(tenths) / 10.0 + 2.05)),
        select(texts.to_vec()).prop_map(|text| json!(text)),
        Just(json!(false)),
        Just(json!(null)),
    ]
}

/// A plain value under any name, or one of a data set's usual extra columns.
pub(super) fn harmless() -> impl Strategy<Value = Addition> {
    let usual = [
        ("difficulty", json!("hard")),
        ("rating", json!(7.25)),
        ("source", json!("https://example.org/daily")),
        ("created_at", json!("2026-03-14T09:30:00Z")),
        ("uuid", json!("0b7e8c1a-55d2-4f0e-9c3b-6d1f2a4e8b90")),
        ("is_unique", json!(true)),
        ("tags", json!(["daily", "newspaper"])),
        ("techniques", json!(["naked single", "x-wing"])),
        ("metadata", json!({"author": "the editors", "year": 2026})),
    ];
    let usual = select(usual.to_vec()).prop_map(|(name, value)| Addition {
        name: name.to_owned(),
        value,
    });
    prop_oneof![named(unheard_of(), plain_value()), usual]
}

/// What the marks of a rule look like, for a board of this many cells.
fn marks(cells: usize) -> impl Strategy<Value = Value> {
    let numbers = |count| prop::collection::vec(2..40u8, count);
    let places = prop::collection::vec((1..=3u8, 1..=3u8), 3..6);
    prop_oneof![
        numbers(3..9).prop_map(|numbers| json!(numbers)),
        places.clone().prop_map(|places| json!(places)),
        (numbers(3..4), places).prop_map(|(sums, cells)| json!({"zq": sums, "qz": cells})),
        numbers(cells..cells + 1).prop_map(|each| json!(each)),
        numbers(3..9).prop_map(|numbers| {
            json!(Vec::from_iter(numbers.iter().map(u8::to_string)).join(" "))
        }),
    ]
}

/// A field that may be a rule.
pub(super) fn rule(cells: usize) -> impl Strategy<Value = Addition> {
    let switches = select(vec![json!(true), json!("yes"), json!("on")]);
    named(unheard_of(), prop_oneof![1 => switches, 3 => marks(cells)])
}

/// A line that names cells or holds numbers.
pub(super) fn rule_line() -> impl Strategy<Value = Addition> {
    let texts = prop_oneof![
        "r[1-4]c[1-4]([-,>] ?r[1-4]c[1-4]){1,3}",
        "[A-D][1-4]( [A-D][1-4]){2,4}",
        "[1-3][0-9]( [1-3][0-9]){2,5}",
    ];
    named(unheard_of(), texts.prop_map(Value::String))
}

/// A line of no particular meaning.
pub(super) fn any_line() -> impl Strategy<Value = Addition> {
    let texts = prop_oneof![
        "[a-zçğş ]{0,40}",
        "[ -~]{0,30}",
        "[0-9 ,.]{1,20}",
        "[a-z0-9]{81}",
    ];
    named(unheard_of(), texts.prop_map(Value::String))
}
