//! Whether a file may be converted in place.
//!
//! The reader passes over titles, comments and other columns without a word, so what it returns
//! cannot show that nothing is lost. The proof is to go there and back: the converted puzzles,
//! written again in some format, must give the file again, apart from its layout.

use crate::input::Input;
use hamle_formats::sudoku::{Format, Options, Reader, Record, Writer, read_one};
use hamle_ops::Open;
use hamle_sudoku::Position;
use std::io::{self, BufRead, BufReader, Read};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Whether everything in `file` but its layout could be rebuilt from its conversion `to` a format.
pub(super) fn loses_nothing(file: &Input, options: &Options, to: Format) -> bool {
    // Every format but the file's own fails at the first puzzle.
    let is_rebuilt = |&format: &Format| can_rebuild(file, options, to, format).unwrap_or(false);
    Format::ALL.iter().any(is_rebuilt)
}

fn can_rebuild(file: &Input, options: &Options, to: Format, format: Format) -> io::Result<bool> {
    let mut original = BufReader::new(file.open()?);
    if original.fill_buf()?.starts_with(BYTE_ORDER_MARK) {
        original.consume(BYTE_ORDER_MARK.len());
    }
    let mut writer = Writer::new(format);
    for record in Reader::new(file.open()?, options.clone())? {
        let Record::Puzzle(read) = record? else {
            return Ok(false);
        };
        let position = read.position();
        match writer.next(&position) {
            Some(text) if survives(&position, to) && goes_on_with(&mut original, &text)? => {}
            _ => return Ok(false),
        }
    }
    Ok(goes_on_with(&mut original, writer.finish())? && next_sign(&mut original)?.is_none())
}

/// Whether the position is read back unchanged from this format.
fn survives(position: &Position, format: Format) -> bool {
    let mut writer = Writer::new(format);
    let Some(text) = writer.next(position) else {
        return false;
    };
    let text = text + writer.finish();
    read_one(&text).is_some_and(|read| read.position() == *position)
}

/// Reads past the signs of `text`; false if the file has others there.
fn goes_on_with(file: &mut impl BufRead, text: &str) -> io::Result<bool> {
    for sign in text.bytes().filter(is_sign) {
        if next_sign(file)? != Some(sign) {
            return Ok(false);
        }
    }
    Ok(true)
}

fn next_sign(file: &mut impl BufRead) -> io::Result<Option<u8>> {
    file.bytes()
        .find(|byte| byte.as_ref().map_or(true, is_sign))
        .transpose()
}

/// Anything but spaces, separators and frames, which only lay a grid out.
fn is_sign(byte: &u8) -> bool {
    !byte.is_ascii_whitespace() && !b",;|-+[]".contains(byte)
}
