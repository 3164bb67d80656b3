use super::results::Results;
use crate::input::csv;
use crate::text::{Line, decode};
use serde::de::IgnoredAny;
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

/// A row of CSV or JSON Lines, byte for byte.
#[derive(Clone, Debug)]
pub struct KeptRow {
    pub(super) bytes: Vec<u8>,
    ending: &'static str,
    /// The number of its fields.
    pub(super) width: usize,
    pub(super) role: Role,
    pub(super) shape: Arc<Shape>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    /// A title, a comment or an empty row.
    Other,
    Header,
    Record,
}

#[derive(Debug, Default)]
pub(super) struct Shape {
    /// `None` for JSON Lines.
    pub(super) separator: Option<u8>,
    pub(super) width: usize,
    pub(super) header: Option<Line>,
    /// Those of the header, or the keys of the first record.
    pub(super) names: Vec<String>,
}

impl Shape {
    pub(super) fn under(header: Line, separator: u8) -> Self {
        let names = csv::split(header.text.trim_start_matches('\u{feff}'), separator);
        let names: Vec<String> = names
            .into_iter()
            .map(|name| csv::bare(name).to_owned())
            .collect();
        Self {
            separator: Some(separator),
            width: names.len(),
            header: Some(header),
            names,
        }
    }

    /// The number of a row's fields.
    fn width_of(&self, row: &[u8]) -> usize {
        match self.separator {
            None => 0,
            // A stray quote opens no field.
            Some(separator) if memchr::memchr(b'"', row).is_some() => {
                csv::split_row(&decode(row), separator, self.width).len()
            }
            Some(separator) => 1 + memchr::memchr_iter(separator, row).count(),
        }
    }
}

pub(super) fn keys_of(object: &[u8]) -> Option<Vec<String>> {
    let fields: BTreeMap<String, IgnoredAny> = serde_json::from_slice(object).ok()?;
    Some(fields.into_keys().collect())
}

impl KeptRow {
    /// `bytes` has the row's ending too.
    pub(super) fn new(mut bytes: Vec<u8>, shape: Arc<Shape>) -> Self {
        let mut endings = ["\r\n", "\n", "\r"].into_iter();
        let ending = endings.find(|ending| bytes.ends_with(ending.as_bytes()));
        bytes.truncate(bytes.len() - ending.map_or(0, str::len));
        Self {
            width: shape.width_of(&bytes),
            bytes,
            ending: ending.unwrap_or("\n"),
            role: Role::Other,
            shape,
        }
    }

    /// Whether a puzzle or an unreadable record was read from it.
    pub fn is_record(&self) -> bool {
        self.role == Role::Record
    }

    /// Whether it is a line of JSON Lines.
    pub fn is_json(&self) -> bool {
        self.shape.separator.is_none()
    }

    /// Appends the row to `out`. A header gets the `names`, and a record their values in `results`.
    /// Where the table has a name already, the new one starts with `hamle_`.
    pub fn write(&self, names: &[&str], results: &Results, out: &mut Vec<u8>) {
        match (self.role, self.shape.separator) {
            (Role::Other, _) => out.extend(&self.bytes),
            (_, Some(separator)) => self.write_fields(separator, names, results, out),
            (_, None) => self.write_object(names, results, out),
        }
        out.extend(self.ending.bytes());
    }

    /// The values are ids, digits and numbers, which need no quotes.
    fn write_fields(&self, separator: u8, names: &[&str], results: &Results, out: &mut Vec<u8>) {
        out.extend(&self.bytes);
        out.extend(std::iter::repeat_n(
            separator,
            self.shape.width.saturating_sub(self.width),
        ));
        for name in names {
            out.push(separator);
            if self.role == Role::Header {
                out.extend(self.free_name(name).bytes());
                continue;
            }
            match results.get(name) {
                b"null" => {}
                [b'"', value @ .., b'"'] | value => out.extend(value),
            }
        }
    }

    fn write_object(&self, names: &[&str], results: &Results, out: &mut Vec<u8>) {
        let Some(open) = self.bytes.trim_ascii_end().strip_suffix(b"}") else {
            return out.extend(&self.bytes);
        };
        out.extend(open);
        let mut comma = if open.trim_ascii() == b"{" { "" } else { "," };
        for name in names {
            let key = self.free_name(name);
            for part in [comma, "\"", &key, "\":"] {
                out.extend(part.as_bytes());
            }
            out.extend(results.get(name));
            comma = ",";
        }
        out.push(b'}');
    }

    fn free_name<'a>(&self, name: &'a str) -> Cow<'a, str> {
        let is_key_in_row = |name: &str| {
            // A key ends at a quote, and a row has few of those.
            let mut quotes = memchr::memchr_iter(b'"', &self.bytes);
            let ends_at = |at: usize| {
                self.bytes[..at]
                    .iter()
                    .rev()
                    .take(name.len())
                    .eq(name.as_bytes().iter().rev())
            };
            let is_mentioned = quotes.any(ends_at);
            is_mentioned
                && keys_of(&self.bytes).is_none_or(|keys| keys.iter().any(|key| key == name))
        };
        let is_taken = |name: &str| {
            let is_column = self
                .shape
                .names
                .iter()
                .any(|column| column.eq_ignore_ascii_case(name));
            is_column || self.is_json() && is_key_in_row(name)
        };
        let mut free = Cow::from(name);
        while is_taken(&free) {
            free.to_mut().insert_str(0, "hamle_");
        }
        free
    }
}
