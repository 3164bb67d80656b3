//! Takes the heaps from a record by the names of its fields.

use super::typed::{is_total, words};
use crate::input::{Field, Header, Name, Record, Value, is_listed};
use crate::text::number;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Heaps,
    /// What is to be found, such as the winner.
    Result,
    Misere,
    Limit,
    Takes,
    /// The rules in words.
    Rules,
    /// An id, or something else that any data set may have.
    Ordinary,
    Unknown,
}

impl Role {
    pub(super) fn of(name: &Name) -> Self {
        const HEAPS: [&str; 8] = [
            "heap", "pile", "stack", "stone", "position", "yigin", "kume", "konum",
        ];
        let is_count = name.has_word_in("num number count n total sayisi");
        if name.has_word_in("misere mizer") {
            Self::Misere
        } else if name.has_word_in("limit max maximum most k sinir") && !name.has_word_in("time") {
            Self::Limit
        } else if name.has_word_in("takes allowed subtraction subtract amounts") {
            Self::Takes
        } else if name.has_word_in("rule rules variant ending convention kural") {
            Self::Rules
        } else if name.is_solution()
            || name.is_answer()
            || name.has_word_in(
                "xor nimsum sum grundy winning wins loser move moves take hamle first turn mover",
            )
        {
            Self::Result
        } else if name.has_stem(&HEAPS) && !is_count && !name.is_origin() {
            Self::Heaps
        } else if name.is_ordinary() || name.is_origin() || is_count {
            Self::Ordinary
        } else {
            Self::Unknown
        }
    }
}

/// Whether the names are those of columns, and not a title with a comma in it.
pub(super) fn is_table(header: &Header, _: &Record) -> bool {
    let is_column = |name: &Name| {
        name.key == "id"
            || Role::of(name) == Role::Heaps && (name.stem().is_some() || header.separator != b' ')
    };
    header.names.iter().any(is_column) || !header.line.text.contains(' ')
}

/// Whether the row adds up the others.
pub(super) fn is_total_row(record: &Record) -> bool {
    let mut labels = record
        .fields
        .iter()
        .take(2)
        .filter_map(|field| field.value.text());
    record.row.is_some() && labels.any(is_total)
}

/// Whether the field is a list of positions or of records.
pub(super) fn holds_positions(field: &Field) -> bool {
    let is_position = |item: &Value| item.text().is_none_or(|text| words(text).len() > 1);
    let has_number = |text| words(text).into_iter().any(|word| number(word).is_some());
    matches!(
        Role::of(&field.name),
        Role::Heaps | Role::Unknown | Role::Ordinary
    ) && !field.name.is_bookkeeping()
        && field
            .value
            .list()
            .is_some_and(|items| items.iter().any(is_position))
        && field.value.texts().into_iter().any(has_number)
}

/// Parts the fields that hold heaps or positions from the others. Where no field is named for
/// heaps, those are taken that are named for nothing else.
pub(super) fn divide(record: &Record) -> (Vec<&Field>, Vec<&Field>) {
    // The first column may number the rows, under a name such as `position` or under none.
    let label = record.fields.first().filter(|first| {
        let is_label = first.name.key.is_empty()
            || is_listed(
                &first.name.key,
                "game position oyun soru konum question case round",
            );
        is_label && record.fields.len() > 1 && first.value.number().is_some()
    });
    let fields = || {
        record
            .fields
            .iter()
            .skip(usize::from(label.is_some()))
            .filter(|field| !field.value.is_empty())
    };
    let is_named = |field: &Field| Role::of(&field.name) == Role::Heaps;
    if fields().any(is_named) {
        return fields().partition(|field| is_named(field));
    }
    // One list is a whole position or many, and a second may be anything.
    let is_unknown = |field: &Field| Role::of(&field.name) == Role::Unknown;
    if let Some(list) = fields()
        .find(|field| holds_positions(field) || is_unknown(field) && field.value.list().is_some())
    {
        return fields().partition(|field| std::ptr::eq(*field, list));
    }
    let has_no_words = |field: &Field| {
        field
            .value
            .text()
            .is_some_and(|text| !text.contains(char::is_alphabetic) || field.name.stem().is_some())
    };
    fields().partition(|field| is_unknown(field) && has_no_words(field))
}

/// What the fields hold. Columns such as `heap1` and `heap2` keep their numbers, in whatever order
/// they stand, and so an empty one before the last is a heap of no stones.
pub(super) fn texts<'a>(of_heaps: Vec<&'a Field>, record: &'a Record) -> Vec<&'a str> {
    let is_numbered = |field: &&Field| {
        of_heaps
            .first()
            .is_some_and(|first| first.name.is_numbered_like(&field.name))
    };
    let mut columns = Vec::from_iter(record.fields.iter().filter(is_numbered));
    if !of_heaps.iter().all(is_numbered) {
        return Vec::from_iter(of_heaps.iter().flat_map(|field| field.value.texts()));
    }
    columns.sort_by_key(|field| (field.name.key.len(), &field.name.key));
    while columns.pop_if(|field| field.value.is_empty()).is_some() {}
    let texts = |field: &'a Field| {
        if field.value.is_empty() {
            vec!["0"]
        } else {
            field.value.texts()
        }
    };
    columns.into_iter().flat_map(texts).collect()
}
