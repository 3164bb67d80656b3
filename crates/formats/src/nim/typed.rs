//! A line of heaps as people type it, perhaps with a label and a comment.

use crate::input::is_total;
use crate::text::{Line, is_date, number};

pub(super) enum Typed<'a> {
    Heaps {
        label: &'a str,
        words: Vec<&'a str>,
        comment: &'a str,
    },
    /// Also a blank line, a frame or a comment.
    Title { looks_like_data: bool },
    /// Words with several numbers, which may be heaps.
    LeftOver,
}

pub(super) fn sort(line: &Line) -> Typed<'_> {
    // `#3` before heaps numbers them, and starts no comment.
    let numbered = line
        .text
        .strip_prefix('#')
        .and_then(|rest| rest.split_once([' ', ',', ';', '\t']));
    let numbered = numbered.filter(|(label, rest)| {
        is_number(label.trim_end_matches([':', ')', '.'])) && is_list(rest)
    });
    let end = line
        .text
        .find('#')
        .into_iter()
        .chain(line.text.find("//"))
        .min();
    let (text, comment) = line.text.split_at(
        end.filter(|_| numbered.is_none())
            .unwrap_or(line.text.len()),
    );
    let (label, rest) = numbered.unwrap_or_else(|| label_of(text));
    let words = words(rest);
    let leading = words.iter().take_while(|word| is_number(word)).count();
    let trailing = words
        .iter()
        .rev()
        .take_while(|word| is_number(word))
        .count();
    if !words
        .iter()
        .any(|word| word.contains(char::is_alphanumeric))
    {
        Typed::Title {
            looks_like_data: false,
        }
    } else if is_date(text.trim_matches([' ', '\t', ',', ';', '"'])) || is_total(label) {
        Typed::Title {
            looks_like_data: true,
        }
    } else if leading < words.len() && leading < 2 && line.is_title() {
        let has_date = text.split_whitespace().any(is_date);
        match trailing {
            3.. if !has_date => Typed::LeftOver,
            _ => Typed::Title {
                looks_like_data: leading > 0 || trailing >= 2 && !has_date,
            },
        }
    } else {
        Typed::Heaps {
            label,
            words,
            comment,
        }
    }
}

fn is_number(word: &str) -> bool {
    number(word).is_some()
}

fn is_list(text: &str) -> bool {
    let words = words(text);
    !words.is_empty() && words.into_iter().all(is_number)
}

/// Splits off a label such as `2)`, `2. `, `Heaps:` or a name in the first field.
fn label_of(text: &str) -> (&str, &str) {
    let numbered = [") ", ". ", ": "].into_iter().find_map(|end| {
        text.split_once(end)
            .filter(|(label, _)| is_number(label.trim()))
    });
    let named = || {
        let (name, rest) = text.rsplit_once(':').or(text
            .trim_start_matches('|')
            .split_once([',', ';', '\t', '|']))?;
        let has_heaps = words(rest).len() >= 2 && !is_date(rest.trim());
        (name.contains(char::is_alphabetic) && has_heaps).then_some((name, rest))
    };
    numbered
        .or_else(named)
        .filter(|(_, rest)| is_list(rest))
        .unwrap_or(("", text))
}

/// A dash parts two heaps, unless it starts a word: `3 -5` has a negative heap.
pub(super) fn words(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for word in text.split(|c: char| c.is_whitespace() || ",;|[](){}\"'".contains(c)) {
        if is_number(word) {
            words.push(word);
        } else {
            words.extend(word.split('-').filter(|part| !part.is_empty()));
        }
    }
    words
}
