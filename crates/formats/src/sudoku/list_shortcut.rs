//! The JSON that comes in millions: a 9×9 as a string, or in a flat object like the one before.
//! Whatever is accepted here the list's scanner would read in the same way.

use super::one_line::{PUZZLE_WORDS, looks_like_puzzle};
use super::{parts::Role, rules::record, shortcut::has_blank, variant};
use crate::text::fold;
use hamle_sudoku::{Grid, Size};

/// A quoted puzzle at the start of `text`, and what follows it.
pub(super) fn string(text: &str) -> Option<(Grid, &str)> {
    let (cells, after) = text.strip_prefix('"')?.split_at_checked(81)?;
    let rest = after
        .strip_prefix('"')
        .filter(|rest| rest.starts_with(','))?;
    Some((grid_of(cells)?, rest))
}

fn grid_of(cells: &str) -> Option<Grid> {
    let cells = cells.as_bytes().try_into().ok()?;
    let mut grid = Grid::empty(Size::Nine);
    (has_blank(cells) && grid.read_line(cells)).then_some(grid)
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
        match Role::of(key) {
            _ if may_declare || record::is_key(key) || key == "size" => Self::Rule,
            role if role >= Role::Solution => Self::Answer,
            _ if PUZZLE_WORDS.contains(&key) => Self::Puzzle,
            _ => Self::Nothing,
        }
    }
}

/// Remembers the last object's keys, since judging a key takes longer than reading the rest.
#[derive(Default)]
pub(super) struct Objects {
    keys: Vec<(String, Meaning)>,
    pub(super) folded_keys: Vec<String>,
}

impl Objects {
    const MOST_KEYS: usize = 16;
    const LONGEST_KEY: usize = 32;

    /// The one puzzle of the object at the start of `text`, and what follows that.
    pub(super) fn read<'a>(&mut self, text: &'a str) -> Option<(Grid, &'a str)> {
        let mut rest = text.strip_prefix('{')?;
        let mut puzzle = None;
        for place in 0..Self::MOST_KEYS {
            let (key, after) = quoted(rest.trim_ascii_start())?;
            let (value, after) = value(after.strip_prefix(':')?.trim_ascii_start())?;
            let is_number = || {
                (1..=4).contains(&value.len()) && value.bytes().all(|byte| byte.is_ascii_digit())
            };
            match self.meaning(place, key)? {
                Meaning::Answer => {}
                Meaning::Puzzle if is_number() => {}
                Meaning::Puzzle if puzzle.is_none() => puzzle = Some(grid_of(value)?),
                Meaning::Nothing
                    if value.len() < 16
                        || !value.contains(' ') && !looks_like_puzzle(value, "") => {}
                _ => return None,
            }
            if let Some(after) = after.strip_prefix('}') {
                self.keys.truncate(place + 1);
                self.folded_keys.truncate(place + 1);
                return Some((puzzle?, after));
            }
            rest = after.strip_prefix(',')?;
        }
        None
    }

    fn meaning(&mut self, place: usize, key: &str) -> Option<Meaning> {
        if let Some((_, meaning)) = self.keys.get(place).filter(|(known, _)| known == key) {
            return Some(*meaning);
        }
        let folded = Some(fold(key)).filter(|_| key.len() <= Self::LONGEST_KEY)?;
        let meaning = Meaning::of(&folded);
        self.keys.truncate(place);
        self.folded_keys.truncate(place);
        self.keys.push((key.to_owned(), meaning));
        self.folded_keys.push(folded);
        Some(meaning)
    }
}

/// A string without escapes, and what follows it.
fn quoted(text: &str) -> Option<(&str, &str)> {
    let inner = text.strip_prefix('"')?;
    let (content, after) = inner.split_at(memchr::memchr2(b'"', b'\\', inner.as_bytes())?);
    Some((content, after.strip_prefix('"')?))
}

/// Such a string, a number, or a word such as `null`.
fn value(text: &str) -> Option<(&str, &str)> {
    let ends_word = |byte: u8| !byte.is_ascii_alphanumeric() && !matches!(byte, b'.' | b'-' | b'+');
    quoted(text).or_else(|| {
        Some(
            text.split_at(
                text.bytes()
                    .position(ends_word)
                    .filter(|&length| length > 0)?,
            ),
        )
    })
}
