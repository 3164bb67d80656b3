use crate::error::Error;
use unicode_normalization::UnicodeNormalization;

/// The name as it is shown.
pub(crate) fn tidy(name: &str) -> Result<String, Error> {
    let name: String = name
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .nfkc()
        .collect();
    // The Hangul fillers count as letters, yet show nothing.
    let is_allowed = |c: char| {
        (c.is_alphanumeric() || " ._-\u{307}".contains(c)) && !"\u{115f}\u{1160}".contains(c)
    };
    let is_sound = (2..=32).contains(&name.chars().count()) && name.chars().all(is_allowed);
    (is_sound && name.chars().any(char::is_alphanumeric))
        .then_some(name)
        .ok_or(Error::BadName)
}

/// What names that differ only by case share. The cases of I depend on the language, so i, ı, İ and
/// I are all one letter.
pub(crate) fn key(name: &str) -> String {
    name.to_lowercase()
        .to_uppercase()
        .to_lowercase()
        .replace("i\u{307}", "i")
}

#[test]
fn case_does_not_tell_names_apart() {
    let key = |name| key(&tidy(name).unwrap());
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
        .all(|bad| tidy(bad).is_err())
    );
}
