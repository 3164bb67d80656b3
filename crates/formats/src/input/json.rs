//! JSON, through `serde_json`. Each value is taken raw and then opened, which gives its line and
//! keeps a long number's digits.

use super::value::{Field, Shape, Value};
use crate::text::{count_endings, split_at_each};
use serde::de::{MapAccess, Visitor};
use serde_json::Deserializer;
use serde_json::value::RawValue;
use std::fmt;

/// The value at the start of `text` and its length, if it is JSON of at most `depth` levels.
pub(super) fn read(text: &[u8], line: u64, depth: usize) -> Option<(Value, usize)> {
    let raw: &RawValue = Deserializer::from_slice(text).into_iter().next()?.ok()?;
    let mut place = Place {
        rest: raw.get(),
        line,
    };
    Some((place.open(raw.get(), depth)?, raw.get().len()))
}

/// The text from the last value on, and its line.
struct Place<'a> {
    rest: &'a str,
    line: u64,
}

impl<'a> Place<'a> {
    fn open(&mut self, raw: &'a str, depth: usize) -> Option<Value> {
        let skipped = raw.as_ptr().addr() - self.rest.as_ptr().addr();
        self.line += count_endings(&self.rest.as_bytes()[..skipped]);
        self.rest = &self.rest[skipped..];
        let line = self.line;
        let mut open = |raw: &'a RawValue| self.open(raw.get(), depth.checked_sub(1)?);
        let shape = match raw.bytes().next()? {
            b'"' => Shape::Text(serde_json::from_str(raw).ok()?),
            // The text is known to be JSON, so a list of numbers can be cut at its commas.
            b'[' if is_flat(raw) => {
                let items = split_at_each(&raw[1..raw.len() - 1], b',').into_iter();
                let mut values = Vec::with_capacity(items.len());
                for item in items.map(str::trim_ascii).filter(|item| !item.is_empty()) {
                    values.push(self.open(item, depth.checked_sub(1)?)?);
                }
                Shape::List(values)
            }
            b'[' => {
                let items: Vec<&RawValue> = serde_json::from_str(raw).ok()?;
                Shape::List(items.into_iter().map(open).collect::<Option<_>>()?)
            }
            b'{' => {
                let mut json = Deserializer::from_str(raw);
                let entries = serde::Deserializer::deserialize_map(&mut json, Entries).ok()?;
                let field = |(name, raw): (String, _)| Some(Field::new(&name, open(raw)?));
                Shape::Object(entries.into_iter().map(field).collect::<Option<_>>()?)
            }
            _ => Shape::Word(raw.to_owned()),
        };
        Some(Value { line, shape })
    }
}

/// Whether a list holds no string, list or object.
fn is_flat(list: &str) -> bool {
    memchr::memchr3(b'"', b'[', b'{', &list.as_bytes()[1..]).is_none()
}

/// Reads an object's entries in their order. A map would drop a key that comes twice.
struct Entries;

impl<'a> Visitor<'a> for Entries {
    type Value = Vec<(String, &'a RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
