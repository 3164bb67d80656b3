//! Takes the heaps from a record by the names of its fields.

use super::rules;
use super::typed::words;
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
        const HEAPS: [&str; 10] = [
            "obek", "deste", "heap", "pile", "stack", "stone", "position", "yigin", "kume", "konum",
        ];
        let is_count = name.has_word_in("num number count n total sayisi");
        if rules::names_ending(&name.key) {
            Self::Misere
        } else if name.has_word_in("limit max maximum most cap k m sinir fazla")
            && !name.has_word_in("time")
        {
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
pub(super) fn is_table(header: &Header, first_row: &Record) -> bool {
    let is_column = |name: &Name| {
        name.key == "id"
            || Role::of(name) == Role::Heaps && (name.stem().is_some() || header.separator != b' ')
    };
    let fits = header.separator != b' '
        && first_row.fields.len() == header.names.len()
        && first_row.fields.iter().all(|field| !field.value.is_empty())
        && header.names.len() > 2;
    header.names.iter().any(is_column)
        || !header.line.text.contains(' ')
        || fits
        || header.numbers_cells_of(first_row)
}

/// The record's rows, if it is a data frame with a column for each heap, or one of whole positions.
pub(super) fn frame_rows(record: &Record) -> Option<Vec<Record>> {
    let rows = record.frame_rows()?;
    let (of_heaps, _) = divide(&rows[0]);
    let is_listed = |field: &&Field| field.value.texts().into_iter().flat_map(words).count() > 1;
    let is_numbered = |field: &&Field| field.name.stem().is_some() || field.name.key.len() == 1;
    let has_positions = match of_heaps[..] {
        [only] => Role::of(&only.name) == Role::Heaps && is_listed(&only),
        _ => {
            !of_heaps.is_empty()
                && of_heaps.iter().all(is_numbered)
                && !of_heaps.iter().any(is_listed)
        }
    };
    has_positions.then_some(rows)
}

/// A field that may as well hold the stones, if the one for heaps may only number them.
pub(super) fn rival<'a>(of_heaps: &[&Field], others: &[&'a Field]) -> Option<&'a Field> {
    let [only] = of_heaps else { return None };
    let may_number = is_listed(&only.name.key, "heap pile yigin kume obek deste")
        && only.value.number().is_some();
    let is_rival = |field: &&Field| {
        let is_size = Role::of(&field.name) == Role::Unknown || field.name.key == "count";
        is_size && field.value.number().is_some()
    };
    others.iter().copied().find(is_rival).filter(|_| may_number)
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
    // Names in a series, such as `a, b, c` or `row1, row2`, leave the other columns out.
    let is_letter = |field: &Field| is_unknown(field) && field.name.key.len() == 1;
    let is_numbered = |field: &Field| is_unknown(field) && field.name.stem().is_some();
    for is_in_series in [&is_numbered as &dyn Fn(&Field) -> bool, &is_letter] {
        if fields().filter(|field| is_in_series(field)).count() >= 2 {
            return fields().partition(|field| is_in_series(field));
        }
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
