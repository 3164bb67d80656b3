//! Turns the cells of a grid into a puzzle, once its size is known.

use super::row::Row;
use super::symbols::{Token, nearest_size};
use super::{Options, Parsed, PuzzleRecord, Symbols};
use crate::text::{Line, quoted};
use crate::{Cause, Problem};
use hamle_sudoku::{Budget, Cell, Digits, Grid, Position, Search, Size, Verdict};
use std::ops::Range;

/// A cell's content and where it stands.
pub(super) struct Placed<'a> {
    pub(super) token: Token,
    pub(super) line: &'a Line,
    pub(super) span: Range<usize>,
}

impl Placed<'_> {
    fn refusal(&self, size: Size) -> Box<Problem> {
        let found = quoted(self.line.text.get(self.span.clone()).unwrap_or_default());
        self.line.problem(
            self.span.clone(),
            Cause::Symbol {
                found,
                highest: size.side(),
            },
        )
    }
}

/// The problem with `symbol`, a slice of the line that no cell of a grid of this size can hold.
pub(super) fn not_a_symbol(line: &Line, symbol: &str, size: Size) -> Box<Problem> {
    let (found, highest) = (quoted(symbol), size.side());
    line.problem_at(symbol, Cause::Symbol { found, highest })
}

/// Makes a search whose budget settles any 9×9, and bounds what an unusual 16×16 can cost a reader.
pub(super) fn quick_search() -> Search<'static> {
    Search::new().within(Budget::steps(20_000))
}

pub(super) fn is_unique(givens: &Grid) -> bool {
    quick_search().run(givens).verdict() == Verdict::Unique
}

/// The size of a puzzle of `found` cells, which stand in `part` of `line`.
pub(super) fn size_for(
    found: usize,
    line: &Line,
    part: &str,
    options: &Options,
) -> Result<Size, Box<Problem>> {
    let size = options
        .size
        .or(Size::with_cell_count(found))
        .unwrap_or_else(|| nearest_size(found, Size::cell_count));
    let expected = size.cell_count();
    let side = found.isqrt();
    // A line that was cut short still has its high digits.
    let is_square = side * side == found
        && options.size.is_none()
        && (side > 9 || side > 4 && !part.chars().any(|c| c.to_digit(10) > Some(side as u32)));
    if found == expected {
        Ok(size)
    } else if is_square {
        Err(line.problem_at(part, Cause::UnsupportedSize { side }))
    } else {
        Err(line.problem_at(part, Cause::CellCount { found, expected }))
    }
}

/// Reads a row that holds a whole puzzle.
pub(super) fn from_row(row: &Row, options: &Options) -> Parsed {
    let size = size_for(row.width(), &row.line, row.line.text.trim(), options)?;
    let cells = row.cells.iter().map(|(token, span)| Placed {
        token: *token,
        line: &row.line,
        span: span.clone(),
    });
    build(size, row.line.number, &cells.collect::<Vec<_>>(), options)
}

/// How many cells of a grid hold each kind of token.
#[derive(Default)]
struct Tally {
    blanks: usize,
    zeros: usize,
    entries: usize,
    groups: usize,
    /// Letters past `G`, and what is neither a letter nor a blank.
    late_letters: usize,
    no_letters: usize,
    has_highest: bool,
}

impl Tally {
    fn of(cells: &[Placed<'_>], size: Size) -> Self {
        let mut tally = Self::default();
        for &Placed { token, .. } in cells {
            tally.blanks += usize::from(token.is_blank());
            tally.zeros += usize::from(token == Token::Blank('0'));
            tally.entries += usize::from(matches!(token, Token::Entry(_)));
            tally.groups += usize::from(matches!(token, Token::Group { .. }));
            tally.late_letters += usize::from(matches!(token, Token::Letter(_)));
            tally.no_letters += usize::from(token.letter().is_none());
            tally.has_highest |= token.digit() == Some(size.side() as u8);
        }
        tally
    }
}

/// `cells` has one item for each cell of a grid of this size.
pub(super) fn build(size: Size, line: u64, cells: &[Placed<'_>], options: &Options) -> Parsed {
    let tally = Tally::of(cells, size);
    // A few groups among many blanks are slips of the finger, not pencil marks.
    let in_play = tally.entries > 0 || tally.groups > tally.blanks;
    if in_play && size <= Size::Nine {
        return with_marks(size, line, cells);
    }
    let is_zero = |token| token == Token::Blank('0');
    let is_lettered = tally.late_letters > tally.no_letters;
    let symbols = if is_lettered {
        Symbols::Letters
    } else if size == Size::Sixteen && options.hex {
        Symbols::FromZero
    } else {
        Symbols::Usual
    };
    // Beside another mark for blanks, and with the highest digit missing, 0 may be the lowest digit.
    let side = size.side();
    if symbols == Symbols::Usual
        && !tally.has_highest
        && tally.blanks > tally.zeros
        && (1..=side).contains(&tally.zeros)
        && let Some(zero) = cells.iter().find(|cell| is_zero(cell.token))
    {
        return Err(zero
            .line
            .problem(zero.span.clone(), Cause::UnclearZero { side }));
    }
    let mut digits = Vec::with_capacity(cells.len());
    for placed in cells {
        let digit = match (symbols, placed.token) {
            (Symbols::Letters, token) => token.letter(),
            (Symbols::FromZero, token) if is_zero(token) || !token.is_blank() => {
                token.digit().map(|digit| digit + 1)
            }
            (_, token) => token.digit(),
        };
        let digit = digit.filter(|&digit| usize::from(digit) <= side);
        digits.push(digit.ok_or_else(|| placed.refusal(size))?);
    }
    let grid = Grid::from_digits(&digits).unwrap_or_else(|_| Grid::empty(size));
    Ok(PuzzleRecord::new(line, grid).written_in(symbols))
}

fn with_marks(size: Size, line: u64, cells: &[Placed<'_>]) -> Parsed {
    let all = Digits::all(size);
    let mut marks = Vec::with_capacity(cells.len());
    for placed in cells {
        let listed = match placed.token {
            Token::Blank(_) => Some(Digits::default()),
            Token::Digit(digit) | Token::Entry(digit) => Some(Digits::only(digit)),
            Token::Group { marks, .. } => marks,
            Token::Letter(_) | Token::Other => None,
        };
        let listed = listed.filter(|&listed| (listed - all).is_empty());
        marks.push(listed.ok_or_else(|| placed.refusal(size))?);
    }
    let position = position_of(size, &marks, |index| {
        matches!(cells[index].token, Token::Entry(_))
    });
    // Givens cannot be told from other lone digits here, so the puzzle may need its marks.
    if quick_search().run(position.givens()).verdict() == Verdict::Multiple {
        return Ok(PuzzleRecord::in_play(line, position.with_marks_as_clues()));
    }
    Ok(PuzzleRecord::in_play(line, position))
}

/// A lone digit is placed unless another cell in its row, column or box still lists it among
/// others. `marks` has one item per cell, each within the size; an empty one means no marks.
pub(super) fn position_of(
    size: Size,
    marks: &[Digits],
    is_entry: impl Fn(usize) -> bool,
) -> Position {
    let side = size.side();
    let (box_height, box_width) = (size.box_height(), size.box_width());
    let stacks: [usize; 16] = std::array::from_fn(|column| column / box_width);
    let mut cells = Vec::with_capacity(marks.len());
    for (row, marks) in marks.chunks(side).enumerate() {
        let first_box = row - row % box_height;
        cells.extend(marks.iter().enumerate().filter_map(|(column, &marks)| {
            let units = [row, column, first_box + stacks[column]];
            Some((Cell::new(row + 1, column + 1)?, units, marks))
        }));
    }
    // For each row, column and box, the digits that its cells list among others.
    let mut listed = [[Digits::default(); 16]; 3];
    for &(_, units, marks) in cells.iter().filter(|cell| cell.2.single().is_none()) {
        for (listed, unit) in listed.iter_mut().zip(units) {
            listed[unit] = listed[unit] | marks;
        }
    }
    let given = |(index, &(_, units, marks)): (usize, &(_, [usize; 3], Digits))| {
        let is_listed = |digit| (0..3).any(|kind| listed[kind][units[kind]].contains(digit));
        marks
            .single()
            .filter(|&digit| !is_entry(index) && !is_listed(digit))
            .unwrap_or(0)
    };
    let givens: Vec<u8> = cells.iter().enumerate().map(given).collect();
    let mut position =
        Position::new(Grid::from_digits(&givens).unwrap_or_else(|_| Grid::empty(size)));
    for (index, &(cell, _, marks)) in cells
        .iter()
        .enumerate()
        .filter(|(_, cell)| !cell.2.is_empty())
    {
        let written = match marks.single() {
            Some(digit) if is_entry(index) => position.enter(cell, digit),
            _ => position.mark(cell, marks),
        };
        debug_assert!(written.is_ok());
    }
    position
}
