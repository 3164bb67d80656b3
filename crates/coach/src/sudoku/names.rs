//! Levels, variants and techniques, as people name them.

use super::voice::Voice;
use crate::words::LESSONS;
use crate::{Language, say};
use hamle_sudoku::{Level, Selector, Variant};

/// Reduces a name to small ASCII letters and digits, so that its spellings compare equal.
fn key(name: &str) -> String {
    let plain = |letter: char| {
        let mut pairs = "çğıöşüÇĞİÖŞÜ".chars().zip("cgiosucgiosu".chars());
        pairs
            .find(|pair| pair.0 == letter)
            .map_or(letter, |pair| pair.1)
    };
    name.chars()
        .map(plain)
        .filter(char::is_ascii_alphanumeric)
        .collect::<String>()
        .to_lowercase()
}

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

/// The selector with this id, or with this name in either language, however it is spelled.
pub fn find_selector(name: &str) -> Option<Selector> {
    let is_named = |selector: &Selector| {
        [Language::English, Language::Turkish]
            .into_iter()
            .any(|language| {
                let words = LESSONS.words(language);
                let aliases = format!("{}-aliases", selector.id());
                let aliases = if words.has(&aliases) {
                    say!(words, &aliases)
                } else {
                    String::new()
                };
                aliases
                    .split_terminator(',')
                    .chain([say!(words, selector.id()).as_str()])
                    .any(|known| key(known) == key(name))
            })
    };
    Selector::all()
        .find(|selector| selector.id() == name)
        .or_else(|| Selector::all().find(is_named))
}
