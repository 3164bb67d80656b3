//! The numbers on a line of a `.gir` or `.cik` file.

use crate::text::{Line, Number, fold, number, quoted};
use crate::{Cause, Problem};
use hamle_lambada::{Cell, Size};

/// Words that label a column or a value.
const LABELS: [&str; 32] = [
    "answer",
    "cevap",
    "x",
    "y",
    "n",
    "m",
    "w",
    "h",
    "width",
    "height",
    "size",
    "column",
    "col",
    "row",
    "lamp",
    "lamps",
    "lit",
    "target",
    "count",
    "presses",
    "moves",
    "en",
    "boy",
    "boyut",
    "genislik",
    "yukseklik",
    "sutun",
    "satir",
    "lambalar",
    "hedef",
    "hamle",
    "hamleler",
];

pub(super) enum Numbers<'a> {
    /// A blank line, a comment, a frame or a header.
    None,
    One(Number<'a>),
    Two(Number<'a>, Number<'a>),
    More,
    /// The first word that is neither a number nor a label.
    Text(&'a str),
}

pub(super) fn of(line: &Line) -> Numbers<'_> {
    let text = line.before_slashes().split('#').next().unwrap_or_default();
    let is_separator = |c: char| {
        c.is_ascii_whitespace()
            || matches!(
                c,
                ',' | ';' | '|' | '"' | '\'' | '(' | ')' | '[' | ']' | '{' | '}' | ':' | '='
            )
    };
    let mut found = Numbers::None;
    for word in text.split(is_separator).filter(|word| !word.is_empty()) {
        let size = || {
            word.split_once(['x', 'X'])
                .and_then(|(width, height)| number(width).zip(number(height)))
        };
        found = match (found, number(word)) {
            (Numbers::None, Some(first)) => Numbers::One(first),
            (Numbers::One(first), Some(second)) => Numbers::Two(first, second),
            (_, Some(_)) => Numbers::More,
            (Numbers::None, None) if let Some((width, height)) = size() => {
                Numbers::Two(width, height)
            }
            // A label stands before its number; `3 x` is a cell with a slip in it.
            (found, None)
                if word.chars().all(|c| "-+*_~`".contains(c))
                    && !text.contains(|c: char| c.is_ascii_digit()) =>
            {
                found
            }
            (Numbers::None, None) if LABELS.contains(&fold(word).as_str()) => Numbers::None,
            (found @ Numbers::One(_), None)
                if word.len() == 1
                    && LABELS.contains(&fold(word).as_str())
                    && !text.trim_end().ends_with(word) =>
            {
                found
            }
            (_, None) => return Numbers::Text(word),
        };
    }
    found
}

pub(super) fn cell(
    line: &Line,
    x: Number<'_>,
    y: Number<'_>,
    size: Size,
) -> Result<Cell, Box<Problem>> {
    let coordinate = |number: Number<'_>| usize::try_from(number.value).unwrap_or(0);
    let cell = Cell {
        x: coordinate(x),
        y: coordinate(y),
    };
    if size.contains(cell) {
        return Ok(cell);
    }
    let culprit = if size.contains(Cell { y: 1, ..cell }) {
        y
    } else {
        x
    };
    let cause = Cause::OffBoard {
        x: quoted(x.text),
        y: quoted(y.text),
        width: size.width(),
        height: size.height(),
    };
    Err(line.problem_at(culprit.text, cause))
}
