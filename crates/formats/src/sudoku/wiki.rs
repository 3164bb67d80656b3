//! SudokuWiki's packed positions, which have two characters for each cell.

use super::cells::not_a_symbol;
use super::remarks::Remarks;
use super::{Parsed, PuzzleRecord};
use crate::text::Line;
use crate::{Cause, Problem};
use hamle_sudoku::{Digits, Grid, Position, Size};

const LENGTH: usize = 2 * 81;

enum Content {
    Given(u8),
    Entry(u8),
    /// A bit for each digit, 1 the lowest.
    Marks(u16),
}

/// The code of a version B string. Its first letter is the kind of puzzle.
fn version_b(word: &str) -> Option<(&str, &str)> {
    let (kind, code) = word.split_at_checked(1)?;
    let code = code.strip_prefix("9B").filter(|code| code.len() > 40)?;
    kind.bytes()
        .all(|byte| matches!(byte, b'H'..=b'Z'))
        .then_some((kind, code))
}

pub(super) fn is_packed(word: &str) -> bool {
    let is_pair =
        |pair: &[u8]| str::from_utf8(pair).is_ok_and(|pair| of_first_version(pair).is_some());
    let is_first_version = word.len() == LENGTH
        && word.contains(|c| matches!(c, 'g'..='v'))
        && word.as_bytes().chunks(2).all(is_pair);
    is_first_version
        || version_b(word).is_some_and(|(kind, _)| kind == "S" || word.len() == 3 + LENGTH)
}

/// Reads a word of the line for which [`is_packed`] holds.
pub(super) fn read(line: &Line, word: &str) -> Parsed {
    let Some((kind, code)) = version_b(word) else {
        return decode(line, word, of_first_version);
    };
    let remarks = match kind {
        "S" => Remarks::default(),
        "X" => Remarks::diagonal(),
        _ => Remarks::told(&word[..3], line.number),
    };
    Ok(decode(line, code, of_version_b)?.remarked(&remarks))
}

fn of_version_b(pair: &str) -> Option<Content> {
    Some(match u16::from_str_radix(pair, 36).ok()? {
        0 => Content::Marks(0),
        digit @ 1..=9 => Content::Given(digit as u8),
        value @ 10..=18 => Content::Entry(value as u8 - 9),
        value => Content::Marks(Some(value - 18).filter(|&mask| mask < 512)?),
    })
}

/// The candidates, and below them a bit that marks a given.
fn of_first_version(pair: &str) -> Option<Content> {
    let value = u16::from_str_radix(pair, 32).ok()?;
    let digit = value.checked_ilog2().unwrap_or(0) as u8;
    Some(match ((value >> 1).count_ones(), value & 1) {
        (1, 1) => Content::Given(digit),
        (1, _) => Content::Entry(digit),
        (_, 0) => Content::Marks(value >> 1),
        _ => return None,
    })
}

fn decode(line: &Line, code: &str, content_of: fn(&str) -> Option<Content>) -> Parsed {
    if code.len() != LENGTH || !code.is_ascii() {
        let found = code.chars().count() / 2;
        let expected = 81;
        return Err(line.problem_at(code, Cause::CellCount { found, expected }));
    }
    let content = |at: usize| -> Result<Content, Box<Problem>> {
        let pair = &code[2 * at..][..2];
        content_of(pair).ok_or_else(|| not_a_symbol(line, pair, Size::Nine))
    };
    let contents: Vec<Content> = (0..81).map(content).collect::<Result<_, _>>()?;
    let cells = || Size::Nine.cells().zip(&contents);
    let mut givens = Grid::empty(Size::Nine);
    for (cell, content) in cells() {
        if let &Content::Given(digit) = content {
            let written = givens.set(cell, digit);
            debug_assert!(written.is_ok());
        }
    }
    let mut position = Position::new(givens);
    for (cell, content) in cells() {
        let written = match *content {
            Content::Given(_) | Content::Marks(0) => Ok(()),
            Content::Entry(digit) => position.enter(cell, digit),
            Content::Marks(mask) => {
                let marks: Digits = (1..=9)
                    .filter(|digit| mask >> (digit - 1) & 1 == 1)
                    .collect();
                position.mark(cell, marks)
            }
        };
        debug_assert!(written.is_ok());
    }
    Ok(PuzzleRecord::in_play(line.number, position))
}
