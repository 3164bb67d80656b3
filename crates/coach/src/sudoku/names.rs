//! Levels, variants and techniques, as people name them.

use super::voice::Voice;
use crate::text::name_key as key;
use crate::words::LESSONS;
use crate::{Language, say};
use hamle_sudoku::{Cell, Level, Selector, Variant};

/// The level with this name in either language.
pub fn find_level(name: &str) -> Option<Level> {
    let in_turkish = |&level: &Level| key(&Voice::new(Language::Turkish).level(level)) == key(name);
    (Level::ALL.into_iter().find(|level| level.id() == key(name)))
        .or_else(|| Level::ALL.into_iter().find(in_turkish))
}

/// The variant with this id, or with this name in either language.
pub fn find_variant(name: &str) -> Option<Variant> {
    let name = match key(name).as_str() {
        "kosegenli" | "x" => "diagonal".to_owned(),
        other => other.to_owned(),
    };
    let is_named = |&variant: &Variant| {
        [
            variant.id(),
            &Voice::new(Language::Turkish).variant(variant),
        ]
        .map(key)
        .contains(&name)
    };
    Variant::ALL.iter().copied().find(is_named)
}

/// Whether a lesson has this name, or this alias, in either language.
pub(super) fn is_lesson_named(id: &str, name: &str) -> bool {
    Language::ALL.into_iter().any(|language| {
        let words = LESSONS.words(language);
        let aliases = format!("{id}-aliases");
        let aliases = if words.has(&aliases) {
            say!(words, &aliases)
        } else {
            String::new()
        };
        let title = say!(words, id);
        let mut known = aliases.split_terminator(',').chain([id, &title]);
        known.any(|known| key(known) == key(name))
    })
}

/// The selector with this id, or with this name in either language, however it is spelled.
pub fn find_selector(name: &str) -> Option<Selector> {
    let with_id = Selector::all().find(|selector| selector.id() == name);
    with_id.or_else(|| Selector::all().find(|selector| is_lesson_named(selector.id(), name)))
}

/// The cell that is called `r4c2` or `b4`, in small letters.
pub fn find_cell(name: &str) -> Option<Cell> {
    if let Some((row, col)) = name.strip_prefix('r').and_then(|rest| rest.split_once('c')) {
        return Cell::new(row.parse().ok()?, col.parse().ok()?);
    }
    let (letter, row) = name.split_at_checked(1)?;
    let col = ('a'..='p')
        .zip(1..)
        .find(|(known, _)| letter.starts_with(*known))?
        .1;
    Cell::new(row.parse().ok()?, col)
}
