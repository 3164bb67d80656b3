//! What is wrong with rows that make no grid.

use super::grids::{plausibility, read_rows};
use super::step::Step;
use crate::Cause;
use crate::sudoku::remarks::Remarks;
use crate::sudoku::row::{Row, Style, fits_small, paragraph};
use crate::sudoku::selection::{self, Role};
use crate::sudoku::symbols::nearest_size;
use crate::sudoku::{Options, cells};
use hamle_sudoku::Size;

/// Accounts for first rows that make no grid, and takes no row that belongs to the next.
pub(super) fn misfit(rows: &[Row], width: usize, options: &Options) -> Step {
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
            .filter(|reading| plausibility(reading) > 1);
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
    let odd_row = solid[..found].iter().find(|row| row.width() != side);
    // The grid is whole, and what spoilt it is other numbers right under it.
    if found == side
        && odd_row.is_none()
        && let Some(under) = rows.get(count)
        && let Some(grid) = read_rows(&solid[..side], width, size, options).pop()
    {
        let others = paragraph(&rows[count..])
            .iter()
            .take_while(|row| !is_alike(row));
        let remarks = Remarks::left_over(&under.line.text, under.line.number);
        return Step::of(
            count + others.count(),
            grid.map(|grid| grid.remarked(&remarks)),
        );
    }
    let blames_a_row =
        found == side || width != side && rows[0].style == Style::Plain || width > side + 2;
    Step::of(
        count,
        Err(match odd_row {
            Some(row) if blames_a_row => row.line.whole_problem(Cause::RowLength {
                found: row.width(),
                expected: side,
            }),
            _ => solid[0].line.whole_problem(Cause::RowCount {
                found,
                expected: side,
            }),
        }),
    )
}
