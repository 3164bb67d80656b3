//! Divides the rows of a picture into boards.

use super::boards::{Boards, TOO_LARGE};
use super::row::{Bits, Kind, Marks, Row};
use super::{InputFormat, Options};
use crate::problem::Warnings;
use crate::text::Line;
use crate::{Cause, Problem};
use hamle_lambada::{Board, Size};

/// A line before a picture that gives its size.
pub(super) struct Stated {
    sides: [usize; 2],
    /// A lone number may also be a level, or the number of boards.
    pub(super) is_lone: bool,
    pub(super) line: Line,
}

impl Stated {
    pub(super) fn side(side: i64, line: &Line) -> Self {
        Self {
            sides: [side.try_into().unwrap_or(usize::MAX); 2],
            is_lone: true,
            line: line.clone(),
        }
    }

    pub(super) fn size(size: Size, line: &Line) -> Self {
        Self {
            sides: [size.width(), size.height()],
            is_lone: false,
            line: line.clone(),
        }
    }

    /// `count` is the number of boards under it.
    fn check(&self, size: Size, count: usize, warnings: &mut Warnings) -> Result<(), Box<Problem>> {
        let (width, height) = (size.width(), size.height());
        if fits(self.sides, size) || self.is_lone && count > 1 && self.sides[0] == count {
            return Ok(());
        }
        if !self.is_lone {
            return Err(self
                .line
                .whole_problem(Cause::SizeDiffers { width, height }));
        }
        let row = Row::of(&self.line);
        if row.width == width && width > 2 {
            return Err(row.refusal());
        }
        warnings.add(|| self.line.whole_problem(Cause::TitleSkipped));
        Ok(())
    }
}

fn fits(sides: [usize; 2], size: Size) -> bool {
    sides == [size.width(), size.height()] || sides == [size.height(), size.width()]
}

/// What stands around the rows.
pub(super) struct Setting {
    pub(super) stated: Option<Stated>,
    pub(super) has_target: bool,
    pub(super) has_empty_cells: bool,
}

/// Shows `visit` each board with its line. `gaps` tells which rows follow a blank line or a rule.
pub(super) fn divide(
    rows: Vec<Row>,
    gaps: &[bool],
    setting: &Setting,
    boards: &mut Boards<'_>,
    visit: impl Fn(u64, Result<Board, Box<Problem>>, &mut Boards<'_>),
) {
    // A contest's file may count its one board, and that line passes for a lamp.
    let is_counted = matches!(&rows[..], [first, second, _, ..] if first.line.text.trim() == "1" && second.width > 2);
    let (rows, gaps) = (
        &rows[usize::from(is_counted)..],
        &gaps[usize::from(is_counted)..],
    );
    let pieces = match (
        boards.options.from,
        counted_height(rows, gaps, setting, &boards.options),
    ) {
        (Some(InputFormat::Line), _) => rows.chunks(1).collect(),
        (_, Ok(Some(height))) => rows.chunks(height).collect(),
        (_, Ok(None)) => at_gaps(rows, gaps, &mut boards.warnings),
        (_, Err(problem)) => return boards.refuse(problem),
    };
    for &rows in &pieces {
        let line = rows[0].line.number;
        let lit = read_board(rows, setting, boards).and_then(|lit| {
            let (width, height) = (lit.size().width(), lit.size().height());
            if setting.has_empty_cells {
                let cause = Cause::EmptyCellsDark { width, height };
                boards.warnings.add(|| Problem::on_line(line, cause));
            }
            if let Some(stated) = &setting.stated {
                stated.check(lit.size(), pieces.len(), &mut boards.warnings)?;
            }
            match boards.record.size {
                Some(size) if !fits([width, height], size) => {
                    Err(Problem::on_line(line, Cause::SizeDiffers { width, height }))
                }
                _ => Ok(lit),
            }
        });
        visit(line, lit, boards);
    }
}

/// The height of each board, if a number above the rows counts boards that have no gaps.
fn counted_height(
    rows: &[Row],
    gaps: &[bool],
    setting: &Setting,
    options: &Options,
) -> Result<Option<usize>, Box<Problem>> {
    let (Some(stated), Some(first)) = (&setting.stated, rows.first()) else {
        return Ok(None);
    };
    let (count, width) = (stated.sides[0], first.width);
    if !stated.is_lone || !rows.len().is_multiple_of(count) {
        return Ok(None);
    }
    let height = rows.len() / count;
    let is_one_row_each = height == 1 && width != count && square_side(width) >= Some(3);
    let is_asked_for = options
        .size
        .is_some_and(|size| [size.width(), size.height()] == [width, height]);
    if height == width || is_one_row_each || is_asked_for {
        return Ok(Some(height));
    }
    let is_in_doubt = height >= 3 && rows.len() > width && !gaps[1..].contains(&true);
    if is_in_doubt && options.from != Some(InputFormat::Grid) {
        return Err(stated.line.whole_problem(Cause::Stacked {
            count,
            width,
            height,
        }));
    }
    Ok(None)
}

/// Blank lines part boards, or just space the rows of one. Where that is in doubt, a warning says
/// which was chosen.
fn at_gaps<'a>(rows: &'a [Row], gaps: &[bool], warnings: &mut Warnings) -> Vec<&'a [Row]> {
    let mut follows_gap = gaps.iter().skip(1);
    let pieces: Vec<&[Row]> = rows
        .chunk_by(|_, _| follows_gap.next() == Some(&false))
        .collect();
    let [first, second, ..] = pieces[..] else {
        return pieces;
    };
    if pieces.len() == rows.len() {
        return vec![rows];
    }
    let width = first[0].width;
    let is_uniform = pieces.iter().all(|piece| piece[0].width == width);
    let are_boards =
        pieces.iter().all(|piece| piece.len() >= 2) && (!is_uniform || 2 * rows.len() >= 3 * width);
    let line = second[0].line.number;
    if !are_boards {
        warnings.add(|| Problem::on_line(line, Cause::GapInBoard));
        return vec![rows];
    }
    if is_uniform && pieces.iter().any(|piece| piece.len() != width) {
        warnings.add(|| Problem::on_line(line, Cause::GapBetweenBoards));
    }
    pieces
}

/// A row may be a whole board, and a picture may be several side by side.
fn read_board(
    rows: &[Row],
    setting: &Setting,
    boards: &mut Boards<'_>,
) -> Result<Board, Box<Problem>> {
    let first = &rows[0];
    let width = match stated_width(rows, setting, boards) {
        Some(width) => width,
        // A spreadsheet takes such a field for a number, and drops its leading zeros.
        None if rows.len() == 1 && boards.record.line.is_some() && is_cut_short(first) => {
            return Err(first.line.whole_problem(Cause::ExpectedSize));
        }
        None if rows.len() == 1 => width_in_one_row(first, setting, boards),
        None => {
            refuse_side_by_side(rows)?;
            // A data set has a board on each line, in digits. A picture of 9×8 is no such thing.
            let is_picture = |side| {
                rows.len() == first.width
                    || side < 5 && rows.len().abs_diff(first.width) <= first.width / 2
            };
            if let Some(side @ 3..) =
                square_side(first.width).filter(|&side| first.is_in_digits() && !is_picture(side))
            {
                boards
                    .warnings
                    .add(|| first.line.whole_problem(Cause::RowsMayBeBoards { side }));
            }
            first.width
        }
    };
    match rows {
        [_] if width < first.width && first.kind != Kind::Stray => build(&first.cut(width), true),
        _ => build(rows, setting.has_empty_cells),
    }
}

fn is_cut_short(row: &Row) -> bool {
    row.line.text.bytes().all(|byte| byte.is_ascii_digit()) && square_side(row.width).is_none()
}

fn square_side(lamps: usize) -> Option<usize> {
    Some(lamps.isqrt()).filter(|&side| side > 1 && side * side == lamps)
}

/// The width that the file or the options give to a board of so many lamps.
fn stated_width(rows: &[Row], setting: &Setting, boards: &Boards<'_>) -> Option<usize> {
    let above = setting.stated.as_ref().map(|stated| stated.sides);
    let sizes = [boards.record.size, boards.options.size]
        .into_iter()
        .flatten();
    let mut sides = above
        .into_iter()
        .chain(sizes.map(|size| [size.width(), size.height()]));
    let fitting = sides
        .find(|[width, height]| width.checked_mul(*height) == Some(rows[0].width * rows.len()));
    let as_drawn = (boards.options.from == Some(InputFormat::Grid)).then_some(rows[0].width);
    fitting.map(|[width, _]| width).or(as_drawn)
}

/// Nine digits in a row are nearly always a board of 3×3, but nine lamps that are drawn are one row.
fn width_in_one_row(row: &Row, setting: &Setting, boards: &mut Boards<'_>) -> usize {
    let (None, Some(side)) = (row.group_width(), square_side(row.width)) else {
        return row.group_width().unwrap_or(row.width);
    };
    if boards.options.from == Some(InputFormat::Line) || boards.record.line.is_some() {
        return side;
    }
    if row.is_in_digits() {
        boards
            .warnings
            .add(|| row.line.whole_problem(Cause::RowAsSquare { side }));
        return side;
    }
    // hamle itself draws a board of one row with its target.
    if !setting.has_target {
        boards
            .warnings
            .add(|| row.line.whole_problem(Cause::RowsMayBeBoards { side }));
    }
    row.width
}

fn refuse_side_by_side(rows: &[Row]) -> Result<(), Box<Problem>> {
    let groups = rows[0].groups();
    let are_square = rows.len() >= 3 && rows[0].group_width() == Some(rows.len());
    let are_parted = groups.len() > 1 && (are_square || rows[0].skips_cell());
    if are_parted && rows.iter().all(|row| row.groups() == groups) {
        let count = groups.len();
        return Err(rows[0].line.whole_problem(Cause::SideBySide { count }));
    }
    Ok(())
}

/// With `is_aligned`, the lamps' columns are known whatever stands between them.
fn build(rows: &[Row], is_aligned: bool) -> Result<Board, Box<Problem>> {
    if let Some(stray) = rows.iter().find(|row| row.kind == Kind::Stray) {
        return Err(stray.refusal());
    }
    let first = &rows[0];
    if let Some(odd) = rows.iter().find(|row| row.width != first.width) {
        let found = odd.width;
        let expected = first.width;
        return Err(odd.line.whole_problem(Cause::RowLength { found, expected }));
    }
    let marks = rows
        .iter()
        .fold(Marks::default(), |all, row| all.with(row.marks));
    // `O` is a nought beside crosses, and a lamp among dots.
    let are_rings_lit = marks.meets(Marks::DARK) && !marks.meets(Marks::LIT);
    if let Some(row) = rows.iter().find(|row| row.marks.meets(Marks::RING))
        && !are_rings_lit
        && marks != Marks::CROSS.with(Marks::RING)
    {
        return Err(row.refusal());
    }
    // Lit lamps that do not line up have spaces for the dark ones.
    if !is_aligned
        && !marks.meets(Marks::DARK.with(Marks::RING))
        && let Some(row) = rows.iter().find(|row| !row.places().eq(first.places()))
    {
        return Err(row
            .line
            .whole_problem(Cause::LampSymbol { found: " ".into() }));
    }
    let too_large = || first.line.whole_problem(TOO_LARGE);
    let mut board = Board::empty(Size::new(first.width, rows.len()).map_err(|_| too_large())?);
    for (row, y) in rows.iter().rev().zip(1..) {
        let Bits(mut bits) = if are_rings_lit { &row.rings } else { &row.lit }.clone();
        bits.resize(first.width.div_ceil(8), 0);
        board.set_packed_row(y, &bits).map_err(|_| too_large())?;
    }
    Ok(board)
}
