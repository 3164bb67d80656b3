//! 9×9 grids: nine rows in a common layout, with a blank line between grids.

use super::row_layout::RowLayout;
use super::values::is_unsolved;
use crate::text::after_ending;
use hamle_sudoku::{Grid, Size};

static LAYOUTS: [RowLayout; 7] = [
    RowLayout::new(b"#########"),
    RowLayout::new(b"### ### ###"),
    RowLayout::new(b"###|###|###"),
    RowLayout::new(b"# # # # # # # # #"),
    RowLayout::new(b"#,#,#,#,#,#,#,#,#"),
    RowLayout::new(b"# # # | # # # | # # #"),
    RowLayout::new(b"| # # # | # # # | # # # |"),
];

/// No grid in those layouts is longer.
pub(super) const LONGEST_GRID: usize = 400;

pub(super) struct CleanGrid<'a> {
    pub(super) givens: Grid,
    /// How many lines come before its first row, and how many it takes in all.
    pub(super) lines_before: u64,
    pub(super) lines: u64,
    pub(super) rest: &'a [u8],
}

/// Reads a blank line and the grid after it, up to the next blank line.
pub(super) fn read(text: &[u8]) -> Option<CleanGrid<'_>> {
    let mut rest = after_ending(text)?;
    let mut lines = 1;
    let mut lines_before = 0;
    let mut cells = [0; 81];
    let mut layout = None;
    for (number, row) in cells.as_chunks_mut().0.iter_mut().enumerate() {
        if number % 3 == 0
            && let Some(after) = after_rule(rest)
        {
            rest = after;
            lines += 1;
        }
        if number == 0 {
            lines_before = lines;
            layout = LAYOUTS
                .iter()
                .find(|layout| read_row(rest, layout, row).is_some());
        }
        rest = read_row(rest, layout?, row)?;
        lines += 1;
    }
    if let Some(after) = after_rule(rest) {
        rest = after;
        lines += 1;
    }
    after_ending(rest)?;
    let mut givens = Grid::empty(Size::Nine);
    if !is_unsolved(&cells, Size::Nine) || !givens.read_line(&cells) {
        return None;
    }
    Some(CleanGrid {
        givens,
        lines_before,
        lines,
        rest,
    })
}

#[inline]
fn read_row<'a>(text: &'a [u8], layout: &RowLayout, row: &mut [u8; 9]) -> Option<&'a [u8]> {
    after_ending(layout.read(text, row)?)
}

/// Goes past a line such as `------+-------+------`.
#[inline]
fn after_rule(text: &[u8]) -> Option<&[u8]> {
    let is_drawn = |byte: &&u8| matches!(byte, b'-' | b'+');
    let (rule, rest) = text.split_at(text.iter().take(25).take_while(is_drawn).count());
    if rule.len() <= 9 || !rule.contains(&b'+') {
        return None;
    }
    after_ending(rest)
}
