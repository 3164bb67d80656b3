//! Validates players' names, and decides which count as the same.

use crate::error::Error;
use unicode_normalization::UnicodeNormalization;

/// Returns the name as it is stored and shown, or refuses it.
pub(crate) fn normalize(name: &str) -> Result<String, Error> {
    let name: String = name
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .nfkc()
        .collect();
    // U+0307 is the combining dot of a lower-cased İ. The two Hangul fillers count as letters, but
    // are invisible.
    let is_allowed = |letter: char| {
        (letter.is_alphanumeric() || " ._-\u{307}".contains(letter))
            && !"\u{115f}\u{1160}".contains(letter)
    };
    let is_valid = (2..=32).contains(&name.chars().count())
        && name.chars().all(is_allowed)
        && name.chars().any(char::is_alphanumeric);
    if !is_valid {
        return Err(Error::BadName);
    }
    Ok(name)
}

/// Folds a name's case, so that names that differ only by case have the same key. Turkish pairs i
/// with İ and ı with I, while English pairs i with I, so all four count as one letter.
pub(crate) fn key(name: &str) -> String {
    name.to_lowercase()
        .to_uppercase()
        .to_lowercase()
        .replace("i\u{307}", "i")
}

#[test]
fn case_does_not_tell_names_apart() {
    let key = |name| key(&normalize(name).unwrap());
    for same in [
        "IŞIL",
        "ışıl",
        "İŞİL",
        "işil",
        " Işıl ",
        "I\u{307}s\u{327}il",
        "i\u{307}şil",
    ] {
        assert_eq!(key(same), "işil");
    }
    assert_ne!(key("isil"), key("işil"));
    assert!(
        [
            "",
            "a",
            "<b>",
            "a\u{202e}b",
            "--",
            "\u{3164}\u{3164}",
            "?1",
            &"a".repeat(33)
        ]
        .iter()
        .all(|bad| normalize(bad).is_err())
    );
}
