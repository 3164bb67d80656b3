//! Puzzles whose blanks are spaces, with no frame to show the columns. Spaces more often
//! separate cells, so lines are read this way only if that gives a puzzle with one solution, or if
//! they are a paragraph that no other reading fits.

use super::cells;
use crate::text::Line;
use hamle_sudoku::{Digits, Grid, Size};
use std::collections::VecDeque;

const FEWEST_CLUES: usize = 17;
const SPACES: [char; 2] = [' ', '\u{a0}'];

#[derive(Default)]
pub(super) struct Spaced {
    /// The latest lines, which may be the first rows of a proper puzzle.
    window: Vec<Line>,
    /// The lines before those, which are not.
    paragraph: Vec<Line>,
    /// The lines that have been passed on.
    pub(super) ready: VecDeque<Line>,
}

impl Spaced {
    pub(super) fn is_idle(&self) -> bool {
        self.paragraph.is_empty() && clues(&self.window) == 0
    }

    /// Passes the line on, now or later, with dots for spaces where those are blanks.
    pub(super) fn line(&mut self, mut line: Line) {
        let is_bare = may_be_spaced(&line.text);
        if !is_bare || digits(&line.text) >= 9 || dotted(&line.text, 17, 1).is_none() {
            self.release();
            if is_bare
                && !repeats_in_a_row(&line.text)
                && let Some(puzzle) = dotted(&line.text, 81, 1).filter(|cells| is_proper(cells))
            {
                line.text = puzzle;
            } else {
                dot_field(&mut line.text);
            }
            return self.ready.push_back(line);
        }
        self.window.push(line);
        if self.window.len() < 9 {
            return;
        }
        match rows(&self.window)
            .map(|rows| rows.concat())
            .filter(|cells| is_proper(cells))
        {
            Some(text) => {
                self.end_paragraph();
                self.ready.push_back(Line::new(self.window[0].number, text));
                self.window.clear();
            }
            None => self.slide(),
        }
    }

    pub(super) fn release(&mut self) {
        (0..self.window.len()).for_each(|_| self.slide());
        self.end_paragraph();
    }

    fn slide(&mut self) {
        let line = self.window.remove(0);
        let is_last = line.text.is_empty() || self.paragraph.len() > 10;
        self.paragraph.push(line);
        if is_last {
            self.end_paragraph();
        }
    }

    /// The rows of a mistyped grid would pass for numbered titles, and vanish.
    fn end_paragraph(&mut self) {
        if self.paragraph.is_empty() {
            return;
        }
        let texts = self
            .paragraph
            .iter()
            .map(|line| line.text.trim_matches(SPACES));
        let fits_no_grid = |text: &&str| text.contains(SPACES) && digits(text) < 4;
        let is_grid = self.paragraph.len() >= 7 && texts.filter(fits_no_grid).count() >= 2;
        let rows = if is_grid { rows(&self.paragraph) } else { None };
        let mut rows = rows
            .or_else(|| small_rows(&self.paragraph))
            .into_iter()
            .flatten();
        for line in self.paragraph.drain(..) {
            let text = match rows.next() {
                Some(row) if !line.text.is_empty() => row,
                _ => line.text,
            };
            self.ready.push_back(Line { text, ..line });
        }
    }
}

/// A quick test that nearly every line fails: that it has only the bytes of digits and of [`SPACES`].
fn may_be_spaced(text: &str) -> bool {
    text.bytes()
        .all(|byte| matches!(byte, b'1'..=b'9' | b' ' | 0xc2 | 0xa0))
}

fn digits(text: &str) -> usize {
    text.bytes().filter(u8::is_ascii_digit).count()
}

/// Whether some nine characters that would be a row have a digit twice, as pencil marks soon do.
fn repeats_in_a_row(text: &str) -> bool {
    let has_repeat = |row: &[u8]| {
        let digits = row.iter().filter(|byte| byte.is_ascii_digit());
        let distinct: Digits = digits.clone().map(|byte| byte - b'0').collect();
        distinct.len() < digits.count()
    };
    text.is_ascii() && text.as_bytes().chunks(9).any(has_repeat)
}

fn clues(lines: &[Line]) -> usize {
    lines.iter().map(|line| digits(&line.text)).sum()
}

/// Nine cells for each line, with or without a space between them.
fn rows(lines: &[Line]) -> Option<Vec<String>> {
    let read = |step| {
        lines
            .iter()
            .map(|line| dotted(&line.text, 9, step))
            .collect()
    };
    if clues(lines) < FEWEST_CLUES {
        return None;
    }
    [2, 1].into_iter().find_map(read)
}

/// The rows of a paragraph that is a 6×6 or 4×4 grid.
fn small_rows(lines: &[Line]) -> Option<Vec<String>> {
    let lines = lines.split(|line| line.text.is_empty()).next()?;
    let size = Size::with_side(lines.len()).filter(|&size| size < Size::Nine)?;
    let read = |step| {
        let rows = lines
            .iter()
            .map(|line| dotted(&line.text, size.side(), step));
        let rows: Vec<String> = rows.collect::<Option<_>>()?;
        let grid: Grid = rows.concat().parse().ok()?;
        let is_likely = size == Size::Six && grid.clue_count() >= 8 && !grid.has_repeats();
        (cells::is_unique(&grid) || is_likely).then_some(rows)
    };
    [2, 1].into_iter().find_map(read)
}

/// Writes dots for the spaces of a field that holds a whole puzzle.
pub(super) fn dot_field(text: &mut String) {
    let may_have_field = Size::with_cell_count(text.len()).is_some()
        || memchr::memchr3(b',', b';', b'\t', text.as_bytes()).is_some()
        || text.contains('"');
    if text.len() < 36 || !may_have_field || !text.contains("  ") {
        return;
    }
    let mut start = 0;
    for field in text
        .as_bytes()
        .split(|byte| matches!(byte, b'"' | b',' | b';' | b'\t'))
    {
        let cells = Size::with_cell_count(field.len())
            .and_then(|_| dotted(&text[start..start + field.len()], field.len(), 1));
        let is_puzzle = |cells: &String| {
            cells.len() == 81 && digits(cells) >= FEWEST_CLUES
                || cells.parse().is_ok_and(|grid| cells::is_unique(&grid))
        };
        if let Some(cells) = cells.filter(is_puzzle) {
            return text.replace_range(start..start + cells.len(), &cells);
        }
        start += field.len() + 1;
    }
}

/// The `width` cells of a line that has only spaces, and digits in every `step`th column.
fn dotted(text: &str, width: usize, step: usize) -> Option<String> {
    let mut cells = String::with_capacity(width);
    for (column, symbol) in text.trim_end_matches(SPACES).chars().enumerate() {
        if cells.len() == width {
            return None;
        }
        match (symbol, column % step == 0) {
            ('1'..='9', true) => cells.push(symbol),
            (' ' | '\u{a0}', true) => cells.push('.'),
            (' ' | '\u{a0}', false) => {}
            _ => return None,
        }
    }
    cells.extend(std::iter::repeat_n('.', width - cells.len()));
    Some(cells)
}

/// Whether the 81 cells are a puzzle with one solution.
fn is_proper(cells: &str) -> bool {
    let mut grid = Grid::empty(Size::Nine);
    (FEWEST_CLUES..81).contains(&digits(cells))
        && grid.read_line(cells.as_bytes())
        && cells::is_unique(&grid)
}
