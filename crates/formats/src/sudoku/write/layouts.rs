//! The text of one position in each format. All of it is ASCII, and is gathered as bytes.

use super::Format;
use crate::sudoku::rules::{fpuzzles_writer, record};
use crate::sudoku::solo;
use hamle_sudoku::{Digits, Grid, Position, Size};

/// The position's text after `lead`; `None` if the format does not hold its rules.
pub(super) fn write(format: Format, position: &Position, lead: &str) -> Option<String> {
    let is_variant = !position.rules().is_classic();
    if is_variant && !format.keeps_rules() {
        return None;
    }
    let givens = position.givens();
    let mut text = Vec::with_capacity(lead.len() + 12 * givens.digits().len());
    let out = &mut text;
    out.extend(lead.as_bytes());
    match format {
        Format::Line if is_variant => line(&record::write(&position.restarted()), out),
        Format::Json if is_variant => {
            out.extend(b"  ");
            out.extend(record::write(&position.restarted()).as_bytes());
        }
        Format::Line => {
            givens.write_line(out);
            out.push(b'\n');
        }
        Format::Sdm => {
            with_zeros(givens, out);
            out.push(b'\n');
        }
        Format::Sdk => bare_rows(givens, out),
        Format::Csv => table(givens, b',', out),
        Format::Tsv => table(givens, b'\t', out),
        Format::Grid => boxed_digits(givens, out),
        Format::Markdown => markdown(givens, out),
        Format::Json => lists(givens, out),
        Format::Ss => simple_sudoku(position, out),
        Format::Sdx => sudocue(position, out),
        Format::Marks => boxed_marks(position, out),
        Format::Sukaku => sukaku(position, out),
        Format::OpenSudoku => open_sudoku(position, out),
        Format::Hodoku => hodoku(position, out),
        Format::Solo => out.extend(solo::write(position)?.as_bytes()),
        Format::Record => line(&record::write(position), out),
        Format::Fpuzzles => line(&fpuzzles_writer::write_link(position), out),
        Format::FpuzzlesJson => line(&fpuzzles_writer::write(position), out),
    }
    String::from_utf8(text).ok()
}

fn line(text: &str, out: &mut Vec<u8>) {
    out.extend(text.as_bytes());
    out.push(b'\n');
}

fn symbol(digit: u8) -> u8 {
    Grid::symbol(digit) as u8
}

fn rows(grid: &Grid) -> std::slice::Chunks<'_, u8> {
    grid.digits().chunks(grid.size().side())
}

/// Appends a number in decimal, far faster than formatting does.
fn number(value: u16, out: &mut Vec<u8>) {
    if value >= 10 {
        number(value / 10, out);
    }
    out.push(b'0' + (value % 10) as u8);
}

/// Puts a line ending in place of the separator after a row's last cell.
fn end_row(out: &mut Vec<u8>) {
    out.pop();
    out.push(b'\n');
}

/// A 9×9 on one line.
fn with_zeros(grid: &Grid, out: &mut Vec<u8>) {
    out.extend(grid.digits().iter().map(|digit| b'0' + digit));
}

fn bare_rows(grid: &Grid, out: &mut Vec<u8>) {
    for row in rows(grid) {
        out.extend(row.iter().copied().map(symbol));
        out.push(b'\n');
    }
}

fn table(grid: &Grid, separator: u8, out: &mut Vec<u8>) {
    for row in rows(grid) {
        for &digit in row {
            if digit != 0 {
                number(digit.into(), out);
            }
            out.push(separator);
        }
        end_row(out);
    }
}

fn markdown(grid: &Grid, out: &mut Vec<u8>) {
    let side = grid.size().side();
    for column in 1..=side as u16 {
        out.extend(b"| c");
        number(column, out);
        out.push(b' ');
    }
    out.extend(b"|\n");
    (0..side).for_each(|_| out.extend(b"|:--:"));
    out.extend(b"|\n");
    for row in rows(grid) {
        for &digit in row {
            let [first, second] = match digit {
                0 => *b"  ",
                1..=9 => [b'0' + digit, b' '],
                _ => [b'1', b'0' + digit - 10],
            };
            out.extend(&[b'|', b' ', first, second, b' ']);
        }
        out.extend(b"|\n");
    }
}

fn lists(grid: &Grid, out: &mut Vec<u8>) {
    out.extend(b"  [");
    for (index, row) in rows(grid).enumerate() {
        out.extend(if index == 0 { &b"["[..] } else { b", [" });
        for &digit in row {
            number(digit.into(), out);
            out.extend(b", ");
        }
        out.truncate(out.len() - 2);
        out.push(b']');
    }
    out.push(b']');
}

fn boxed_digits(grid: &Grid, out: &mut Vec<u8>) {
    let digits = grid.digits();
    let cell = |index: usize| [symbol(digits[index]), b' '];
    boxed(grid.size(), |_| 1, cell, out);
}

fn boxed_marks(position: &Position, out: &mut Vec<u8>) {
    let candidates = position.candidates();
    let side = position.size().side();
    let mut widths = vec![1; side];
    for row in candidates.chunks(side) {
        for (width, marks) in widths.iter_mut().zip(row) {
            *width = marks.len().max(*width);
        }
    }
    let cell = |index: usize| group(candidates[index]);
    boxed(position.size(), |column| widths[column], cell, out);
}

/// Rows with lines between the boxes. `cell` gives the cell with an index, and spaces to beyond its
/// column's `width`.
fn boxed<const LENGTH: usize>(
    size: Size,
    width: impl Fn(usize) -> usize,
    cell: impl Fn(usize) -> [u8; LENGTH],
    out: &mut Vec<u8>,
) {
    let side = size.side();
    let box_width = size.box_width();
    let stacks = || (0..side).step_by(box_width);
    let columns = |first: usize| first..first + box_width;
    for row in 0..side {
        if row > 0 && row.is_multiple_of(size.box_height()) {
            for first in stacks() {
                let length: usize = columns(first).map(|column| width(column) + 1).sum();
                out.resize(out.len() + length, b'-');
                out.extend(b"+-");
            }
            out.truncate(out.len() - 2);
            end_row(out);
        }
        for first in stacks() {
            if first > 0 {
                out.extend(b"| ");
            }
            for column in columns(first) {
                start_of(&cell(row * side + column), width(column) + 1, out);
            }
        }
        out.truncate(out.trim_ascii_end().len());
        out.push(b'\n');
    }
}

/// Appends the first bytes of a text. To copy all of it and cut is faster than a copy of varying length.
fn start_of<const LENGTH: usize>(text: &[u8; LENGTH], length: usize, out: &mut Vec<u8>) {
    let end = out.len() + length;
    out.extend_from_slice(text);
    out.truncate(end);
}

/// The candidates of a 9×9's cell, or `0` where none is left, and then spaces.
fn group(candidates: Digits) -> [u8; 10] {
    let mut text = [b' '; 10];
    let mut length = 0;
    // Each digit is written, and stays only if it is a candidate, which leaves no branch to guess.
    for digit in 1..=9 {
        text[length] = b'0' + digit;
        length += usize::from(candidates.contains(digit));
    }
    text[length] = if length == 0 { b'0' } else { b' ' };
    text
}

fn sudocue(position: &Position, out: &mut Vec<u8>) {
    for (cell, candidates) in Size::Nine.cells().zip(position.candidates()) {
        if position.entry(cell).is_some() {
            out.push(b'u');
        }
        start_of(&group(candidates), candidates.len().max(1), out);
        out.push(if cell.col() == 9 { b'\n' } else { b' ' });
    }
}

fn sukaku(position: &Position, out: &mut Vec<u8>) {
    for candidates in position.candidates() {
        let listed = |digit: u8| {
            if candidates.contains(digit) {
                b'0' + digit
            } else {
                b'.'
            }
        };
        out.extend(&[1, 2, 3, 4, 5, 6, 7, 8, 9].map(listed));
    }
    out.push(b'\n');
}

fn simple_sudoku(position: &Position, out: &mut Vec<u8>) {
    for (index, row) in rows(position.givens()).enumerate() {
        if index == 3 || index == 6 {
            out.extend(b"-----------\n");
        }
        for digits in row.chunks(3) {
            out.extend(digits.iter().copied().map(symbol));
            out.push(b'|');
        }
        end_row(out);
    }
    if position.filled() == position.givens() {
        return;
    }
    // Without a blank line, HoDoKu would read the log as more of the grid.
    out.push(b'\n');
    for (index, cell) in position.size().cells().enumerate() {
        if let Some(digit) = position.entry(cell) {
            line(&format!("I{index:02}{digit}"), out);
        }
    }
}

fn open_sudoku(position: &Position, out: &mut Vec<u8>) {
    let is_begun = position.is_begun() || !position.puzzle().is_classic();
    out.extend(br#"    <game created="0" state=""#);
    out.push(if is_begun { b'0' } else { b'1' });
    out.extend(br#"" time="0" last_played="0" data=""#);
    if is_begun {
        out.extend(b"version: 3&#10;");
        for cell in position.size().cells() {
            let marks = position.marks(cell).unwrap_or_default();
            let mask = marks.iter().map(|digit| 1 << (digit - 1)).sum();
            let digit = position.filled().get(cell).unwrap_or(0);
            let is_editable = position.givens().get(cell).is_none();
            for field in [digit.into(), mask, is_editable.into()] {
                number(field, out);
                out.push(b'|');
            }
        }
    } else {
        with_zeros(position.givens(), out);
    }
    line(r#"" note="" />"#, out);
}

fn hodoku(position: &Position, out: &mut Vec<u8>) {
    out.extend(b":0000:x:");
    let givens = position.givens().digits();
    for (&digit, &given) in position.filled().digits().iter().zip(givens) {
        if digit != given {
            out.push(b'+');
        }
        out.push(symbol(digit));
    }
    out.push(b':');
    if position.has_marks() {
        let unmarked = Position::new(position.filled().clone());
        for (cell, possible) in position.size().cells().zip(unmarked.candidates()) {
            let removed = possible - position.marks(cell).unwrap_or(possible);
            for digit in removed.iter() {
                out.extend([digit, cell.row() as u8, cell.col() as u8].map(symbol));
                out.push(b' ');
            }
        }
        out.pop_if(|last| *last == b' ');
    }
    line("::", out);
}
