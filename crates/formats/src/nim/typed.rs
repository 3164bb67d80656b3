//! A line of heaps as people type it, perhaps with a label and a comment.

use crate::input::is_total;
use crate::text::{Line, is_date, is_grouped, number};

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
        // Kept whole, such a word is refused as no number.
        let words = with_thousands(rest).map_or(words, |word| vec![word.trim_matches('"')]);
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

/// A word such as `2,500` whose comma more likely marks thousands than parts two heaps, since the
/// word is in quotes or other words are parted from it by spaces.
fn with_thousands(text: &str) -> Option<&str> {
    let words = text.split(|c: char| c.is_whitespace() || ";|".contains(c));
    let words = words.filter(|word| word.contains(|c: char| c.is_ascii_digit()));
    let has_several = words.clone().count() > 1;
    let mut set_off = words.filter(|word| has_several || word.starts_with('"'));
    set_off.find(|word| is_thousands(word.trim_matches('"')))
}

/// With two commas or more, a list of heaps is likelier than millions of stones.
pub(super) fn is_thousands(word: &str) -> bool {
    let halves = word.split_once(',');
    halves.is_some_and(|(high, low)| high.len() <= 3 && is_number(high) && is_number(low))
        && is_grouped(word)
}
