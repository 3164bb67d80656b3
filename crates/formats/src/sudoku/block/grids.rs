//! The ways to read a block's first rows as a grid, and the best of them.

use super::step::Step;
use crate::Cause;
use crate::sudoku::cells::{self, Placed};
use crate::sudoku::remarks::{self, Remarks};
use crate::sudoku::row::{Row, Style, counts_up, paragraph};
use crate::sudoku::{Options, Parsed, PuzzleRecord, rules, selection};
use hamle_sudoku::Size;

/// The first grid, if the rows divide so that there is one.
pub(super) fn first_grid(
    rows: &[Row],
    width: usize,
    is_complete: bool,
    options: &Options,
) -> Option<Step> {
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
pub(super) fn read_rows(rows: &[&Row], width: usize, size: Size, options: &Options) -> Vec<Parsed> {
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
    let mut cells = Vec::with_capacity(size.cell_count());
    for row in rows {
        cells.extend(columns.iter().map(|&column| Placed {
            token: row.token(column),
            line: &row.line,
            span: row.cells.get(column).map_or(0..0, |cell| cell.1.clone()),
        }));
    }
    let puzzle = cells::build(size, rows[0].line.number, &cells, options)?;
    let puzzle = puzzle.remarked(&remarks_beside(rows, columns));
    if !has_tall_boxes {
        return Ok(puzzle);
    }
    let rules = rules::tall_boxes(size).map_err(|cause| rows[0].line.whole_problem(cause))?;
    Ok(puzzle.under(rules))
}

/// Judges what a table has written beside its grid.
fn remarks_beside(rows: &[&Row], columns: &[usize]) -> Remarks {
    let wider = rows.iter().filter(|row| row.width() > columns.len());
    let judged = wider.flat_map(|row| {
        let margin = row
            .cells
            .iter()
            .enumerate()
            .filter(|(at, _)| !columns.contains(at));
        let texts = margin.filter_map(|(_, (_, span))| row.line.text.get(span.clone()));
        let notes = texts.filter(|text| text.len() > 2);
        notes.map(|text| remarks::of_text(text, text, row.line.number))
    });
    judged.collect()
}

/// Scores a reading from 0 to 3. A grid that is read from the wrong place nearly always repeats a
/// digit, and hardly ever has exactly one solution.
pub(super) fn plausibility(reading: &Parsed) -> u8 {
    match reading.as_ref().map(PuzzleRecord::givens) {
        Err(_) => 0,
        Ok(givens) if givens.has_repeats() => 1,
        Ok(givens) if !cells::is_unique(givens) => 2,
        Ok(_) => 3,
    }
}

fn best_reading(mut readings: Vec<(usize, Parsed)>, rows: &[Row]) -> Option<Step> {
    if readings.len() > 1 {
        // Among equals, the reading that leaves out no clue is the likelier.
        let clues = |reading: &Parsed| {
            reading
                .as_ref()
                .map_or(0, |puzzle| puzzle.givens().clue_count())
        };
        let has_labels = rows.iter().take(24).any(|row| counts_up(row.tokens()));
        let rank = |reading| {
            (
                plausibility(reading),
                if has_labels { 0 } else { clues(reading) },
            )
        };
        let scores: Vec<_> = readings.iter().map(|(_, reading)| rank(reading)).collect();
        let mut is_best = scores
            .iter()
            .map(|score| Some(score) == scores.iter().max());
        readings.retain(|_| is_best.next() == Some(true));
    }
    let mut readings = readings.into_iter();
    let (rows_used, reading) = readings.next()?;
    let givens = reading.as_ref().ok().map(PuzzleRecord::givens);
    if readings.any(|(_, other)| other.as_ref().ok().map(PuzzleRecord::givens) != givens) {
        let first = rows.iter().find(|row| row.filler().is_none())?;
        return Some(Step::of(
            rows_used,
            Err(first.line.whole_problem(Cause::UnclearEdges)),
        ));
    }
    Some(Step::of(rows_used, reading))
}
