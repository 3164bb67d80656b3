//! Tells titles, headers and labels from the cells of a row.

use super::row::Style;
use super::symbols::{Token, is_blank, is_symbol};
use crate::text::{Signs, fold, is_date};
use hamle_sudoku::Size;
use std::ops::Range;

/// Whether the line is a header, a size or a map's row, however it may be split.
pub(super) fn is_heading(text: &str, signs: Signs) -> bool {
    let has_letters = signs.meets(Signs::LETTERS);
    let is_of_grid = signs.meets(const { Signs::of(".|-") });
    has_letters && (names_columns(text) || is_row_of_labels(text)) || !is_of_grid && is_size(text)
}

/// Whether a line that has been split into these parts is prose, and no row.
pub(super) fn is_text(
    text: &str,
    signs: Signs,
    parts: &[&str],
    cells: &[(Token, Range<usize>)],
    style: Style,
) -> bool {
    if is_lettered(cells) {
        return false;
    }
    let is_large = cells.len() >= 11;
    let is_foreign = |(part, cell): (&&str, &(Token, _))| match cell.0 {
        Token::Digit(10..) => !is_large,
        Token::Group { .. } => style != Style::Plain && part.starts_with(char::is_alphabetic),
        token => matches!(token, Token::Letter(_) | Token::Other),
    };
    let foreign = parts
        .iter()
        .zip(cells)
        .filter(|&cell| is_foreign(cell))
        .count();
    let written = parts.iter().filter(|part| !part.is_empty()).count();
    let may_be_row = matches!(cells.len(), 4 | 6) && !text.contains('/');
    let is_prose = signs.meets(Signs::LETTERS) && starts_with_word(text, is_large);
    !may_be_row && is_size_or_page(text.trim())
        || is_prose && (style == Style::Plain || written <= 4)
        || is_date(text.trim_matches([' ', '\t', ',', ';', '"']))
        || match style {
            Style::Plain => foreign > 2 + written / 16 || 4 * foreign > written,
            // A table's row may have a label and a note, however few its digits.
            _ => foreign > 2 || foreign == written && !parts.iter().all(|part| is_row_label(part)),
        }
}

fn starts_with_word(text: &str, is_large: bool) -> bool {
    let first_word = unlabelled(text)
        .split(|c: char| !c.is_alphanumeric())
        .find(|word| !word.is_empty())
        .unwrap_or_default();
    let letters = first_word.trim_end_matches(|c: char| !c.is_alphabetic());
    letters.chars().count() >= 2
        && letters.chars().all(char::is_alphabetic)
        && (!is_large || !letters.chars().all(is_symbol))
        && !letters.chars().all(is_blank)
        && !is_row_label(letters)
        && !Token::of(letters).is_blank()
}

/// Two small numbers, such as `9 x 9` or `3/12`.
fn is_size_or_page(text: &str) -> bool {
    let is_small = |half: &str| matches!(half.trim().parse::<u8>(), Ok(1..100));
    let is_sign = |&at: &usize| matches!(text.as_bytes()[at], b'x' | b'X' | b'*' | b'/' | b' ');
    // Every row of a grid comes here, and this count rules it out.
    let others = text
        .bytes()
        .filter(|byte| matches!(byte, b'1'..=b'9' | b'.' | b'|'));
    others.take(5).count() < 5
        && (0..text.len())
            .filter(is_sign)
            .take(2)
            .any(|at| is_small(&text[..at]) && is_small(&text[at + 1..]))
}

/// A title such as `16 16` or `9x9:`.
fn is_size(text: &str) -> bool {
    let text = text.trim_matches([' ', '\t', ':', ',', ';', '(', ')', '[', ']']);
    let sides = text
        .split_once(['x', 'X', '*', ',', ';', '\t'])
        .or(text.split_once(' '));
    sides.is_some_and(|(one, other)| {
        one.trim() == other.trim() && one.trim().parse().ok().and_then(Size::with_side).is_some()
    })
}

/// A row of a map in letters. Unlike a row of a lettered grid, it repeats some.
fn is_row_of_labels(text: &str) -> bool {
    let letters = Vec::from_iter(text.bytes().filter(|byte| !b" \t,;|".contains(byte)));
    let is_repeated = |pair: &[u8]| pair[0] == pair[1] && !is_blank(pair[0].into());
    letters.iter().all(u8::is_ascii_alphabetic) && letters.windows(2).any(is_repeated)
}

/// A row of a large grid that is written in letters. Unlike prose, it repeats none.
fn is_lettered(cells: &[(Token, Range<usize>)]) -> bool {
    if !matches!(cells.len(), 12 | 16 | 25) {
        return false;
    }
    let Some(mut letters) = cells
        .iter()
        .map(|cell| cell.0.letter())
        .collect::<Option<Vec<u8>>>()
    else {
        return false;
    };
    let is_heading = letters
        .iter()
        .filter(|&&letter| letter > 0)
        .copied()
        .eq(1..=letters.len() as u8);
    letters.retain(|&letter| letter > 0);
    letters.sort_unstable();
    !is_heading
        && letters.is_sorted_by(|a, b| a < b)
        && letters
            .iter()
            .all(|&letter| usize::from(letter) <= cells.len())
}

/// A header such as `c1 c2 c3 …` or `id,r1c1,r1c2,…`.
fn names_columns(text: &str) -> bool {
    let mut names = text
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .skip(1)
        .peekable();
    let Some(initial) = names.peek().and_then(|name| name.chars().next()) else {
        return false;
    };
    let is_name =
        |word: &str| word.starts_with(initial) && word.ends_with(|c: char| c.is_ascii_digit());
    initial.is_alphabetic()
        && !"uxX".contains(initial)
        && names.clone().count() >= 3
        && names.all(is_name)
}

/// Such as `H`, `r1` or `Row 1`; a row of empty cells may hold nothing else.
fn is_row_label(text: &str) -> bool {
    let word = fold(text.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' '));
    word.len() <= 1 || word == "row" || word == "satir"
}

/// The text after a row's label, such as `Row 1:` or `1.`.
pub(super) fn unlabelled(text: &str) -> &str {
    let named = text
        .split_once(':')
        .filter(|(label, _)| is_row_label(label.trim()));
    // Searching for two characters is slow, and few rows start with a number and a stop.
    let after_number = text
        .trim_start()
        .trim_start_matches(|c: char| c.is_ascii_digit() || c == '+');
    let may_be_numbered = after_number.len() < text.trim_start().len()
        && (after_number.starts_with(". ") || after_number.starts_with(") "));
    let numbered = may_be_numbered
        .then(|| text.split_once(". ").or_else(|| text.split_once(") ")))
        .flatten()
        .filter(|(number, _)| matches!(number.trim_start().parse(), Ok(1..=16)))
        .filter(|(_, cells)| {
            let is_in_pairs = cells.split_whitespace().all(|group| group.len() == 2);
            let width = cells.chars().filter(|&c| is_symbol(c)).count();
            !is_in_pairs && Size::with_side(width).is_some()
        });
    named.or(numbered).map_or(text, |(_, cells)| cells)
}
