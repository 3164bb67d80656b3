//! What the name of a field says of its value, in a record of Nim.

use super::rules;
use super::typed::words;
use crate::input::{Field, Header, Name, Record, Tables, Value};
use crate::text::number;
use std::cell::RefCell;
use std::collections::VecDeque;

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

thread_local! {
    /// Each row asks for the roles of the same few names, and does so many times.
    static RECENT: RefCell<VecDeque<(Name, Role)>> = RefCell::default();
}

const MOST_RECENT: usize = 32;

impl Role {
    pub(super) fn of(name: &Name) -> Self {
        RECENT.with_borrow_mut(|recent| {
            if let Some(&(_, role)) = recent.iter().find(|(known, _)| known.key == name.key) {
                return role;
            }
            let role = Self::by_words(name);
            recent.truncate(MOST_RECENT - 1);
            recent.push_front((name.clone(), role));
            role
        })
    }

    fn by_words(name: &Name) -> Self {
        const HEAPS: [&str; 10] = [
            "obek", "deste", "heap", "pile", "stack", "stone", "position", "yigin", "kume", "konum",
        ];
        let is_count = name.has_word_in("num number count n total sayisi points");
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
                "xor nimsum sum grundy winning wins loser move moves take hamle first turn mover \
                 best optimal from after",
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

pub(super) const TABLES: Tables = Tables {
    is_table,
    names_puzzle: |name| Role::of(name) == Role::Heaps,
};

/// Whether the names are those of columns, and not a title with a comma in it.
fn is_table(header: &Header, first_row: &Record) -> bool {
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
