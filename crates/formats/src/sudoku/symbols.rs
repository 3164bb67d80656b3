//! What the characters and words in a cell mean.

use crate::text::fraction;
use hamle_sudoku::{Digits, Size};

/// The characters that people write for an empty cell.
#[inline]
pub(super) fn is_blank(symbol: char) -> bool {
    matches!(symbol, '.' | '0' | '-' | '_' | '*' | 'x' | 'X' | '?')
}

/// Whether a grid up to 9×9 may hold this character.
pub(super) fn is_small_symbol(symbol: char) -> bool {
    symbol.is_ascii_digit() || is_blank(symbol)
}

/// Whether a grid of some size may hold this character.
pub(super) fn is_symbol(symbol: char) -> bool {
    symbol.is_digit(17) || is_blank(symbol)
}

/// The content of a cell, before the grid's size is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// With the character that marks it; a space if nothing does.
    Blank(char),
    Digit(u8),
    /// A letter past `G`, as its place in the alphabet.
    Letter(u8),
    /// Written `u5`: the player's, not a given.
    Entry(u8),
    /// Several digits: a number in large grids, and pencil marks in others.
    Group {
        number: Option<u8>,
        marks: Option<Digits>,
    },
    Other,
}

impl Token {
    #[inline]
    pub(super) fn of_symbol(symbol: char) -> Self {
        if is_blank(symbol) {
            return Self::Blank(symbol);
        }
        match symbol.to_digit(36) {
            Some(digit @ ..=16) => Self::Digit(digit as u8),
            Some(letter) => Self::Letter(letter as u8 - 9),
            None => Self::Other,
        }
    }

    #[inline]
    pub(super) fn of(text: &str) -> Self {
        match *text.as_bytes() {
            [] => Self::Blank(' '),
            [symbol] => Self::of_symbol(symbol.into()),
            _ => Self::of_several(text),
        }
    }

    fn of_several(text: &str) -> Self {
        let number = match *text.as_bytes() {
            [b'1', digit @ b'0'..=b'6'] => Some(10 + digit - b'0'),
            _ => None,
        };
        let marks = marks_in(text);
        // Nearly every group is bare digits, which can be nothing else.
        if number.is_some() || marks.is_some_and(|marks| marks.len() == text.len()) {
            return Self::Group { number, marks };
        }
        Self::of_word(text, marks)
    }

    /// `marks` are those in the text.
    fn of_word(text: &str, marks: Option<Digits>) -> Self {
        const EMPTY_WORDS: [&str; 7] = ["none", "null", "nan", "na", "nil", "&nbsp;", "<na>"];
        let is_empty_word = || {
            EMPTY_WORDS
                .iter()
                .any(|word| text.eq_ignore_ascii_case(word))
        };
        // Markdown's bold, and whole numbers that a program has stored as fractions.
        let bold = in_bold(text);
        if let Some(number) = fraction(bold.unwrap_or(text)) {
            return Self::of(&number.to_string());
        }
        if let Some(inner) = bold.filter(|inner| in_bold(inner).is_none()) {
            return Self::of(inner);
        }
        match *text.as_bytes() {
            [a, b] if a == b && is_blank(a.into()) => Self::Blank(a.into()),
            [b'-', b'1'] => Self::Blank('.'),
            [b'0', digit @ b'1'..=b'9'] => Self::Digit(digit - b'0'),
            [b'u', digit @ b'1'..=b'9'] => Self::Entry(digit - b'0'),
            _ if marks.is_some() => Self::Group {
                number: None,
                marks,
            },
            _ if is_empty_word() => Self::Blank(' '),
            _ => Self::Other,
        }
    }

    pub(super) fn is_blank(self) -> bool {
        matches!(self, Self::Blank(_))
    }

    /// The digit in a grid without pencil marks, with 0 for a blank.
    pub(super) fn digit(self) -> Option<u8> {
        match self {
            Self::Blank(_) => Some(0),
            Self::Digit(digit)
            | Self::Group {
                number: Some(digit),
                ..
            } => Some(digit),
            _ => None,
        }
    }

    /// The digit in a grid that is written in letters from `A`.
    pub(super) fn letter(self) -> Option<u8> {
        match self {
            Self::Blank(_) => Some(0),
            Self::Digit(digit @ 10..) => Some(digit - 9),
            Self::Letter(place) => Some(place),
            _ => None,
        }
    }

    pub(super) fn digit_within(self, size: Size) -> Option<u8> {
        self.digit()
            .filter(|&digit| usize::from(digit) <= size.side())
    }
}

fn in_bold(text: &str) -> Option<&str> {
    text.strip_prefix("**")?.strip_suffix("**")
}

/// Distinct digits, with at most three of the signs that authors glue on to point at a pattern.
fn marks_in(text: &str) -> Option<Digits> {
    if text.len() > 9 + 3 {
        return None;
    }
    let mut marks = Digits::default();
    let mut signs = 0;
    let mut is_spoilt = false;
    for byte in text.bytes() {
        if byte.is_ascii_digit() {
            let digit = byte - b'0';
            is_spoilt |= (digit == 0) | marks.contains(digit);
            marks = marks | Digits::only(digit);
        } else {
            is_spoilt |= matches!(byte, b'.' | b' ' | b'_' | b'?');
            signs += 1;
        }
    }
    (!is_spoilt && !marks.is_empty() && signs <= 3).then_some(marks)
}

/// The cell count or side that `found` most likely was meant to be.
pub(super) fn nearest_size(found: usize, measure: fn(Size) -> usize) -> Size {
    let distance = |size: &Size| measure(*size).abs_diff(found);
    let nearest = Size::ALL
        .iter()
        .copied()
        .min_by_key(distance)
        .unwrap_or(Size::Nine);
    // 9×9 is by far the most common, so another size has to be close, or `found` too large for it.
    let is_close = distance(&nearest) <= 1 + measure(nearest) / 18;
    if is_close || nearest > Size::Nine {
        nearest
    } else {
        Size::Nine
    }
}
