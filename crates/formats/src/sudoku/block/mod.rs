//! Collects rows until it is clear which of them make a grid.

mod grids;
mod misfit;
mod step;

use super::row::{Row, Style, counts_up, fits_small, paragraph};
use super::symbols::Token;
use super::{Options, Parsed, cells, selection};
use crate::Cause;
use grids::{first_grid, plausibility};
use hamle_sudoku::Size;
use misfit::misfit;
use std::collections::VecDeque;
use step::Step;

#[derive(Default)]
pub(super) struct Block {
    rows: VecDeque<Row>,
    after_gap: bool,
}

impl Block {
    /// How far ahead a grid's end is looked for; it bounds memory.
    const LOOKAHEAD: usize = 512;

    pub(super) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Whether its rows are paragraphs of nine by nine, which no later row can change.
    pub(super) fn is_whole_grids(&self) -> bool {
        let fits = |(at, row): (usize, &Row)| {
            row.width() == 9
                && row.style != Style::Sheet
                && (at == 0 || row.starts_paragraph == (at % 9 == 0))
        };
        self.rows.len().is_multiple_of(9) && self.rows.iter().enumerate().all(fits)
    }

    pub(super) fn gap(&mut self) {
        self.after_gap = true;
    }

    pub(super) fn push(&mut self, mut row: Row) {
        row.starts_paragraph = std::mem::take(&mut self.after_gap);
        self.rows.push_back(row);
    }

    /// The next record that is settled. With `is_complete`, no more rows will come.
    pub(super) fn next(&mut self, is_complete: bool, options: &Options) -> Option<Parsed> {
        loop {
            let first = self.rows.front()?;
            let step = if is_surely_small(first, options) {
                Step::of(1, cells::from_row(first, options))
            } else if is_complete || self.rows.len() > Self::LOOKAHEAD {
                // With spare capacity the queue seldom wraps round, so making it contiguous is
                // usually free.
                self.rows.reserve(self.rows.len());
                settle(self.rows.make_contiguous(), is_complete, options)
            } else {
                return None;
            };
            self.rows.drain(..step.rows_used.clamp(1, self.rows.len()));
            if step.record.is_some() {
                return step.record;
            }
        }
    }
}

fn has_repeats(row: &Row) -> bool {
    let digits = row
        .tokens()
        .filter_map(Token::digit)
        .filter(|&digit| digit != 0);
    digits.clone().collect::<hamle_sudoku::Digits>().len() < digits.count()
}

/// Whether a line of sixteen cells is a 4×4 puzzle, whatever follows it.
fn is_surely_small(row: &Row, options: &Options) -> bool {
    let is_sixteen = row.width() == 16 && row.filler().is_none() && row.used_width() > 12;
    match options.size {
        None => is_sixteen && options.leaves_sixteen_open() && fits_small(row) && has_repeats(row),
        Some(size) => is_sixteen && size == Size::Four,
    }
}

fn settle(rows: &[Row], is_complete: bool, options: &Options) -> Step {
    let paragraph = paragraph(rows);
    let is_bare_table = paragraph
        .iter()
        .all(|row| row.style == Style::Table && row.width() == paragraph.len());
    let spacing = paragraph
        .iter()
        .take_while(|row| row.filler().is_some())
        .count();
    if spacing == paragraph.len()
        && !(is_bare_table && Size::with_side(spacing).is_some())
        && paragraph.len() == rows.len()
    {
        return Step::skip(if is_complete { spacing } else { spacing / 2 });
    }
    if spacing > 20 {
        return Step::skip(spacing - 20);
    }
    if is_square_of_other_size(paragraph) {
        let side = paragraph.len();
        return Step::of(
            side,
            Err(rows[0].line.whole_problem(Cause::UnsupportedSize { side })),
        );
    }
    let width = if is_bare_table {
        paragraph.len()
    } else {
        usual_width(rows)
    };
    if width == 16
        && options.leaves_sixteen_open()
        && rows[0].style == Style::Plain
        && rows[0].filler().is_none()
    {
        let window = &rows[..rows.len().min(16)];
        let large = window.iter().filter(|row| !fits_small(row)).count();
        let is_clean = window.iter().all(|row| !has_repeats(row));
        if large == 0
            && is_clean
            && first_grid(rows, width, is_complete, options)
                .is_some_and(|step| step.record.is_some_and(|r| plausibility(&r) > 1))
        {
            return Step::of(16, Err(rows[0].line.whole_problem(Cause::UnclearSize)));
        }
        if window.len() < 4 || large == 0 || !is_clean && 2 * large < window.len() {
            return Step::of(1, cells::from_row(&rows[0], options));
        }
    }
    first_grid(rows, width, is_complete, options).unwrap_or_else(|| misfit(rows, width, options))
}

/// Whether the rows are a grid of an unsupported size, such as 8×8 or 10×10. A smaller grid with
/// labels does not count, nor does a larger one that lacks a line.
fn is_square_of_other_size(rows: &[Row]) -> bool {
    let side = rows.len();
    let smaller = Size::ALL
        .iter()
        .map(|size| size.side())
        .rfind(|&other| other <= side);
    let Some(smaller) = smaller.filter(|&smaller| smaller < side) else {
        return false;
    };
    rows.iter().all(|row| row.width() == side)
        && !counts_up(rows[0].tokens())
        && !counts_up(rows.iter().map(|row| row.token(0)))
        && (smaller + 1..=side).contains(&rows.iter().map(Row::highest).max().unwrap_or(0))
}

/// The most common width among the first rows that hold cells.
fn usual_width(rows: &[Row]) -> usize {
    let mut widths = Vec::new();
    for row in rows
        .iter()
        .take(64)
        .filter(|row| row.filler().is_none() && !selection::is_number_title(row, 4))
    {
        if widths.len() >= 9
            || widths.len() >= 3
                && (row.starts_paragraph || widths.iter().all(|&width| width == widths[0]))
        {
            break;
        }
        widths.push(row.width());
    }
    let support = |&width: &usize| {
        (
            widths.iter().filter(|&&other| other == width).count(),
            Size::with_side(width).is_some(),
        )
    };
    widths
        .iter()
        .rev()
        .copied()
        .max_by_key(support)
        .unwrap_or(rows[0].width())
}
