//! The fast path for JSON: a 9×9 as a string, as nine rows, or in a flat object like the one before
//! it. It accepts only what the scanner would read in the same way.

use crate::sudoku::grid_shortcut::after_ending;
use crate::sudoku::keys::{PUZZLE_WORDS, Role};
use crate::sudoku::one_line::{is_small_puzzle, looks_like_puzzle};
use crate::sudoku::row_layout::RowLayout;
use crate::sudoku::rules::record;
use crate::sudoku::shortcut::givens_of;
use crate::sudoku::variant;
use crate::text::fold;
use hamle_sudoku::Grid;

/// A quoted puzzle at the start of `text`, and what follows it.
#[inline]
pub(super) fn string(text: &[u8]) -> Option<(Grid, &[u8])> {
    let (cells, after) = text.strip_prefix(b"\"")?.split_first_chunk()?;
    let rest = after
        .strip_prefix(b"\"")
        .filter(|rest| rest.starts_with(b","))?;
    Some((givens_of(cells)?, rest))
}

/// The same for a list of nine lists of nine digits.
pub(super) fn rows(text: &[u8]) -> Option<(Grid, &[u8])> {
    static SPACED: [RowLayout; 2] = [
        RowLayout::new(b"[#, #, #, #, #, #, #, #, #], "),
        RowLayout::new(b"[#, #, #, #, #, #, #, #, #]]"),
    ];
    static TIGHT: [RowLayout; 2] = [
        RowLayout::new(b"[#,#,#,#,#,#,#,#,#],"),
        RowLayout::new(b"[#,#,#,#,#,#,#,#,#]]"),
    ];
    let mut rest = text.strip_prefix(b"[")?;
    let [inner, last] = if *rest.get(3)? == b' ' {
        &SPACED
    } else {
        &TIGHT
    };
    let mut cells = [0; 81];
    for (number, row) in cells.as_chunks_mut().0.iter_mut().enumerate() {
        rest = if number < 8 { inner } else { last }.read(rest, row)?;
    }
    Some((givens_of(&cells)?, rest))
}

/// What a key says of its value.
#[derive(Clone, Copy)]
enum Meaning {
    Puzzle,
    Answer,
    Rule,
    Nothing,
}

impl Meaning {
    fn of(key: &str) -> Self {
        let may_declare = variant::declared_by(key, "x").is_some();
        if may_declare || record::is_key(key) || key == "size" {
            Self::Rule
        } else if Role::of(key) >= Role::Solution {
            Self::Answer
        } else if PUZZLE_WORDS.contains(&key) {
            Self::Puzzle
        } else {
            Self::Nothing
        }
    }
}

/// Remembers the last object's keys, since judging a key takes longer than reading the rest.
#[derive(Default)]
pub(super) struct Objects {
    /// Each with its quotes and its colon.
    keys: Vec<(Vec<u8>, Meaning)>,
    pub(super) folded_keys: Vec<String>,
    /// The line endings within the last object.
    pub(super) endings: u64,
}

impl Objects {
    const MOST_KEYS: usize = 16;
    const LONGEST_KEY: usize = 32;
    const LONGEST_VALUE: usize = 1000;

    /// The one puzzle of the object at the start of `text`, and what follows that. It also tells how
    /// many line endings come before the puzzle.
    pub(super) fn read<'a>(&mut self, text: &'a [u8]) -> Option<(Grid, u64, &'a [u8])> {
        let mut rest = text.strip_prefix(b"{")?;
        let mut puzzle = None;
        self.endings = 0;
        for place in 0..Self::MOST_KEYS {
            rest = self.after_space(rest);
            let meaning;
            (meaning, rest) = self.key(place, rest)?;
            rest = rest.strip_prefix(b" ").unwrap_or(rest);
            rest = match (meaning, rest.split_first_chunk::<83>()) {
                (Meaning::Puzzle, Some(([b'"', cells @ .., b'"'], after))) if puzzle.is_none() => {
                    puzzle = Some((givens_of(cells)?, self.endings));
                    after
                }
                (Meaning::Answer, Some(([b'"', cells @ .., b'"'], after))) if are_digits(cells) => {
                    after
                }
                _ => after_other_value(meaning, rest)?,
            };
            if let Some(after) = rest.strip_prefix(b",") {
                rest = after;
                continue;
            }
            rest = self.after_space(rest).strip_prefix(b"}")?;
            self.keys.truncate(place + 1);
            self.folded_keys.truncate(place + 1);
            return puzzle.map(|(givens, endings)| (givens, endings, rest));
        }
        None
    }

    #[inline]
    fn after_space<'a>(&mut self, text: &'a [u8]) -> &'a [u8] {
        let next_line = after_ending(text);
        self.endings += u64::from(next_line.is_some());
        after_indent(next_line.unwrap_or(text))
    }

    #[inline]
    fn key<'a>(&mut self, place: usize, text: &'a [u8]) -> Option<(Meaning, &'a [u8])> {
        if let Some((known, meaning)) = self.keys.get(place)
            && let Some(rest) = text.strip_prefix(&known[..])
        {
            return Some((*meaning, rest));
        }
        let (key, after) = quoted(text).filter(|(key, _)| key.len() <= Self::LONGEST_KEY)?;
        let rest = after.strip_prefix(b":")?;
        let folded = fold(str::from_utf8(key).ok()?);
        let meaning = Meaning::of(&folded);
        self.keys.truncate(place);
        self.folded_keys.truncate(place);
        self.keys
            .push((text[..text.len() - rest.len()].to_vec(), meaning));
        self.folded_keys.push(folded);
        Some((meaning, rest))
    }
}

#[inline]
pub(super) fn after_indent(text: &[u8]) -> &[u8] {
    let is_space = |byte: &&u8| matches!(byte, b' ' | b'\t');
    &text[text.iter().take(64).take_while(is_space).count()..]
}

#[inline]
fn are_digits(cells: &[u8; 81]) -> bool {
    cells
        .iter()
        .fold(true, |all, cell| all & cell.is_ascii_digit())
}

/// Goes past a value that cannot be a puzzle or change one.
#[inline]
fn after_other_value(meaning: Meaning, text: &[u8]) -> Option<&[u8]> {
    let (value, rest) = quoted(text).or_else(|| word(text))?;
    let is_no_puzzle = |value: &str| {
        !value.contains(' ') && !looks_like_puzzle(value, "") && !is_small_puzzle(value)
    };
    let is_harmless = match meaning {
        Meaning::Answer => true,
        Meaning::Puzzle => (1..=4).contains(&value.len()) && value.iter().all(u8::is_ascii_digit),
        Meaning::Nothing => value.len() < 16 || str::from_utf8(value).is_ok_and(is_no_puzzle),
        Meaning::Rule => false,
    };
    is_harmless.then_some(rest)
}

/// A string without escapes, and what follows it. Beyond ASCII it has only the letters of two bytes,
/// so no line ending and no other encoding can hide in it.
#[inline]
fn quoted(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let inner = text.strip_prefix(b"\"")?;
    let mut length = 0;
    while length < Objects::LONGEST_VALUE {
        length += match inner.get(length..)? {
            [b'"', rest @ ..] => return Some((&inner[..length], rest)),
            [b' '..=b'[' | b']'..=b'~', ..] => 1,
            [0xc3..=0xdf, 0x80..=0xbf, ..] => 2,
            _ => return None,
        };
    }
    None
}

/// A number, or a word such as `null`.
#[inline]
fn word(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let ends_word =
        |byte: &u8| !byte.is_ascii_alphanumeric() && !matches!(byte, b'.' | b'-' | b'+');
    let length = text
        .iter()
        .take(Objects::LONGEST_VALUE)
        .position(ends_word)?;
    (length > 0).then(|| text.split_at(length))
}
