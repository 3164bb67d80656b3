//! A table's header, and the rows under it as records.

use super::csv::{self, SEPARATORS};
use super::literal;
use super::names::Name;
use super::value::{Field, Record, Value};
use crate::limits::LONGEST_LINE;
use crate::text::{Line, Lines, count_endings, decode};
use std::io;

#[derive(Clone)]
pub(crate) struct Header {
    pub(crate) line: Line,
    pub(crate) separator: u8,
    pub(crate) names: Vec<Name>,
}

impl Header {
    const LONGEST_NAME: usize = 64;

    /// The line as a header, if it has two names or more and nothing else. Whether it is one, and
    /// not a title with a comma, is for the game to tell.
    pub(crate) fn of(line: &Line) -> Option<Self> {
        let mut separators = SEPARATORS.into_iter().chain([b'|']);
        let separator = separators.find(|separator| line.text.as_bytes().contains(separator))?;
        Self::split_at(line, separator)
    }

    pub(crate) fn split_at(line: &Line, separator: u8) -> Option<Self> {
        let fields = fields(line.text.trim_start_matches('\u{feff}'), separator);
        let written = || {
            fields
                .iter()
                .map(|field| csv::bare(field))
                .filter(|name| !name.is_empty())
        };
        let is_name = |name: &str| {
            let letters = name.chars().filter(|c| c.is_alphabetic()).count();
            name == "#"
                || name.len() <= Self::LONGEST_NAME
                    && 4 * letters >= name.len().min(16)
                    && letters > 0
        };
        // A data frame's columns may just be numbered, but no typed row counts this far.
        let numbers: Vec<u64> = written().filter_map(|name| name.parse().ok()).collect();
        let are_numbered = numbers.len() > 32 && numbers.windows(2).all(|pair| pair[0] < pair[1]);
        let is_header = written().count() >= 2 && (are_numbered || written().all(is_name));
        is_header.then(|| Self {
            line: line.clone(),
            separator,
            names: fields
                .iter()
                .map(|name| Name::new(csv::bare(name)))
                .collect(),
        })
    }

    pub(crate) fn fields_of<'a>(&self, row: &'a str) -> Vec<&'a str> {
        match self.separator {
            b' ' | b'|' => fields(row, self.separator),
            separator => csv::split_row(row, separator, self.names.len()),
        }
    }

    /// The row's fields under their names. One that it lacks is empty, and one too many has no name.
    pub(crate) fn record(&self, row: Line) -> Record {
        let line = row.number;
        let texts = self.fields_of(&row.text);
        let field = |column: usize| {
            let text = texts
                .get(column)
                .map(|text| csv::content(text))
                .unwrap_or_default();
            let value =
                literal::value_in(&text, line).unwrap_or_else(|| Value::of_text(line, text));
            let name = self
                .names
                .get(column)
                .cloned()
                .unwrap_or_else(|| Name::new(""));
            Field { name, value }
        };
        let fields = (0..texts.len().max(self.names.len())).map(field).collect();
        let row = Some(row);
        Record { line, fields, row }
    }

    /// Whether the text ends within a quoted field.
    pub(super) fn is_open(&self, row: &str) -> bool {
        let is_quoted = |field: &&str| field.trim_start().starts_with('"');
        row.contains('"')
            && fields(row, self.separator)
                .last()
                .is_some_and(|last| is_quoted(last) && last.matches('"').count() % 2 == 1)
    }

    /// Adds the lines over which a quoted field goes on. It adds none and gives false if the quote
    /// is a stray one: it never closes, or it would take in the next row.
    pub(super) fn complete(&self, row: &mut Line, lines: &mut Lines<'_>) -> io::Result<bool> {
        let mut text = row.text.clone();
        let mut length = 0;
        loop {
            let rest = &lines.unread()[length..];
            let end = memchr::memchr2(b'\n', b'\r', rest).filter(|&end| end + 1 < rest.len());
            if end.is_none() && !lines.has_ended() && lines.unread().len() <= LONGEST_LINE {
                lines.read_much_more()?;
                continue;
            }
            let next = rest
                .split(|byte| matches!(byte, b'\n' | b'\r'))
                .next()
                .unwrap_or_default();
            let after = &rest[next.len()..];
            let next_text = decode(next);
            if rest.is_empty() || text.len() > LONGEST_LINE || self.is_like(&next_text, &row.text) {
                return Ok(false);
            }
            length += next.len()
                + if after.starts_with(b"\r\n") {
                    2
                } else {
                    after.len().min(1)
                };
            text.extend(["\n", &next_text]);
            if next_text.matches('"').count() % 2 == 1 {
                break;
            }
        }
        if fields(&text, self.separator).len() > self.names.len() {
            return Ok(false);
        }
        lines.advance(length, count_endings(&lines.unread()[..length]));
        row.text = text;
        Ok(true)
    }

    /// Whether a line is a row of its own, with a puzzle as long as that of another row.
    fn is_like(&self, line: &str, row: &str) -> bool {
        let separator = char::from(self.separator);
        let length = |field: &str| csv::bare(field).len();
        let is_puzzle = |field: &&str| length(field) >= 16 && !field.trim().contains(' ');
        let mut puzzles = line.split(separator).filter(is_puzzle);
        line.contains(separator)
            && puzzles.any(|puzzle| {
                row.split(separator)
                    .any(|field| length(field) == length(puzzle))
            })
    }
}

/// Markdown puts bars at both ends of a row too, and spaces may come in runs.
fn fields(text: &str, separator: u8) -> Vec<&str> {
    match separator {
        b' ' => text.split_whitespace().collect(),
        b'|' if let Some(inner) = text.trim().strip_prefix('|') => {
            csv::split(inner.strip_suffix('|').unwrap_or(inner), separator)
        }
        _ => csv::split(text, separator),
    }
}
