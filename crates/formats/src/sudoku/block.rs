//! Rows that wait to become grids.

use super::cells::{self, Placed};
use super::row::{Row, Style, counts_up};
use super::selection::{self, Role};
use super::symbols::{Token, nearest_size};
use super::{Options, Parsed, Puzzle, rules};
use crate::Cause;
use hamle_sudoku::{Size, Verdict};
use std::collections::VecDeque;

#[derive(Default)]
pub(super) struct Block {
    rows: VecDeque<Row>,
    after_gap: bool,
}

/// What the first rows of a block turned out to be.
struct Step {
    rows_used: usize,
    record: Option<Parsed>,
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
                // Spare room keeps the rows in one piece most of the time.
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

impl Step {
    fn of(rows_used: usize, record: Parsed) -> Self {
        Self {
            rows_used,
            record: Some(record),
        }
    }

    fn skip(rows_used: usize) -> Self {
        Self {
            rows_used,
            record: None,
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

fn fits_small(row: &Row) -> bool {
    row.tokens()
        .all(|token| token.digit_within(Size::Four).is_some())
}

/// Whether a line of sixteen cells is a 4×4 puzzle, whatever follows it.
fn is_surely_small(row: &Row, options: &Options) -> bool {
    let is_sixteen = row.width() == 16 && row.filler().is_none() && row.used_width() > 12;
    match options.size {
        None => is_sixteen && fits_small(row) && has_repeats(row),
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
        && options.size.is_none()
        && rows[0].style == Style::Plain
        && rows[0].filler().is_none()
    {
        let window = &rows[..rows.len().min(16)];
        let large = window.iter().filter(|row| !fits_small(row)).count();
        let is_clean = window.iter().all(|row| !has_repeats(row));
        if large == 0
            && is_clean
            && first_grid(rows, width, is_complete, options)
                .is_some_and(|step| step.record.is_some_and(|r| merit(&r) > 1))
        {
            return Step::of(16, Err(rows[0].line.whole_problem(Cause::UnclearSize)));
        }
        if window.len() < 4 || large == 0 || !is_clean && 2 * large < window.len() {
            return Step::of(1, cells::from_row(&rows[0], options));
        }
    }
    first_grid(rows, width, is_complete, options).unwrap_or_else(|| misfit(rows, width, options))
}

/// Such as 8×8 or 10×10, and not a smaller grid with labels or a larger one that lacks a line.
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

fn paragraph(rows: &[Row]) -> &[Row] {
    &rows[..1 + rows[1..]
        .iter()
        .take_while(|row| !row.starts_paragraph)
        .count()]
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

/// The first grid, if the rows divide so that there is one.
fn first_grid(rows: &[Row], width: usize, is_complete: bool, options: &Options) -> Option<Step> {
    let paragraph = paragraph(rows);
    let is_square = paragraph.len() == width
        && paragraph
            .iter()
            .all(|row| row.width() == width && row.style != Style::Sheet);
    let allowed = |size: &Size| options.size.is_none_or(|wanted| wanted == *size);
    if let Some(size) = Size::with_side(width).filter(|size| is_square && allowed(size)) {
        let all: Vec<usize> = (0..width).collect();
        return Some(Step::of(
            width,
            build(&paragraph.iter().collect::<Vec<_>>(), &all, size, options),
        ));
    }
    let is_table = rows
        .iter()
        .find(|row| row.filler().is_none())
        .is_some_and(|row| row.style != Style::Plain);
    let sizes = Size::ALL.iter().copied().filter(allowed);
    let mut failure = None;
    for size in sizes.filter(|size| is_table || (size.side()..=size.side() + 2).contains(&width)) {
        let mut readings: Vec<(usize, Parsed)> = Vec::new();
        for way in selection::row_choices(rows, size, is_complete) {
            let chosen: Vec<&Row> = way.iter().map(|&at| &rows[at]).collect();
            readings.extend(
                read_rows(&chosen, width, size, options)
                    .into_iter()
                    .map(|reading| (way[way.len() - 1] + 1, reading)),
            );
        }
        match best_reading(readings, rows) {
            Some(step) if step.record.as_ref().is_some_and(Result::is_ok) => return Some(step),
            Some(step) if failure.is_none() || size.side() == width => failure = Some(step),
            _ => {}
        }
    }
    failure
}

/// Every reading of these rows, one for each choice of columns.
fn read_rows(rows: &[&Row], width: usize, size: Size, options: &Options) -> Vec<Parsed> {
    let written = || rows.iter().filter(|row| row.filler().is_none());
    // Some programs drop a row's trailing separators; a single short row is more likely a slip.
    let is_trimmed = written()
        .all(|row| row.style != Style::Plain && row.used_width() == row.width())
        && written()
            .filter(|row| Some(row.width()) < written().map(|row| row.width()).max())
            .count()
            >= 2;
    let is_open = is_trimmed || written().any(|row| row.style == Style::Sheet);
    let widest = written().map(|row| row.width()).max().unwrap_or(width);
    if !is_open {
        let is_padded = |row: &Row| {
            row.style != Style::Plain && row.width() > width && row.used_width() <= width
        };
        if let Some(row) = written().find(|row| row.width() != width && !is_padded(row)) {
            let cause = Cause::RowLength {
                found: row.width(),
                expected: width,
            };
            return if (size.side()..=size.side() + 1).contains(&width) {
                vec![Err(row.line.whole_problem(cause))]
            } else {
                Vec::new()
            };
        }
    }
    let highest = rows
        .iter()
        .flat_map(|row| row.tokens())
        .filter_map(|token| token.digit_within(size))
        .max()
        .unwrap_or(0);
    let next_smaller = Size::ALL
        .iter()
        .map(|size| size.side())
        .rfind(|&side| side < size.side())
        .unwrap_or(0);
    let width = if is_open {
        widest.max(size.side()) + 2
    } else {
        width
    };
    // Empty margins would let a small grid pass for the corner of a larger one.
    if width != size.side() && usize::from(highest) <= next_smaller && options.size.is_none() {
        return Vec::new();
    }
    selection::column_choices(rows, width, size)
        .iter()
        .map(|columns| build(rows, columns, size, options))
        .collect()
}

fn build(rows: &[&Row], columns: &[usize], size: Size, options: &Options) -> Parsed {
    let has_tall_boxes = size.box_width() > size.box_height()
        && rows
            .iter()
            .all(|row| row.width() == size.side() && row.is_barred_every(size.box_height()));
    if has_tall_boxes && !options.variants {
        return Err(rows[0].line.whole_problem(Cause::BoxShape {
            rows: size.box_width(),
            columns: size.box_height(),
        }));
    }
    let cells = rows.iter().flat_map(|row| {
        columns.iter().map(|&column| Placed {
            token: row.token(column),
            line: &row.line,
            span: row.cells.get(column).map_or(0..0, |cell| cell.1.clone()),
        })
    });
    let puzzle = cells::build(
        size,
        rows[0].line.number,
        &cells.collect::<Vec<_>>(),
        options,
    )?;
    match has_tall_boxes.then(|| rules::tall_boxes(size)) {
        Some(Ok(rules)) => Ok(puzzle.under(rules)),
        Some(Err(cause)) => Err(rows[0].line.whole_problem(cause)),
        None => Ok(puzzle),
    }
}

/// A grid that is read from the wrong place nearly always clashes, and is never a proper puzzle.
fn merit(reading: &Parsed) -> u8 {
    match reading.as_ref().map(Puzzle::givens) {
        Err(_) => 0,
        Ok(givens) if !givens.clashes().is_empty() => 1,
        Ok(givens) if cells::quick_search().run(givens).verdict() != Verdict::Unique => 2,
        Ok(_) => 3,
    }
}

fn best_reading(mut readings: Vec<(usize, Parsed)>, rows: &[Row]) -> Option<Step> {
    if readings.len() > 1 {
        // Among equals, the reading that leaves out no clue is the likelier.
        let clues = |reading: &Parsed| {
            reading
                .as_ref()
                .map_or(0, |puzzle| puzzle.givens.clue_count())
        };
        let has_labels = rows.iter().take(24).any(|row| counts_up(row.tokens()));
        let rank = |reading| (merit(reading), if has_labels { 0 } else { clues(reading) });
        let merits: Vec<_> = readings.iter().map(|(_, reading)| rank(reading)).collect();
        let mut is_best = merits
            .iter()
            .map(|merit| Some(merit) == merits.iter().max());
        readings.retain(|_| is_best.next() == Some(true));
    }
    let mut readings = readings.into_iter();
    let (rows_used, reading) = readings.next()?;
    let givens = reading.as_ref().ok().map(Puzzle::givens);
    if readings.any(|(_, other)| other.as_ref().ok().map(Puzzle::givens) != givens) {
        let first = rows.iter().find(|row| row.filler().is_none())?;
        return Some(Step::of(
            rows_used,
            Err(first.line.whole_problem(Cause::UnclearEdges)),
        ));
    }
    Some(Step::of(rows_used, reading))
}

/// Accounts for first rows that make no grid, and takes no row that belongs to the next.
fn misfit(rows: &[Row], width: usize, options: &Options) -> Step {
    let size = options
        .size
        .unwrap_or_else(|| nearest_size(width, Size::side));
    let side = size.side();
    let stands_alone = paragraph(rows)[1..]
        .iter()
        .all(|row| row.filler().is_some());
    if rows[0].filler().is_some()
        || selection::is_number_title(&rows[0], side)
        || rows[0].is_lone_field() && stands_alone
    {
        return Step::skip(1);
    }
    let is_alike = |row: &Row| {
        row.style != Style::Plain
            || row.filler().is_some()
            || row.width().abs_diff(width) <= width / 2
    };
    let mut count = 0;
    while count < rows.len() {
        let next = paragraph(&rows[count..])
            .iter()
            .take_while(|row| is_alike(row))
            .count();
        if next == 0 || count > 0 && (count + next > side + 1 || !rows[count].starts_paragraph) {
            break;
        }
        count += next;
    }
    let solid: Vec<&Row> = rows[..count]
        .iter()
        .filter(|row| selection::role(row, side) != Role::Spacing)
        .collect();
    if solid.len() < 2
        || width.abs_diff(16) <= 2 && solid.len() < 12 && solid.iter().all(|row| fits_small(row))
    {
        return Step::of(1, cells::from_row(&rows[0], options));
    }
    let mut found = solid.len();
    if found >= 2 * side - 2 {
        // A stack with a row too many or too few somewhere: keep going while the grids are sound.
        let first = read_rows(&solid[..side], width, size, options)
            .pop()
            .filter(|reading| merit(reading) > 1);
        let surplus = found % side;
        found = match first {
            Some(_) => side,
            None if surplus > side / 2 => surplus,
            None => side + surplus,
        };
        count = 1 + rows
            .iter()
            .position(|row| std::ptr::eq(row, solid[found - 1]))
            .unwrap_or(0);
        if let Some(grid) = first {
            return Step::of(count, grid);
        }
    }
    let odd_row = solid[..found]
        .iter()
        .find(|row| row.width() != side)
        .filter(|_| {
            found == side || width != side && rows[0].style == Style::Plain || width > side + 2
        });
    Step::of(
        count,
        Err(match odd_row {
            Some(row) => row.line.whole_problem(Cause::RowLength {
                found: row.width(),
                expected: side,
            }),
            None => solid[0].line.whole_problem(Cause::RowCount {
                found,
                expected: side,
            }),
        }),
    )
}
