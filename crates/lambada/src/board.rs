use crate::{Cell, Size, bits};
use std::fmt;
use std::str::FromStr;

/// A set of cells of a rectangle: the lit lamps, or the buttons to press.
///
/// As text it is one line per row, the top row first, with `#` for a cell in the set and `.`
/// for the others.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    /// The rows from the top, each padded to whole words. The lowest bit is x = 1, and the padding
    /// is always zero.
    pub(crate) words: Vec<u64>,
}

/// A cell that lies outside the board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the cell {cell} is outside the {size} board")]
pub struct OffBoard {
    /// The cell asked for.
    pub cell: Cell,
    /// The size of the board.
    pub size: Size,
}

/// Text that is not a rectangle of `#` and `.`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line} is not a row of # and . that fits the board")]
pub struct ParseBoardError {
    /// The line at fault, from 1.
    pub line: usize,
}

impl Board {
    /// The set with no cell.
    pub fn empty(size: Size) -> Self {
        Self {
            size,
            words: vec![0; size.stride() * size.height()],
        }
    }

    /// The set of all cells.
    pub fn full(size: Size) -> Self {
        let mut board = Self::empty(size);
        board.invert();
        board
    }

    /// The size of the rectangle.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of cells in the set.
    pub fn count(&self) -> usize {
        bits::count(&self.words)
    }

    /// Whether `cell` is in the set.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.bit_of(cell)
            .is_ok_and(|bit| bits::get(&self.words, bit))
    }

    /// Adds `cell`; returns false if it was there already.
    #[inline]
    pub fn insert(&mut self, cell: Cell) -> Result<bool, OffBoard> {
        let is_new = !self.contains(cell);
        if is_new {
            self.toggle(cell)?;
        }
        Ok(is_new)
    }

    /// Adds `cell` if it is absent, and removes it otherwise.
    #[inline]
    pub fn toggle(&mut self, cell: Cell) -> Result<(), OffBoard> {
        let bit = self.bit_of(cell)?;
        bits::flip(&mut self.words, bit);
        Ok(())
    }

    /// The cells in the set, row by row from `1 1`.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        let rows = self.rows().rev().zip(1..);
        rows.flat_map(|(row, y)| bits::all_ones(row).map(move |at| Cell { x: at + 1, y }))
    }

    /// Appends row `y` as in a PBM file: eight cells to a byte, the westmost in the highest bit.
    /// A row outside the board appends nothing.
    pub fn write_packed_row(&self, y: usize, out: &mut Vec<u8>) {
        if self.size.contains(Cell { x: 1, y }) {
            let end = out.len() + self.size.width().div_ceil(8);
            for word in self.row(self.size.height() - y) {
                out.extend_from_slice(&word.reverse_bits().to_be_bytes());
            }
            out.truncate(end);
        }
    }

    /// Replaces row `y` from the form of [`Self::write_packed_row`]. Missing bytes count as zeros,
    /// and bits past the width are ignored.
    pub fn set_packed_row(&mut self, y: usize, packed: &[u8]) -> Result<(), OffBoard> {
        let start = self.bit_of(Cell { x: 1, y })? / 64;
        let row = &mut self.words[start..][..self.size.stride()];
        row.fill(0);
        for (word, bytes) in row.iter_mut().zip(packed.chunks(8)) {
            let mut whole = [0; 8];
            whole[..bytes.len()].copy_from_slice(bytes);
            *word = u64::from_be_bytes(whole).reverse_bits();
        }
        bits::trim(row, self.size.width());
        Ok(())
    }

    #[inline]
    fn bit_of(&self, cell: Cell) -> Result<usize, OffBoard> {
        if self.size.contains(cell) {
            Ok((self.size.height() - cell.y) * self.size.stride() * 64 + cell.x - 1)
        } else {
            Err(OffBoard {
                cell,
                size: self.size,
            })
        }
    }

    /// The row with `above` rows above it.
    pub(crate) fn row(&self, above: usize) -> &[u64] {
        &self.words[above * self.size.stride()..][..self.size.stride()]
    }

    pub(crate) fn rows(&self) -> std::slice::ChunksExact<'_, u64> {
        self.words.chunks_exact(self.size.stride())
    }

    pub(crate) fn rows_mut(&mut self) -> std::slice::ChunksExactMut<'_, u64> {
        self.words.chunks_exact_mut(self.size.stride())
    }

    pub(crate) fn upside_down(&self) -> Self {
        let mut words = Vec::with_capacity(self.words.len());
        self.rows()
            .rev()
            .for_each(|row| words.extend_from_slice(row));
        Self {
            size: self.size,
            words,
        }
    }

    pub(crate) fn invert(&mut self) {
        let width = self.size.width();
        for row in self.rows_mut() {
            row.iter_mut().for_each(|word| *word = !*word);
            bits::trim(row, width);
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().try_for_each(|row| {
            let symbols = (0..self.size.width()).map(|x| if bits::get(row, x) { '#' } else { '.' });
            writeln!(f, "{}", symbols.collect::<String>())
        })
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board {}\n{self}", self.size)
    }
}

impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        let lines: Vec<&str> = text.lines().map(str::trim).collect();
        let width = lines.first().map_or(0, |line| line.len());
        let is_row = |line: &&str| line.len() == width && line.bytes().all(|b| b"#.".contains(&b));
        if let Some(at) = lines.iter().position(|line| !is_row(line)) {
            return Err(ParseBoardError { line: at + 1 });
        }
        let size = Size::new(width, lines.len()).map_err(|_| ParseBoardError { line: 1 })?;
        let mut board = Self::empty(size);
        for (row, line) in board.rows_mut().zip(lines) {
            line.match_indices('#')
                .for_each(|(x, _)| bits::flip(row, x));
        }
        Ok(board)
    }
}
