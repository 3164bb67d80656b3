//! A table's header, and the rows under it as records.

use super::csv::{self, SEPARATORS, has_odd_quotes};
use super::literal;
use super::names::{Name, is_listed};
use super::value::{Field, Record, Value};
use crate::limits::LONGEST_LINE;
use crate::text::{Line, Lines, count_endings, decode, fold};
use std::collections::HashSet;
use std::io;

/// A field this long is data, whatever line it stands in.
const LONG_FIELD: usize = 16;

/// So many fields that a row lacks are given as empty ones.
const MOST_LACKING: usize = 100;

pub(crate) struct Header {
    pub(crate) line: Line,
    pub(crate) separator: u8,
    pub(crate) names: Vec<Name>,
}

impl Header {
    /// The line as a header, if it has two names or more and nothing else. It may yet be a title
    /// with a comma in it.
    pub(super) fn of(line: &Line) -> Option<Self> {
        let text = line.text.trim_start_matches('\u{feff}');
        // Every line comes here, and most have only cells.
        let numbers = text.as_bytes().split(|byte| !byte.is_ascii_digit());
        let counts_up = || {
            let mut numbers = numbers.filter(|number| !number.is_empty());
            numbers.next() == Some(b"0") && numbers.next() == Some(b"1")
        };
        if !has_letters(text) && !counts_up() {
            return None;
        }
        let candidates = SEPARATORS.into_iter().rev();
        let candidates = candidates.filter(|separator| text.as_bytes().contains(separator));
        let likeliest = candidates.max_by_key(|&separator| csv::split(text, separator).len());
        let mut separators = likeliest.into_iter().chain(*b"| ");
        let separator = separators.find(|separator| text.as_bytes().contains(separator))?;
        let fields = split(text, separator, 0).into_iter();
        let mut fields: Vec<&str> = fields.map(csv::bare).collect();
        // A printed data frame has no name above its index.
        if separator == b' ' && text.starts_with("  ") && fields.first() == Some(&"0") {
            fields.insert(0, "");
        }
        let written: Vec<&str> = fields
            .iter()
            .copied()
            .filter(|name| !name.is_empty())
            .collect();
        let are_names = written.iter().all(|name| is_name(name)) || are_numbered(&fields);
        (written.len() >= 2 && are_names).then(|| Self {
            line: line.clone(),
            separator,
            names: fields.into_iter().map(Name::new).collect(),
        })
    }

    /// Whether it is a data frame's, which numbers its columns and its rows from 0.
    pub(crate) fn numbers_cells_of(&self, first_row: &Record) -> bool {
        let keys = Vec::from_iter(self.names.iter().map(|name| name.key.as_str()));
        let texts = Vec::from_iter(first_row.fields.iter().map(|field| field.value.text()));
        keys[0].is_empty()
            && are_numbered(&keys)
            && texts[0] == Some("0")
            && texts.len() == keys.len()
            && texts.last() != Some(&Some(""))
    }

    /// R and a printed data frame have a label before each row, and no name for it.
    pub(super) fn allow_for_labels(&mut self, first_row: &str) {
        let fields = self.fields_of(first_row);
        let is_quoted = self.line.text.starts_with('"') && first_row.starts_with('"');
        let is_printed = self.line.text.starts_with("  ") && first_row.starts_with("0 ");
        if (is_quoted || is_printed) && fields.len() == self.names.len() + 1 {
            self.names.insert(0, Name::new(""));
        }
    }

    /// Whether the line is a row under this header, and no title, comment, rule or row of a grid.
    pub(super) fn has_row(&self, text: &str) -> bool {
        let fields = self.fields_of(text);
        let has_data = fields.iter().any(|field| is_long(field));
        let is_title = fields.len() != self.names.len()
            && fields.iter().all(|field| is_name(csv::bare(field)));
        fields.len() >= 2
            && (has_data || !is_spacing(text) && !is_title && fields.len() <= self.names.len() + 1)
            && !is_comment(text)
    }

    /// Whether the lists in this line are fields of a row. Between commas they would need quotes.
    pub(super) fn holds_lists_of(&self, text: &str) -> bool {
        let is_bare =
            text.trim_start().starts_with(['[', '{', '(']) && b", ".contains(&self.separator);
        !is_bare && self.fields_of(text).len() == self.names.len()
    }

    /// Whether another header can be meant to replace this one. A row of words cannot.
    pub(super) fn gives_way_to(&self, other: &Self) -> bool {
        if other.names.len() != self.names.len() {
            return true;
        }
        let keys: HashSet<&str> = self.names.iter().map(|name| name.key.as_str()).collect();
        let is_shared = |name: &Name| !name.key.is_empty() && keys.contains(name.key.as_str());
        other.names.iter().any(is_shared)
    }

    fn fields_of<'a>(&self, row: &'a str) -> Vec<&'a str> {
        split(row, self.separator, self.names.len())
    }

    /// The row's fields under their names. One that it lacks is empty, and one too many has no name.
    pub(super) fn record(&self, row: Line) -> Record {
        let line = row.number;
        let texts = self.fields_of(&row.text);
        let field = |column: usize| {
            let text = csv::content(texts.get(column).unwrap_or(&""));
            Field {
                name: self
                    .names
                    .get(column)
                    .cloned()
                    .unwrap_or_else(|| Name::new("")),
                value: literal::value_in(&text, line).unwrap_or_else(|| Value::of_text(line, text)),
            }
        };
        // A short row under a vast header must not cost as much as a full one.
        let width = self
            .names
            .len()
            .clamp(texts.len(), texts.len() + MOST_LACKING);
        let fields = (0..width).map(field).collect();
        let row = Some(row);
        Record { line, fields, row }
    }

    /// Whether the text ends within a quoted field.
    pub(super) fn is_open(&self, row: &str) -> bool {
        let is_open = |field: &&str| field.trim_start().starts_with('"') && has_odd_quotes(field);
        has_odd_quotes(row) && split(row, self.separator, 0).last().is_some_and(is_open)
    }

    /// Adds the lines over which a quoted field goes on. It adds none and gives false if the quote
    /// is a stray one: it never closes, or it would take in the next row.
    pub(super) fn complete(&self, row: &mut Line, lines: &mut Lines<'_>) -> io::Result<bool> {
        let mut text = row.text.clone();
        let mut length = 0;
        while let Some((next, end)) = lines.line_ahead(length)? {
            let next = decode(next);
            if text.len() > LONGEST_LINE || self.has_field_like(&next, &row.text) {
                break;
            }
            text.extend(["\n", &next]);
            length = end;
            if !has_odd_quotes(&next) {
                continue;
            }
            if self.fields_of(&text).len() > self.names.len() {
                break;
            }
            lines.advance(length, count_endings(&lines.unread()[..length]));
            row.text = text;
            return Ok(true);
        }
        Ok(false)
    }

    /// Whether the line has a long field of a length that the row has too, as a puzzle would be.
    fn has_field_like(&self, line: &str, row: &str) -> bool {
        let lengths = |text: &str| -> Vec<usize> {
            let fields = text
                .split(char::from(self.separator))
                .filter(|field| is_long(field));
            fields.map(|field| csv::bare(field).len()).collect()
        };
        line.as_bytes().contains(&self.separator)
            && lengths(line)
                .iter()
                .any(|length| lengths(row).contains(length))
    }
}

/// Markdown puts bars at both ends of a row too, and spaces may come in runs.
fn split(text: &str, separator: u8, width: usize) -> Vec<&str> {
    match separator {
        b' ' => text.split_whitespace().collect(),
        b'|' if let Some(inner) = text.trim().strip_prefix('|') => {
            csv::split(inner.strip_suffix('|').unwrap_or(inner), separator)
        }
        _ => csv::split_row(text, separator, width),
    }
}

fn has_letters(text: &str) -> bool {
    // Looking a character up is slow, and the lines of a drawn frame are many.
    let is_drawing = |symbol: char| matches!(symbol, '\u{2500}'..='\u{257f}');
    let may_be_letter = |byte: u8| byte.is_ascii_alphabetic() | !byte.is_ascii();
    text.bytes()
        .fold(false, |any, byte| any | may_be_letter(byte))
        && text.contains(|symbol: char| !is_drawing(symbol) && symbol.is_alphabetic())
}

fn is_name(text: &str) -> bool {
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    text == "#" || text.len() <= 64 && letters > 0 && 4 * letters >= text.len().min(LONG_FIELD)
}

/// A data frame numbers its columns from 0. No row of cells has a gap before such numbers, or as
/// many of them as a puzzle has cells.
fn are_numbered(fields: &[&str]) -> bool {
    let numbers = fields.strip_prefix(&[""]).unwrap_or(fields);
    let mut counted = numbers.iter().zip(0u64..);
    counted.all(|(field, number)| field.parse() == Ok(number))
        && (numbers.len() < fields.len() || numbers.len() > 32)
}

fn is_long(field: &str) -> bool {
    let field = csv::bare(field);
    field.len() >= LONG_FIELD && !field.contains(' ') && !field.contains("------")
}

/// An empty row, or a rule such as that under a Markdown header.
pub(super) fn is_spacing(text: &str) -> bool {
    text.chars().all(|symbol| " \t,;|\"-:+=".contains(symbol))
}

/// `#12` is an id, but `# 12` starts a comment, and so does `#` before a whole puzzle.
pub(super) fn is_comment(text: &str) -> bool {
    let text = text.trim_start_matches([' ', '"']);
    let id = text
        .strip_prefix('#')
        .and_then(|rest| rest.split([',', ';', '\t']).next());
    let is_id = id.is_some_and(|id| {
        id.starts_with(char::is_alphanumeric) && !is_long(id) && !id.contains(' ')
    });
    !is_id && (text.starts_with(['#', '%']) || text.starts_with("//"))
}

/// Whether a label marks the row of a table that adds up the others.
pub(crate) fn is_total(label: &str) -> bool {
    let label = fold(label);
    let last = label
        .rsplit(|c: char| !c.is_alphabetic())
        .find(|word| !word.is_empty());
    last.is_some_and(|word| is_listed(word, "total totals sum average mean toplam ortalama"))
}

/// Whether the row adds up the others. One with a puzzle in it does not, and `average` may be a level.
pub(super) fn is_total_row(record: &Record) -> bool {
    let mut filled = record.fields.iter().filter(|field| !field.value.is_empty());
    let is_label = |field: &Field| {
        let is_level = field
            .name
            .has_word_in("level difficulty rating seviye zorluk");
        !is_level && field.value.text().is_some_and(is_total)
    };
    filled.next().is_some_and(is_label)
        && filled.all(|field| field.value.text().is_some_and(|text| !is_long(text)))
}
