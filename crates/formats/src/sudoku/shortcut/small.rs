//! Lines that hold nothing but a 4×4. Each is as long as a row of a 16×16, but such a row never has a
//! digit twice. A line that has none twice is known by the lines after it, as in a `Block`.

use super::values::is_unsolved;
use crate::text::after_ending;
use hamle_sudoku::{Grid, Size};

const CELLS: usize = Size::Four.cell_count();
const ROWS_OF_LARGE_GRID: usize = Size::Sixteen.side();

/// The lines at the start of a text that are surely 4×4s.
#[derive(Default)]
pub(super) struct SureLines {
    pub(super) count: usize,
    /// The text ends before it is clear what the next line is.
    pub(super) is_cut: bool,
}

/// Looks for `most` such lines. With `may_be_rows`, they must be told from the rows of a 16×16.
pub(super) fn sure_lines(mut text: &[u8], most: usize, may_be_rows: bool) -> SureLines {
    let mut grid = Grid::empty(Size::Four);
    let mut sure = SureLines::default();
    // This ring holds the lines that have been seen and are not yet counted.
    let mut has_repeat = [false; ROWS_OF_LARGE_GRID];
    let mut seen = 0;
    while sure.count < most {
        let next = sure.count % ROWS_OF_LARGE_GRID;
        let ahead = seen - sure.count;
        let is_sure = ahead > 0 && has_repeat[next]
            || ahead == ROWS_OF_LARGE_GRID && has_repeat.contains(&true);
        if is_sure {
            sure.count += 1;
            continue;
        }
        if ahead == ROWS_OF_LARGE_GRID {
            break;
        }
        let Some(rest) = read(text, &mut grid) else {
            sure.is_cut = ahead > 0 && text.len() < CELLS + 2 && !text.contains(&b'\n');
            break;
        };
        has_repeat[seen % ROWS_OF_LARGE_GRID] = !may_be_rows || has_digit_twice(&grid);
        (text, seen) = (rest, seen + 1);
    }
    sure
}

fn read<'a>(text: &'a [u8], grid: &mut Grid) -> Option<&'a [u8]> {
    let (cells, rest) = split_line(text)?;
    (is_unsolved(cells, Size::Four) && grid.read_line(cells)).then_some(rest)
}

/// The cells of the first line, and the text after its ending.
#[inline]
pub(super) fn split_line(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let (cells, rest) = text.split_at_checked(CELLS)?;
    Some((cells, after_ending(rest)?))
}

fn has_digit_twice(grid: &Grid) -> bool {
    let Some(digits) = grid.digits().first_chunk::<CELLS>() else {
        return false;
    };
    // With a known length and no early exit, this compiles to vector code.
    let copies = |digit: u8| {
        digits
            .iter()
            .fold(0, |count, &other| count + u8::from(other == digit))
    };
    (1..=4).fold(false, |any, digit| any | (copies(digit) > 1))
}
