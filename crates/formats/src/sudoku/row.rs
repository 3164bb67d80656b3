//! Splits a line into cells, whichever way it separates them.

use super::symbols::{Token, is_blank, is_small_symbol, is_symbol};
use crate::input::csv::{self, SEPARATORS};
use crate::text::{Line, fold, fraction, is_date, tidy};
use hamle_sudoku::Size;
use std::ops::Range;

/// A line that holds cells: a row of a grid, or a whole puzzle with separators.
#[derive(Clone, Debug)]
pub(super) struct Row {
    pub(super) line: Line,
    pub(super) cells: Vec<(Token, Range<usize>)>,
    pub(super) style: Style,
    /// A blank line or a comment comes before it.
    pub(super) starts_paragraph: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    /// Every cell is written out.
    Plain,
    /// Fields between separators, which may be empty.
    Table,
    /// A worksheet's row, with empty cells to the right without end.
    Sheet,
}

pub(super) enum Shape {
    Row(Row),
    /// Part of a frame.
    Rule,
    Text(Line),
}

impl Row {
    pub(super) fn new(line: Line, cells: Vec<(Token, Range<usize>)>, style: Style) -> Self {
        Self {
            line,
            cells,
            style,
            starts_paragraph: false,
        }
    }

    /// A row of the items of a list. Its text spells the list again, for messages.
    pub(super) fn of_items(items: Vec<Line>) -> Self {
        let mut line = Line::new(items.first().map_or(0, |first| first.number), "[");
        let mut cells = Vec::new();
        for item in items {
            line.text += if cells.is_empty() { "" } else { ", " };
            let text = tidy(item.text);
            let span = line.text.len()..line.text.len() + text.len();
            cells.push((Token::of(text.trim()), span));
            line.text += &text;
        }
        line.text.push(']');
        Self::new(line, cells, Style::Plain)
    }

    pub(super) fn width(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn tokens(&self) -> impl Iterator<Item = Token> + Clone {
        self.cells.iter().map(|cell| cell.0)
    }

    /// A column past the end is empty.
    pub(super) fn token(&self, column: usize) -> Token {
        self.cells
            .get(column)
            .map_or(Token::Blank(' '), |cell| cell.0)
    }

    /// The width without empty fields at the end.
    pub(super) fn used_width(&self) -> usize {
        self.cells
            .iter()
            .rposition(|cell| cell.0 != Token::Blank(' '))
            .map_or(0, |last| last + 1)
    }

    /// The width without empty fields at either end.
    pub(super) fn extent(&self) -> usize {
        let margin = self
            .tokens()
            .take_while(|&token| token == Token::Blank(' '))
            .count();
        self.used_width().saturating_sub(margin)
    }

    /// The highest number in it, of whatever size.
    pub(super) fn highest(&self) -> usize {
        let value = |(token, span): &(Token, Range<usize>)| {
            let written = || self.line.text.get(span.clone())?.parse().ok();
            token
                .digit()
                .or(token.letter())
                .or_else(written)
                .map_or(0, usize::from)
        };
        self.cells.iter().map(value).max().unwrap_or(0)
    }

    /// Whether bars stand after every `period` cells, and nowhere else between them.
    pub(super) fn is_barred_every(&self, period: usize) -> bool {
        self.cells.windows(2).zip(1usize..).all(|(pair, count)| {
            let between = self.line.text.get(pair[0].1.end..pair[1].1.start);
            between.is_some_and(|text| text.contains('|')) == count.is_multiple_of(period)
        })
    }

    /// Whether it is a table's row with a single field filled, as a title in a spreadsheet is.
    pub(super) fn is_lone_field(&self) -> bool {
        self.style != Style::Plain && self.extent() == 1
    }

    /// For a row that is either all blanks or no part of the grid, such as `;;;` or `---`: its mark.
    pub(super) fn filler(&self) -> Option<char> {
        let first = self.token(0);
        let Token::Blank(mark @ (' ' | '-' | '_' | '*')) = first else {
            return None;
        };
        self.tokens().all(|token| token == first).then_some(mark)
    }
}

/// Whether every cell of the row could be one of a 4×4 grid.
pub(super) fn fits_small(row: &Row) -> bool {
    row.tokens()
        .all(|token| token.digit_within(Size::Four).is_some())
}

/// Returns the rows up to the first blank line or comment. `rows` must not be empty.
pub(super) fn paragraph(rows: &[Row]) -> &[Row] {
    &rows[..1 + rows[1..]
        .iter()
        .take_while(|row| !row.starts_paragraph)
        .count()]
}

/// Whether the tokens count up by one from 0, 1 or A, as row and column labels do.
pub(super) fn counts_up(tokens: impl Iterator<Item = Token>) -> bool {
    let digits: Vec<Option<u8>> = tokens
        .filter(|&token| token != Token::Blank(' '))
        .map(Token::digit)
        .collect();
    let Some(&Some(first @ (0 | 1 | 10))) = digits.first() else {
        return false;
    };
    // Letters past G and numbers past 16 are no digits.
    let expected = (usize::from(first)..).map(|digit| (digit <= 16).then_some(digit as u8));
    digits.len() >= 4
        && digits
            .iter()
            .zip(expected)
            .all(|(&digit, expected)| digit == expected)
}

pub(super) fn split(line: Line, in_sheet: bool) -> Shape {
    if names_columns(&line.text) || is_size(&line.text) || is_row_of_labels(&line.text) {
        return Shape::Text(line);
    }
    let text = [" #", " //", " <-"]
        .iter()
        .fold(line.text.as_str(), |text, start| {
            match text.split_once(start) {
                Some((cells, comment)) if !comment.starts_with(|c: char| c.is_ascii_digit()) => {
                    cells
                }
                _ => text,
            }
        });
    let (parts, style) = match table_fields(text, in_sheet).or_else(|| barred_cells(text)) {
        Some(fields) => (fields, if in_sheet { Style::Sheet } else { Style::Table }),
        None => (plain_cells(text), Style::Plain),
    };
    let cells: Vec<_> = parts
        .iter()
        .map(|part| (Token::of(part), line.span_of(part)))
        .collect();
    if !text.contains(|c: char| c.is_alphanumeric() && !is_blank(c) || c == '0') {
        let is_frame =
            text.contains(['+', '=', ':', '~']) || cells.iter().any(|cell| !cell.0.is_blank());
        let marks = text.chars().filter(|&c| is_blank(c));
        if is_frame || cells.is_empty() || marks.clone().min() != marks.max() {
            return Shape::Rule;
        }
    } else if is_text(text, &parts, &cells, style) {
        return Shape::Text(line);
    }
    Shape::Row(Row::new(line, cells, style))
}

fn is_text(text: &str, parts: &[&str], cells: &[(Token, Range<usize>)], style: Style) -> bool {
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
    let first_word = unlabelled(text)
        .split(|c: char| !c.is_alphanumeric())
        .find(|word| !word.is_empty())
        .unwrap_or_default();
    let letters = first_word.trim_end_matches(|c: char| !c.is_alphabetic());
    let starts_with_word = letters.chars().count() >= 2
        && letters.chars().all(char::is_alphabetic)
        && (!is_large || !letters.chars().all(is_symbol))
        && !letters.chars().all(is_blank)
        && !is_row_label(letters)
        && !Token::of(letters).is_blank();
    let may_be_row = !text.contains('/') && matches!(cells.len(), 4 | 6);
    let is_size_or_page = !may_be_row
        && text
            .trim()
            .match_indices(['x', 'X', '*', '/', ' '])
            .take(2)
            .any(|(at, _)| {
                [&text.trim()[..at], &text.trim()[at + 1..]]
                    .iter()
                    .all(|half| matches!(half.trim().parse::<u8>(), Ok(1..100)))
            });
    is_size_or_page
        || starts_with_word && (style == Style::Plain || written <= 4)
        || is_date(text.trim_matches([' ', '\t', ',', ';', '"']))
        || match style {
            Style::Plain => foreign > 2 + written / 16 || 4 * foreign > written,
            // A table's row may have a label and a note, however few its digits.
            _ => foreign > 2 || foreign == written && !parts.iter().all(|part| is_row_label(part)),
        }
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
    matches!(cells.len(), 12 | 16 | 25)
        && !is_heading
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

/// The fields of a CSV or TSV line.
fn table_fields(text: &str, in_sheet: bool) -> Option<Vec<&str>> {
    let separator = SEPARATORS
        .into_iter()
        .find(|&separator| text.bytes().filter(|&byte| byte == separator).count() >= 3)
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
    if text.matches('|').count() < 2 {
        return None;
    }
    let text = text.trim();
    let inner = text
        .strip_prefix('|')
        .and_then(|rest| rest.strip_suffix('|'))
        .unwrap_or(text);
    let mut segments: Vec<&str> = inner.split('|').collect();
    // A doubled bar is a thick line, unless it is how this table writes an empty cell.
    if segments.iter().any(|segment| {
        segment.len() > 2 || segment.contains(|c| c == ' ' || is_blank(c) && c != '0')
    }) {
        segments.retain(|segment| !segment.is_empty());
    }
    let is_cell =
        |segment: &&str| segment.trim().len() <= 1 || Token::of(segment.trim()).digit().is_some();
    let single_cells = segments.iter().filter(|segment| is_cell(segment)).count();
    let has_words = segments
        .iter()
        .any(|segment| segment.trim().contains(' ') && segment.contains(is_small_symbol));
    if segments.len() >= 4 && 4 * single_cells >= 3 * segments.len() && !has_words {
        return Some(segments.into_iter().map(str::trim).collect());
    }
    spaced_boxes(&segments)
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

/// The text after a row's label, such as `Row 1:` or `1.`.
fn unlabelled(text: &str) -> &str {
    let named = text
        .split_once(':')
        .filter(|(label, _)| is_row_label(label.trim()));
    let numbered = text
        .split_once(". ")
        .or(text.split_once(") "))
        .filter(|(number, cells)| {
            let is_in_pairs = cells.split_whitespace().all(|group| group.len() == 2);
            let width = cells.chars().filter(|&c| is_symbol(c)).count();
            matches!(number.trim_start().parse(), Ok(1..=16))
                && !is_in_pairs
                && Size::with_side(width).is_some()
        });
    named.or(numbered).map_or(text, |(_, cells)| cells)
}

/// Groups between spaces and bars are cells if they are numbers or pencil marks; otherwise each
/// character is one.
fn plain_cells(text: &str) -> Vec<&str> {
    let is_separator = |c: char| c.is_whitespace() || "|,;:/!>\"'`[](){}".contains(c);
    let text = unlabelled(text);
    let words: Vec<&str> = text
        .split([' ', '\t', '|'])
        .filter(|word| !word.is_empty())
        .collect();
    if are_marks(&words) {
        return words;
    }
    let groups: Vec<&str> = text
        .split(is_separator)
        .filter(|group| !group.is_empty())
        .collect();
    let is_cell = |group: &&str| {
        group.len() == 1 || Token::of(group).is_blank() && !group.contains(['.', '0'])
    };
    let are_fractions = groups
        .iter()
        .all(|group| fraction(group).is_some_and(|number| number <= 25));
    if groups.len() >= 10 && groups.iter().all(|group| group.len() <= 2)
        || groups.len() >= 4 && (are_fractions || groups.iter().all(is_cell))
    {
        return groups;
    }
    groups
        .iter()
        .flat_map(|group| group.split_inclusive(|_| true))
        .collect()
}

fn are_marks(words: &[&str]) -> bool {
    if !(4..=11).contains(&words.len()) {
        return false;
    }
    let tokens: Vec<Token> = words.iter().map(|word| Token::of(word)).collect();
    let is_marks =
        |token: &Token| matches!(token, Token::Group { marks: Some(_), .. } | Token::Entry(_));
    let ascends = |word: &&str| word.bytes().filter(u8::is_ascii_digit).is_sorted();
    let is_solved_grid = words.iter().all(|word| word.len() == words.len());
    let strays = tokens
        .iter()
        .filter(|token| !is_marks(token) && !matches!(token, Token::Digit(_)))
        .count();
    tokens.iter().any(is_marks)
        && (strays == 0 || words.len() == 9)
        && (words.iter().all(ascends)
            || words.len() == 9 && !is_solved_grid && words.iter().all(|word| !word.contains("..")))
}
