//! A line that holds cells, and what its cells show.

use super::symbols::Token;
use crate::text::{Line, tidy};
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
        line.text.reserve(3 * items.len());
        let mut cells = Vec::with_capacity(items.len());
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
    let mut digits = tokens
        .filter(|&token| token != Token::Blank(' '))
        .map(Token::digit);
    let Some(Some(first @ (0 | 1 | 10))) = digits.next() else {
        return false;
    };
    // Letters past G and numbers past 16 are no digits.
    let expected = (usize::from(first) + 1..).map(|digit| (digit <= 16).then_some(digit as u8));
    let mut count = 1;
    let mut pairs = digits.zip(expected).inspect(|_| count += 1);
    pairs.all(|(digit, expected)| digit == expected) && count >= 4
}
