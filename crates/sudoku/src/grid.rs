use crate::{Cell, Digits, Size};
use std::fmt;
use std::str::FromStr;

/// A grid of digits and blanks: a puzzle or a solution. Its digits may clash.
///
/// As text it is one symbol per cell, row by row: `1`-`9`, then `A`-`G`, and `.` for a blank
/// (`0` is read as a blank too).
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid(Cells);

/// Grids up to 9×9 come in millions, so they are stored inline. The tag and the padded digits fill whole
/// words, because copying pieces of uneven size stalls the processor.
#[derive(Clone, PartialEq, Eq, Hash)]
#[repr(u64)]
enum Cells {
    Four([u8; 16]),
    Six([u8; 40]),
    Nine([u8; 88]),
    Twelve(Box<[u8; 144]>),
    Sixteen(Box<[u8; 256]>),
}

/// Why digits or text do not make a [`Grid`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GridError {
    /// No size has this number of cells.
    #[error("found {0} cells; a grid has 16, 36, 81, 144 or 256")]
    CellCount(usize),
    /// This cell holds something that is neither a blank nor a digit of the grid's size.
    #[error("{0} is neither blank nor a digit of this grid")]
    Digit(Cell),
    /// The cell lies outside the grid.
    #[error("{0} is outside the grid")]
    Outside(Cell),
}

impl Grid {
    /// A grid of blanks.
    #[inline]
    pub fn empty(size: Size) -> Self {
        Self(match size {
            Size::Four => Cells::Four([0; 16]),
            Size::Six => Cells::Six([0; 40]),
            Size::Nine => Cells::Nine([0; 88]),
            Size::Twelve => Cells::Twelve(Box::new([0; 144])),
            Size::Sixteen => Cells::Sixteen(Box::new([0; 256])),
        })
    }

    /// A grid from its digits row by row, with 0 for a blank. Their number gives the size.
    #[inline]
    pub fn from_digits(digits: &[u8]) -> Result<Self, GridError> {
        let size = Size::with_cell_count(digits.len()).ok_or(GridError::CellCount(digits.len()))?;
        let is_too_high = |digit: u8| usize::from(digit) > size.side();
        // A maximum compiles to vector code and a search for the first does not, so the cell is
        // looked for only on failure.
        if is_too_high(digits.iter().fold(0, |highest, &digit| highest.max(digit))) {
            let index = digits
                .iter()
                .take_while(|&&digit| !is_too_high(digit))
                .count();
            return Err(GridError::Digit(size.cell_at(index)));
        }
        let mut grid = Self::empty(size);
        grid.digits_mut().copy_from_slice(digits);
        Ok(grid)
    }

    /// Reads a [symbol](Self::symbol) or a zero for each cell of this grid, at the speed that a
    /// stream of puzzles needs. Anything else gives false and changes nothing.
    #[inline]
    pub fn read_line(&mut self, line: &[u8]) -> bool {
        // Each arm knows its length, so that its loops are unrolled.
        match &mut self.0 {
            Cells::Four(digits) => read_symbols(line, digits, Size::Four),
            Cells::Six(digits) => read_symbols(line, &mut digits[..36], Size::Six),
            Cells::Nine(digits) => read_symbols(line, &mut digits[..81], Size::Nine),
            Cells::Twelve(digits) => read_symbols(line, &mut digits[..], Size::Twelve),
            Cells::Sixteen(digits) => read_symbols(line, &mut digits[..], Size::Sixteen),
        }
    }

    /// The full grid of a solver that has one candidate bit left in each cell.
    pub(crate) fn from_masks(size: Size, masks: &[u16]) -> Self {
        let mut grid = Self::empty(size);
        for (digit, mask) in grid.digits_mut().iter_mut().zip(masks) {
            *digit = mask.trailing_zeros() as u8 + 1;
        }
        grid
    }

    #[inline]
    pub(crate) fn nine(digits: [u8; 81]) -> Self {
        let mut padded = [0; 88];
        padded[..81].copy_from_slice(&digits);
        Self(Cells::Nine(padded))
    }

    #[inline]
    pub(crate) fn as_nine(&self) -> Option<&[u8; 81]> {
        match &self.0 {
            Cells::Nine(digits) => digits.first_chunk(),
            _ => None,
        }
    }

    /// The size of the grid.
    #[inline]
    pub fn size(&self) -> Size {
        match self.0 {
            Cells::Four(_) => Size::Four,
            Cells::Six(_) => Size::Six,
            Cells::Nine(_) => Size::Nine,
            Cells::Twelve(_) => Size::Twelve,
            Cells::Sixteen(_) => Size::Sixteen,
        }
    }

    /// The digits row by row, with 0 for a blank.
    #[inline]
    pub fn digits(&self) -> &[u8] {
        match &self.0 {
            Cells::Four(digits) => digits,
            Cells::Six(digits) => &digits[..36],
            Cells::Nine(digits) => &digits[..81],
            Cells::Twelve(digits) => &digits[..],
            Cells::Sixteen(digits) => &digits[..],
        }
    }

    #[inline]
    pub(crate) fn digits_mut(&mut self) -> &mut [u8] {
        match &mut self.0 {
            Cells::Four(digits) => digits,
            Cells::Six(digits) => &mut digits[..36],
            Cells::Nine(digits) => &mut digits[..81],
            Cells::Twelve(digits) => &mut digits[..],
            Cells::Sixteen(digits) => &mut digits[..],
        }
    }

    /// Yields each cell's digit, or every digit for a blank.
    pub(crate) fn allowed_digits(&self) -> impl Iterator<Item = Digits> {
        let all = Digits::all(self.size());
        self.digits()
            .iter()
            .map(move |&digit| if digit == 0 { all } else { Digits::only(digit) })
    }

    /// The digit in `cell`; `None` for a blank or a cell outside the grid.
    pub fn get(&self, cell: Cell) -> Option<u8> {
        Some(self.digits()[self.size().index_of(cell)?]).filter(|&digit| digit != 0)
    }

    /// Writes `digit` in `cell`; 0 empties it.
    pub fn set(&mut self, cell: Cell, digit: u8) -> Result<(), GridError> {
        let index = self.size().index_of(cell).ok_or(GridError::Outside(cell))?;
        if usize::from(digit) > self.size().side() {
            return Err(GridError::Digit(cell));
        }
        self.digits_mut()[index] = digit;
        Ok(())
    }

    /// The number of cells that hold a digit.
    pub fn clue_count(&self) -> usize {
        // Narrow sums compile to better vector code.
        let clues = self.digits().iter().map(|&digit| u16::from(digit != 0));
        clues.sum::<u16>().into()
    }

    /// Whether `other` has this size and every digit of this grid in the same place.
    pub fn is_part_of(&self, other: &Self) -> bool {
        // Without an early exit this compiles to vector code.
        let pairs = self.digits().iter().zip(other.digits());
        let fits =
            |all, (&digit, &in_other): (&u8, &u8)| all & ((digit == 0) | (digit == in_other));
        self.size() == other.size() && pairs.fold(true, fits)
    }

    /// Whether this is a full classic grid without clashes that has every digit of `puzzle`.
    pub fn solves(&self, puzzle: &Self) -> bool {
        if let (Some(digits), Some(givens)) = (self.as_nine(), puzzle.as_nine()) {
            return crate::solved::is_solution(digits, 0, givens);
        }
        !self.digits().contains(&0) && !self.has_repeats() && puzzle.is_part_of(self)
    }

    /// Whether a line of symbols [solves](Self::solves) this grid, at the speed that a stream of
    /// puzzles needs.
    #[inline]
    pub fn is_solved_by(&self, line: &[u8]) -> bool {
        if let (Some(givens), Ok(line)) = (self.as_nine(), line.try_into()) {
            return crate::solved::is_solution(line, b'0', givens);
        }
        let mut solution = Self::empty(self.size());
        solution.read_line(line) && solution.solves(self)
    }

    /// Whether a row, a column or a box has some digit twice. [`Rules::violations`](crate::Rules::violations)
    /// says where, and takes far longer.
    pub fn has_repeats(&self) -> bool {
        // Each arm knows its size, so that its loops are unrolled.
        match self.size() {
            Size::Four => has_repeats(self.digits(), Size::Four),
            Size::Six => has_repeats(self.digits(), Size::Six),
            Size::Nine => has_repeats(self.digits(), Size::Nine),
            Size::Twelve => has_repeats(self.digits(), Size::Twelve),
            Size::Sixteen => has_repeats(self.digits(), Size::Sixteen),
        }
    }

    /// The symbol that stands for `digit` in text: `.` for 0, then `1`-`9`, then `A`-`G`.
    #[inline]
    pub fn symbol(digit: u8) -> char {
        char::from(match digit {
            0 => b'.',
            1..=9 => b'0' + digit,
            _ => digit.wrapping_add(b'A' - 10),
        })
    }

    /// Appends the grid's text to `out`, faster than formatting does.
    #[inline]
    pub fn write_line(&self, out: &mut Vec<u8>) {
        match self.as_nine() {
            Some(digits) => {
                // With no letters to think of, this compiles to vector code.
                let symbol = |&digit: &u8| if digit == 0 { b'.' } else { digit | b'0' };
                out.extend(digits.iter().map(symbol));
            }
            None => out.extend(self.digits().iter().map(|&digit| Self::symbol(digit) as u8)),
        }
    }
}

#[inline(always)]
fn read_symbols(line: &[u8], digits: &mut [u8], size: Size) -> bool {
    if line.len() != digits.len() {
        return false;
    }
    let highest = size.side() as u8;
    let letters = highest.saturating_sub(9);
    // Neither loop has an early exit or a table, so that both compile to vector code.
    let is_symbol = |symbol: u8| {
        (symbol == b'.')
            | (symbol.wrapping_sub(b'0') <= highest.min(9))
            | (symbol.wrapping_sub(b'A') < letters)
    };
    if !line.iter().fold(true, |all, &next| all & is_symbol(next)) {
        return false;
    }
    for (digit, &symbol) in digits.iter_mut().zip(line) {
        let is_letter = letters > 0 && symbol >= b'A';
        *digit = symbol.saturating_sub(if is_letter { b'A' - 10 } else { b'0' });
    }
    true
}

#[inline(always)]
fn has_repeats(digits: &[u8], size: Size) -> bool {
    let side = size.side();
    let mut columns = [0u32; 16];
    let mut boxes = [0u32; 4];
    let mut repeated = 0;
    for (row, digits) in digits.chunks_exact(side).enumerate() {
        if row % size.box_height() == 0 {
            boxes = [0; 4];
        }
        let mut in_row = 0;
        for (column, &digit) in digits.iter().enumerate() {
            let in_box = &mut boxes[column / size.box_width()];
            let bit = 1 << digit;
            repeated |= (in_row | columns[column] | *in_box) & bit;
            in_row |= bit;
            columns[column] |= bit;
            *in_box |= bit;
        }
    }
    // The lowest bit is that of the blanks.
    repeated > 1
}

impl FromStr for Grid {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        let digit = |symbol: char| match symbol {
            '.' => 0,
            _ => symbol.to_digit(17).map_or(u8::MAX, |digit| digit as u8),
        };
        Self::from_digits(&text.chars().map(digit).collect::<Vec<u8>>())
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = Vec::new();
        self.write_line(&mut line);
        f.pad(str::from_utf8(&line).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}
