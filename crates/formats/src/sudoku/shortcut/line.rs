//! A line that holds a puzzle, alone, among words, or in a table's row.

use super::values::{Column, Values, split_value};
use crate::Id;
use crate::input::{Header, Name};
use crate::sudoku::PuzzleRecord;
use crate::sudoku::one_line::{SHORTEST_PUZZLE, id_in};
use crate::text::after_ending;
use hamle_sudoku::Size;

const MOST_WORDS: usize = 40;

const OF_NUMBERS: u8 = 1;
const OF_WORDS: u8 = 2;

/// What each byte may be part of. A table spares a branch that a hash would make unpredictable.
static CLASSES: [u8; 256] = {
    let mut classes = [0; 256];
    let mut byte = 0;
    while byte < 128 {
        classes[byte] = match byte as u8 {
            b'0'..=b'9' | b'a'..=b'f' | b'A'..=b'F' | b'.' | b'-' => OF_NUMBERS,
            b'g'..=b'z' | b'G'..=b'Z' | b'_' => OF_WORDS,
            _ => 0,
        };
        byte += 1;
    }
    classes
};

pub(super) struct Columns {
    /// The header's line and its separator, if there is one.
    header: Option<(u64, u8)>,
    /// Without a header, the one column stands for every word.
    columns: Vec<Column>,
    /// Whether each of them stands for 81 numbered ones.
    are_cells: Vec<bool>,
}

impl Default for Columns {
    fn default() -> Self {
        Self {
            header: None,
            columns: vec![Column::of(&Name::new(""), false, false)],
            are_cells: Vec::new(),
        }
    }
}

impl Columns {
    pub(super) fn follow(&mut self, header: Option<&Header>, with_answers: bool) {
        let Some(header) = header else {
            if self.header.is_some() {
                *self = Self::default();
            }
            return;
        };
        let place = Some((header.line.number, header.separator));
        if self.header != place {
            let mut names = Vec::new();
            let mut are_cells = Vec::new();
            for run in header.names.chunk_by(Name::is_numbered_like) {
                match run[0].stem().filter(|_| run.len() == 81) {
                    Some(stem) => {
                        names.push(Name::new(if stem.is_empty() { "cells" } else { stem }))
                    }
                    None => names.extend_from_slice(run),
                }
                are_cells.resize(names.len(), run.len() == 81);
            }
            *self = Self {
                header: place,
                columns: Column::all_of(&names, with_answers),
                are_cells,
            };
        }
    }

    /// Reads the first line of `text` into `record`, and returns what follows its ending.
    #[inline]
    pub(super) fn read<'a>(
        &mut self,
        text: &'a [u8],
        values: &mut Values,
        record: &mut PuzzleRecord,
    ) -> Option<&'a [u8]> {
        values.start();
        let rest = match self.header {
            Some((_, separator)) => self.read_row(text, separator, values, record)?,
            None => self.read_words(text, values, record)?,
        };
        values.finish(record).then_some(rest)
    }

    #[inline]
    fn read_row<'a>(
        &mut self,
        mut text: &'a [u8],
        separator: u8,
        values: &mut Values,
        record: &mut PuzzleRecord,
    ) -> Option<&'a [u8]> {
        if matches!(
            text,
            [b'#' | b'%' | b'/' | b' ' | b'|', ..] | [b'"', b'#' | b'%' | b'/', ..]
        ) {
            return None;
        }
        let size = record.givens().size();
        for (place, column) in self.columns.iter_mut().enumerate() {
            if place > 0 {
                text = text.strip_prefix(&[separator])?;
            }
            if self.are_cells[place] {
                let (cells, after) =
                    cells_between(text, separator).filter(|_| size == Size::Nine)?;
                text = values.take_grid(&cells, column, record).then_some(after)?;
                continue;
            }
            let is_quoted = text.starts_with(b"\"");
            text = &text[usize::from(is_quoted)..];
            let ends = |byte| {
                if is_quoted {
                    byte == b'"'
                } else {
                    byte == separator || matches!(byte, b'\n' | b'\r')
                }
            };
            text = match text.split_at_checked(size.cell_count()) {
                Some((cells, after))
                    if after.first().is_some_and(|&byte| ends(byte))
                        && values.take_grid(cells, column, record) =>
                {
                    after
                }
                _ => {
                    let (value, after) = split_value(text, ends)?;
                    let is_clean = column.take(value, record.line, record)
                        && !matches!(value, [b'\'' | b'=', ..])
                        && (!column.is_id || values.take_id(value, Id::of_text, record));
                    is_clean.then_some(after)?
                }
            };
            text = &text[usize::from(is_quoted)..];
        }
        after_ending(text)
    }

    #[inline]
    fn read_words<'a>(
        &mut self,
        line: &'a [u8],
        values: &mut Values,
        record: &mut PuzzleRecord,
    ) -> Option<&'a [u8]> {
        let column = self.columns.first_mut()?;
        let size = record.givens().size();
        let mut text = line;
        // Sixteen cells with nothing beside them may be a row of a 16×16.
        let mut words = 0;
        for _ in 0..MOST_WORDS {
            let had_puzzle = values.has_puzzle;
            text = match text.split_at_checked(size.cell_count()) {
                Some((cells, after)) if values.take_grid(cells, column, record) => {
                    if values.with_ids && !had_puzzle {
                        record.set_id(id_in(
                            str::from_utf8(&line[..line.len() - text.len()]).ok()?,
                        ));
                    }
                    words += 1;
                    after
                }
                _ => {
                    let after = after_word(text, column)?;
                    let length = text.len() - after.len();
                    words += usize::from(length > 0);
                    // A word with a symbol for each cell may be a map, or another puzzle.
                    (length != size.cell_count()).then_some(after)?
                }
            };
            text = match text {
                [b'\n', after @ ..] | [b'\r', b'\n', after @ ..] => {
                    return (words > 1 || size != Size::Four).then_some(after);
                }
                [b' ' | b'\t' | b',' | b';' | b'"', after @ ..] => after,
                // Before the puzzle these may start a comment.
                [b'#' | b'/' | b'=', after @ ..] if values.has_puzzle => after,
                _ => return None,
            };
        }
        None
    }
}

/// Goes past a word that is no puzzle, and says nothing about one.
#[inline]
fn after_word<'a>(text: &'a [u8], column: &mut Column) -> Option<&'a [u8]> {
    const LONGEST_WORD: usize = 60;
    let mut classes = 0;
    let ends_word = |byte: &u8| {
        let class = CLASSES[usize::from(*byte)];
        classes |= class;
        class == 0
    };
    let (word, after) = text.split_at(text.iter().take(LONGEST_WORD).position(ends_word)?);
    // A number or a hash needs no closer look. `b4` may be a cell.
    let is_number = classes & OF_WORDS == 0;
    let is_plain = is_number && word.len() < SHORTEST_PUZZLE && !matches!(word, [b'A'..=b'f', _])
        || column.is_plain_word(word);
    is_plain.then_some(after)
}

/// 81 fields of one symbol each, and the text after them.
fn cells_between(text: &[u8], separator: u8) -> Option<([u8; 81], &[u8])> {
    let (fields, after) = text.split_first_chunk::<161>()?;
    let are_parted = (0..80).all(|at| fields[2 * at + 1] == separator);
    are_parted.then(|| (std::array::from_fn(|at| fields[2 * at]), after))
}
