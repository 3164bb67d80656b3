//! The fields of one line of CSV, as slices of it, so that a problem can point at its field.

use crate::text::split_at_each;
use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};
use std::cell::RefCell;
use std::collections::BTreeMap;

/// Those that are looked for, the least likely to be part of a field first.
pub(crate) const SEPARATORS: [u8; 3] = *b"\t;,";

thread_local! {
    /// By separator. Building one takes far longer than reading a line.
    static READERS: RefCell<BTreeMap<u8, Reader>> = const { RefCell::new(BTreeMap::new()) };
}

/// Splits at an ASCII separator. Each field keeps its quotes and spaces.
pub(crate) fn split(text: &str, separator: u8) -> Vec<&str> {
    if !text.contains('"') {
        return split_at_each(text, separator);
    }
    READERS.with_borrow_mut(|readers| {
        let reader = readers.entry(separator).or_insert_with(|| {
            // The line has been cut already, and UTF-8 never has this byte.
            let never = Terminator::Any(0xff);
            ReaderBuilder::new()
                .delimiter(separator)
                .terminator(never)
                .build()
        });
        reader.reset();
        let mut fields = Vec::new();
        let mut rest = text;
        while let Some(length) = field_length(reader, rest) {
            fields.push(&rest[..length]);
            rest = &rest[length + 1..];
        }
        fields.push(rest);
        fields
    })
}

/// The bytes before the separator that ends the first field; `None` if that is the last.
fn field_length(reader: &mut Reader, text: &str) -> Option<usize> {
    // People put a space before an opening quote, and spreadsheets an equals sign.
    let mut at = text.bytes().position(|byte| !matches!(byte, b' ' | b'='))?;
    loop {
        let (result, read, _) = reader.read_field(&text.as_bytes()[at..], &mut [0; 32]);
        at += read;
        match result {
            ReadFieldResult::OutputFull => {}
            ReadFieldResult::Field { record_end: false } => return Some(at - 1),
            _ => return None,
        }
    }
}

/// The field without the quotes and spaces around it.
pub(crate) fn bare(field: &str) -> &str {
    let is_wrapping = |byte: u8| matches!(byte, b'=' | b' ' | b'"' | b'\'');
    // Most fields are bare already.
    if !field.bytes().next().is_some_and(is_wrapping)
        && !field.bytes().next_back().is_some_and(is_wrapping)
    {
        return field;
    }
    field.trim_start_matches('=').trim_matches([' ', '"', '\''])
}

/// What the field holds. Its spaces stay, since they may be a puzzle's blanks.
pub(crate) fn content(field: &str) -> String {
    let inner = field.trim().trim_start_matches('=');
    match inner.strip_prefix(['"', '\'']) {
        Some(rest) => rest
            .strip_suffix(['"', '\''])
            .unwrap_or(rest)
            .replace("\"\"", "\""),
        None => field.to_owned(),
    }
}

pub(crate) fn has_odd_quotes(text: &str) -> bool {
    text.matches('"').count() % 2 == 1
}

/// Splits a row of a table this wide. A stray quote does not swallow the separators after it.
pub(crate) fn split_row(text: &str, separator: u8, width: usize) -> Vec<&str> {
    let fields = split(text, separator);
    if fields.len() < width && has_odd_quotes(text) {
        return text.split(char::from(separator)).collect();
    }
    fields
}
