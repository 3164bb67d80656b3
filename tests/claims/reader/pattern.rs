//! The patterns of sentence forms, and what they capture.
//!
//! A pattern is a regular expression, with these differences:
//!
//! | Written | Matches |
//! |---|---|
//! | `.` | a full stop |
//! | a space | any spaces and line breaks |
//! | `{name}` | a number, in digits or as a word; a name used twice must be the same number |
//! | `{name*}` | a list of numbers, such as `1, 2 or 3`, `4 + 1` or `8, …, 0` |
//! | `{name~}` | any text, as little as will do |
//! | `'_` | a Turkish suffix |

use super::same;
use regex::{Captures, Regex};
use std::collections::BTreeMap;
use std::fmt::Debug;
use std::sync::LazyLock;

/// The named groups of one match.
#[derive(Clone)]
pub(crate) struct Said(BTreeMap<String, String>);

const NUMBER_WORDS: [&str; 4] = [
    "[Oo]ne|once|[Bb]ir|[Tt]ek",
    "[Tt]wo|twice|[İi]ki",
    "[Tt]hree|[Üü]ç",
    "[Ff]our|[Dd]ört",
];

static DIGITS: LazyLock<Regex> = LazyLock::new(|| Regex::new("[0-9]+").unwrap());

fn number_word(text: &str) -> Option<usize> {
    static WORDS: LazyLock<[Regex; 4]> =
        LazyLock::new(|| NUMBER_WORDS.map(|word| Regex::new(&format!("^({word})$")).unwrap()));
    Some(WORDS.iter().position(|word| word.is_match(text))? + 1)
}

impl Said {
    pub(super) fn of(regex: &Regex, captures: &Captures<'_>) -> Result<Self, String> {
        let mut groups = BTreeMap::new();
        for name in regex.capture_names().flatten() {
            let Some(text) = captures.name(name).map(|group| group.as_str()) else {
                continue;
            };
            // Placeholders carry a suffix, since a regular expression cannot repeat a name.
            let (name, text) = match name.split_once("__") {
                Some((name, _)) => (
                    name,
                    number_word(text).map_or(text.into(), |n| n.to_string()),
                ),
                None => (name, text.to_owned()),
            };
            if let Some(earlier) = groups.insert(name.to_owned(), text.clone()) {
                same(text, earlier)?;
            }
        }
        Ok(Self(groups))
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &String> {
        self.0.keys()
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    pub(crate) fn text(&self, name: &str) -> &str {
        &self.0[name]
    }

    pub(crate) fn number(&self, name: &str) -> u64 {
        self.text(name).parse().unwrap()
    }

    pub(crate) fn size(&self, name: &str) -> usize {
        self.text(name).parse().unwrap()
    }

    pub(crate) fn numbers(&self, name: &str) -> Vec<u64> {
        numbers_in(self.text(name))
    }

    pub(crate) fn sizes(&self, name: &str) -> Vec<usize> {
        numbers_in(self.text(name))
    }

    /// The same with the last number of one group raised by 1; `None` if that group has no number.
    pub(super) fn altered(&self, name: &str) -> Option<Self> {
        let last = DIGITS.find_iter(self.text(name)).last()?;
        let raised = last.as_str().parse::<u64>().ok()? + 1;
        let mut altered = self.clone();
        let text = altered.0.get_mut(name)?;
        text.replace_range(last.range(), &raised.to_string());
        Some(altered)
    }
}

pub(crate) fn numbers_in<T: std::str::FromStr<Err: Debug>>(text: &str) -> Vec<T> {
    text.split(|c: char| !c.is_ascii_digit())
        .filter(|digits| !digits.is_empty())
        .map(|digits| digits.parse().unwrap())
        .collect()
}

pub(super) fn compile(pattern: &str) -> Regex {
    static PLACEHOLDER: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\{([a-z_]+)([*~]?)\}").unwrap());
    let pattern = pattern.replace('.', r"\.").replace("'_", "'[a-zçğıöşü]+");
    let pattern = PLACEHOLDER.replace_all(&pattern, |found: &Captures<'_>| {
        let inner = match &found[2] {
            "*" => r"[0-9]+(?:(?:,| and| or| ve| ya da| \+) (?:[0-9]+|…))*".to_owned(),
            "~" => "(?s:.+?)".to_owned(),
            _ => format!("[0-9]+|{}", NUMBER_WORDS.join("|")),
        };
        let place = found.get(0).unwrap().start();
        format!("(?<{}__{place}>{inner})", &found[1])
    });
    Regex::new(&format!("^(?:{})", pattern.replace(' ', r"[ \n]+"))).unwrap()
}

/// "One" and "bir" are too often no number at all.
pub(super) fn holds_number(sentence: &str) -> bool {
    let mut words = sentence.split(|c: char| !c.is_alphabetic());
    DIGITS.is_match(sentence) || words.any(|word| number_word(word) > Some(1))
}
