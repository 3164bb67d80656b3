//! A puzzle in JSON: as a string, as nine rows, or in a flat object with the keys of the one before.

use super::row_layout::RowLayout;
use super::values::{Column, Values, is_unsolved, split_value};
use crate::Id;
use crate::input::Name;
use crate::sudoku::PuzzleRecord;
use crate::text::after_ending;
use hamle_sudoku::{Grid, Size};

/// Reads a puzzle that is an item of a list, and returns what follows it.
#[inline]
pub(super) fn read_puzzle<'a>(text: &'a [u8], record: &mut PuzzleRecord) -> Option<&'a [u8]> {
    let mut cells = [0; 81];
    // Sixteen cells may as well be a row of a 16×16.
    let size = Some(record.givens().size()).filter(|&size| size != Size::Four)?;
    let (cells, rest) = grid(text, size, &mut cells)?;
    (is_unsolved(cells, size) && record.puzzle.read_line(cells)).then_some(rest)
}

/// The cells of a string or of nine lists, and what follows them.
#[inline]
fn grid<'c, 'a: 'c>(
    text: &'a [u8],
    size: Size,
    cells: &'c mut [u8; 81],
) -> Option<(&'c [u8], &'a [u8])> {
    static SPACED: [RowLayout; 2] = [
        RowLayout::new(b"[#, #, #, #, #, #, #, #, #], "),
        RowLayout::new(b"[#, #, #, #, #, #, #, #, #]]"),
    ];
    static TIGHT: [RowLayout; 2] = [
        RowLayout::new(b"[#,#,#,#,#,#,#,#,#],"),
        RowLayout::new(b"[#,#,#,#,#,#,#,#,#]]"),
    ];
    if let Some(([b'"', cells @ .., b'"'], rest)) = text.split_at_checked(size.cell_count() + 2) {
        return Some((cells, rest));
    }
    let mut rest = text.strip_prefix(b"[").filter(|_| size == Size::Nine)?;
    let [inner, last] = if *rest.get(3)? == b' ' {
        &SPACED
    } else {
        &TIGHT
    };
    for (number, row) in cells.as_chunks_mut().0.iter_mut().enumerate() {
        rest = if number < 8 { inner } else { last }.read(rest, row)?;
    }
    Some((cells, rest))
}

/// The text after at most one line ending and an indent, and the number of those endings.
#[inline]
pub(super) fn after_space(text: &[u8]) -> (&[u8], u64) {
    let next_line = after_ending(text);
    let text = next_line.unwrap_or(text);
    let is_space = |byte: &&u8| matches!(byte, b' ' | b'\t');
    let indent = text.iter().take(64).take_while(is_space).count();
    (&text[indent..], u64::from(next_line.is_some()))
}

/// Remembers the last object's keys, since judging a key takes longer than reading the rest.
#[derive(Default)]
pub(super) struct Objects {
    /// Each key with its quotes and its colon.
    spellings: Vec<Vec<u8>>,
    columns: Vec<Column>,
    pub(super) keys: Vec<String>,
}

impl Objects {
    const MOST_KEYS: usize = 32;

    /// Reads the object at the start of `text` into `record`. Returns what follows it, and the number
    /// of line endings within it.
    #[inline]
    pub(super) fn read<'a>(
        &mut self,
        text: &'a [u8],
        values: &mut Values,
        record: &mut PuzzleRecord,
    ) -> Option<(&'a [u8], u64)> {
        self.read_like_last(text, values, record).or_else(|| {
            let size = record.givens().size();
            self.learn_keys(text, size, values.with_answers)?;
            *record = PuzzleRecord::new(record.line, Grid::empty(size));
            self.read_like_last(text, values, record)
        })
    }

    #[inline]
    fn read_like_last<'a>(
        &mut self,
        text: &'a [u8],
        values: &mut Values,
        record: &mut PuzzleRecord,
    ) -> Option<(&'a [u8], u64)> {
        let mut rest = text;
        let mut endings = 0;
        let mut cells = [0; 81];
        values.start();
        for (place, (spelling, column)) in self.spellings.iter().zip(&mut self.columns).enumerate()
        {
            let (key, before) =
                after_space(rest.strip_prefix(if place == 0 { b"{" } else { b"," })?);
            endings += before;
            rest = key.strip_prefix(&spelling[..])?;
            rest = rest.strip_prefix(b" ").unwrap_or(rest);
            rest = match grid(rest, record.givens().size(), &mut cells) {
                Some((cells, after)) if values.take_grid(cells, column, record) => after,
                _ => {
                    let (value, after) = plain_value(rest)?;
                    let id = if rest[0] == b'"' {
                        Id::of_text
                    } else {
                        Id::of_number
                    };
                    (column.take(value, record.line + endings, record)
                        && (!column.is_id || values.take_id(value, id, record)))
                    .then_some(after)?
                }
            };
        }
        let (end, before) = after_space(rest);
        let rest = end.strip_prefix(b"}")?;
        values.finish(record).then_some((rest, endings + before))
    }

    /// Returns `None` if the object is not flat, or has the keys of the last.
    #[cold]
    fn learn_keys(&mut self, text: &[u8], size: Size, with_answers: bool) -> Option<()> {
        let mut spellings = Vec::new();
        let mut rest = text.strip_prefix(b"{")?;
        loop {
            let key = after_space(rest).0;
            let (name, after) =
                plain_value(key).filter(|_| key[0] == b'"' && spellings.len() < Self::MOST_KEYS)?;
            rest = after_space(after.strip_prefix(b":")?).0;
            spellings.push(key[..name.len() + 3].to_vec());
            rest = grid(rest, size, &mut [0; 81])
                .map(|(_, after)| after)
                .or_else(|| Some(plain_value(rest)?.1))?;
            match rest.strip_prefix(b",") {
                Some(after) => rest = after,
                None if spellings == self.spellings => return None,
                None => break,
            }
        }
        let name = |spelling: &Vec<u8>| {
            Name::new(&String::from_utf8_lossy(&spelling[1..spelling.len() - 2]))
        };
        let names: Vec<Name> = spellings.iter().map(name).collect();
        *self = Self {
            spellings,
            columns: Column::all_of(&names, with_answers),
            keys: names.iter().map(|name| name.key.clone()).collect(),
        };
        Some(())
    }
}

/// A string without escapes, a number or a word such as `null`, and what follows it.
#[inline]
fn plain_value(text: &[u8]) -> Option<(&[u8], &[u8])> {
    if let Some(inner) = text.strip_prefix(b"\"") {
        let (value, rest) = split_value(inner, |byte| byte == b'"')?;
        return Some((value, &rest[1..]));
    }
    let ends = |byte: u8| !byte.is_ascii_alphanumeric() && !matches!(byte, b'.' | b'-' | b'+');
    split_value(text, ends).filter(|(word, _)| !word.is_empty())
}
