//! The fast path for lines that hold a 9×9 puzzle, perhaps with an id, a solution and a rating. It
//! accepts only what the parser would read in the same way. `bench read` shows what it gains.

use super::one_line::SHORTEST_PUZZLE;
use super::variant;
use hamle_sudoku::{Grid, Puzzle, Size};

const MOST_FIELDS: usize = 40;
const LONGEST_WORD: usize = 60;

/// Reads the first line of `text` into the 9×9 `puzzle`, and returns what follows its ending.
#[inline]
pub(super) fn read<'a>(mut text: &'a [u8], puzzle: &mut Puzzle) -> Option<&'a [u8]> {
    let mut has_puzzle = false;
    for _ in 0..MOST_FIELDS {
        text = match text.split_first_chunk::<81>() {
            Some((cells, after)) if !has_puzzle && has_blank(cells) && puzzle.read_line(cells) => {
                has_puzzle = true;
                after
            }
            Some((cells, after)) if has_puzzle && is_solution(cells) => after,
            _ => after_word(text)?,
        };
        text = match text {
            [b'\n', after @ ..] | [b'\r', b'\n', after @ ..] => return has_puzzle.then_some(after),
            [b' ' | b'\t' | b',' | b';' | b'"', after @ ..] => after,
            // Before the puzzle these may start a comment.
            [b'#' | b'/' | b'=', after @ ..] if has_puzzle => after,
            _ => return None,
        };
    }
    None
}

/// The puzzle that these symbols spell, if it is plainly one.
#[inline]
pub(super) fn givens_of(cells: &[u8; 81]) -> Option<Grid> {
    let mut grid = Grid::empty(Size::Nine);
    (has_blank(cells) && grid.read_line(cells)).then_some(grid)
}

/// A full grid may be the solution of the line before, which the parser looks into.
#[inline]
fn has_blank(cells: &[u8; 81]) -> bool {
    // One vector nearly always settles it.
    let is_blank = |symbol: &u8| *symbol <= b'0';
    cells[..16]
        .iter()
        .fold(false, |any, symbol| any | is_blank(symbol))
        || cells.iter().any(is_blank)
}

#[inline]
fn is_solution(cells: &[u8; 81]) -> bool {
    // This tells a solution from a jigsaw's map of regions, in which a corner has the label of one
    // of its neighbours.
    let corners = [(0, 1), (0, 9), (80, 79), (80, 71)];
    corners
        .iter()
        .all(|&(corner, beside)| cells[corner] != cells[beside])
        && cells
            .iter()
            .fold(true, |all, symbol| all & matches!(symbol, b'1'..=b'9'))
}

/// Goes past a word that is too short for a puzzle, or has too many letters.
#[inline]
fn after_word(text: &[u8]) -> Option<&[u8]> {
    let ends_word =
        |byte: &u8| !byte.is_ascii_alphanumeric() && !matches!(byte, b'.' | b'-' | b'_');
    let (word, after) = text.split_at(text.iter().take(LONGEST_WORD).position(ends_word)?);
    let letters = word
        .iter()
        .filter(|byte| matches!(**byte | 0x20, b'a'..=b'w'))
        .count();
    let is_no_puzzle = word.len() < SHORTEST_PUZZLE || 5 * letters > word.len();
    let names_variant = word.iter().all(u8::is_ascii_alphabetic)
        && variant::by_word(str::from_utf8(word).ok()?).is_some();
    (is_no_puzzle && !names_variant).then_some(after)
}
