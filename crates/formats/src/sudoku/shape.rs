//! Splits a line into cells, whichever way it separates them.

use super::labels::{is_heading, is_text, unlabelled};
use super::row::{Row, Style};
use super::symbols::{Token, is_blank, is_small_symbol, is_symbol};
use crate::input::csv::{self, SEPARATORS};
use crate::text::{Line, Signs, count_of, fraction, split_at_each};
use hamle_sudoku::Size;
use std::ops::Range;

pub(super) enum Shape {
    Row(Row),
    /// Part of a frame.
    Rule,
    Text(Line),
}

/// The pieces of a line, and what each holds as a cell.
struct Parts<'a> {
    texts: Vec<&'a str>,
    cells: Vec<(Token, Range<usize>)>,
}

impl<'a> Parts<'a> {
    fn of(texts: Vec<&'a str>, line: &Line) -> Self {
        let cell = |text: &&str| (Token::of(text), line.span_of(text));
        let cells = texts.iter().map(cell).collect();
        Self { texts, cells }
    }
}

/// `signs` are those of the line.
pub(super) fn split(line: Line, signs: Signs, in_sheet: bool) -> Shape {
    if is_heading(&line.text, signs) {
        return Shape::Text(line);
    }
    let text = before_comment(&line.text, signs);
    // A rule between boxes needs no closer look.
    if signs.has(b'+') && signs.is_within(const { Signs::of("-+=| ") }) {
        return Shape::Rule;
    }
    let fields = table_fields(text, signs, in_sheet).or_else(|| barred_cells(text));
    let (Parts { texts, cells }, style) = match fields {
        Some(fields) => (
            Parts::of(fields, &line),
            if in_sheet { Style::Sheet } else { Style::Table },
        ),
        None => (plain_cells(text, signs, &line), Style::Plain),
    };
    if !text.contains(|c: char| c.is_alphanumeric() && !is_blank(c) || c == '0') {
        let is_frame =
            text.contains(['+', '=', ':', '~']) || cells.iter().any(|cell| !cell.0.is_blank());
        let marks = text.chars().filter(|&c| is_blank(c));
        if is_frame || cells.is_empty() || marks.clone().min() != marks.max() {
            return Shape::Rule;
        }
    } else if is_text(text, signs, &texts, &cells, style) {
        return Shape::Text(line);
    }
    Shape::Row(Row::new(line, cells, style))
}

fn before_comment(text: &str, signs: Signs) -> &str {
    if !signs.meets(const { Signs::of("#/<") }) {
        return text;
    }
    [" #", " //", " <-"]
        .iter()
        .fold(text, |text, start| match text.split_once(start) {
            Some((cells, comment)) if !comment.starts_with(|c: char| c.is_ascii_digit()) => cells,
            _ => text,
        })
}

/// The fields of a CSV or TSV line.
fn table_fields(text: &str, signs: Signs, in_sheet: bool) -> Option<Vec<&str>> {
    let separator = SEPARATORS
        .into_iter()
        .find(|&separator| signs.has(separator) && count_of(separator, text) >= 3)
        .or(in_sheet.then_some(b'\t'))?;
    let fields = Vec::from_iter(csv::split(text, separator).into_iter().map(csv::bare));
    // Separators also indent a row, pad it in a spreadsheet, or stand between its boxes.
    let is_run = |field: &&str| {
        let symbols = field
            .chars()
            .filter(|&c| is_symbol(c) || c == ' ' || c == '|')
            .count();
        symbols == field.len()
            && symbols >= 3
            && !matches!(Token::of(field), Token::Blank(_) | Token::Digit(_))
    };
    let written = fields.iter().filter(|field| !field.is_empty());
    let count = written.clone().count();
    let is_square = written
        .clone()
        .all(|field| field.len() == count && *field != "123456789");
    let only_runs =
        written.clone().all(is_run) && ((1..=4).contains(&count) || count > 4 && is_square);
    (!only_runs).then_some(fields)
}

/// The cells of a row whose bars leave empty cells unmarked: Markdown, or a drawn grid.
fn barred_cells(text: &str) -> Option<Vec<&str>> {
    /// Three boxes of nine characters, and the bars between them.
    const WIDEST_BOXES: usize = 29;
    let text = text.trim();
    let inner = text
        .strip_prefix('|')
        .and_then(|rest| rest.strip_suffix('|'))
        .unwrap_or(text);
    let count = 1 + count_of(b'|', inner);
    if count < 3 || count == 3 && inner.len() > WIDEST_BOXES {
        return None;
    }
    let mut segments = split_at_each(inner, b'|');
    // A doubled bar is a thick line, unless it is how this table writes an empty cell.
    if segments.iter().any(|segment| {
        segment.len() > 2 || segment.contains(|c| c == ' ' || is_blank(c) && c != '0')
    }) {
        segments.retain(|segment| !segment.is_empty());
    }
    if segments.len() < 4 {
        return spaced_boxes(&segments);
    }
    segments
        .iter_mut()
        .for_each(|segment| *segment = segment.trim_ascii());
    let is_cell = |segment: &&&str| segment.len() <= 1 || Token::of(segment).digit().is_some();
    let single_cells = segments.iter().filter(is_cell).count();
    let has_words = segments.iter().any(|segment| {
        segment.len() > 2 && segment.contains(' ') && segment.contains(is_small_symbol)
    });
    (4 * single_cells >= 3 * segments.len() && !has_words).then_some(segments)
}

/// A 9×9 row such as `| 5 3   |   7   |       |`, where a cell's place gives its column.
fn spaced_boxes<'a>(segments: &[&'a str]) -> Option<Vec<&'a str>> {
    let [first, _, _] = segments else { return None };
    let places = match first.len() {
        3 => [0, 1, 2],
        7 => [1, 3, 5],
        9 => [1, 4, 7],
        _ => return None,
    };
    let fits = |segment: &&str| {
        let is_placed = |(at, byte): (usize, u8)| {
            byte == b' ' || places.contains(&at) && matches!(byte, b'1'..=b'9')
        };
        segment.len() == first.len() && segment.bytes().enumerate().all(is_placed)
    };
    let cells = segments
        .iter()
        .flat_map(|segment| places.map(|at| segment.get(at..=at).unwrap_or(segment).trim()));
    segments.iter().all(fits).then(|| cells.collect())
}

/// Groups between spaces and bars are cells if they are numbers or pencil marks; otherwise each
/// character is one.
fn plain_cells<'a>(text: &'a str, signs: Signs, line: &Line) -> Parts<'a> {
    // The line has been tidied, so all its white space is spaces and tabs.
    const BETWEEN_MARKS: Signs = Signs::of(" \t|");
    const PUNCTUATION: Signs = Signs::of(",;:/!>\"'`[](){}");
    let text = unlabelled(text);
    let mut groups = Vec::with_capacity(Size::Sixteen.side());
    groups.extend(BETWEEN_MARKS.words(text));
    if (4..=11).contains(&groups.len()) && groups.iter().any(|group| group.len() > 1) {
        let words = Parts::of(groups, line);
        if are_marks(&words) {
            return words;
        }
        groups = words.texts;
    }
    if signs.meets(PUNCTUATION) {
        groups = Vec::from_iter(groups.iter().flat_map(|word| PUNCTUATION.words(word)));
    }
    let is_cell = |group: &&str| {
        group.len() == 1 || Token::of(group).is_blank() && !group.contains(['.', '0'])
    };
    let are_fractions = groups
        .iter()
        .all(|group| fraction(group).is_some_and(|number| number <= 25));
    if groups.len() >= 10 && groups.iter().all(|group| group.len() <= 2)
        || groups.len() >= 4 && (are_fractions || groups.iter().all(is_cell))
    {
        return Parts::of(groups, line);
    }
    let mut symbols = Vec::with_capacity(text.len());
    for group in groups {
        let symbol = |(at, symbol): (usize, char)| &group[at..at + symbol.len_utf8()];
        symbols.extend(group.char_indices().map(symbol));
    }
    Parts::of(symbols, line)
}

fn are_marks(
    Parts {
        texts: words,
        cells,
    }: &Parts<'_>,
) -> bool {
    let tokens = || cells.iter().map(|cell| &cell.0);
    let is_marks =
        |token: &Token| matches!(token, Token::Group { marks: Some(_), .. } | Token::Entry(_));
    let ascends = |word: &&str| word.bytes().filter(u8::is_ascii_digit).is_sorted();
    let is_solved_grid = words.iter().all(|word| word.len() == words.len());
    let is_stray = |token: &&Token| !is_marks(token) && !matches!(token, Token::Digit(_));
    let strays = tokens().filter(is_stray).count();
    // A word with dots is a stray.
    let lacks_blanks = || strays == 0 || words.iter().all(|word| !word.contains(".."));
    tokens().any(is_marks)
        && (strays == 0 || words.len() == 9)
        && (words.len() == 9 && !is_solved_grid && lacks_blanks() || words.iter().all(ascends))
}
