use std::fmt;
use std::str::FromStr;

/// The width and height of a board. As text it is `9x8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: usize,
    height: usize,
}

/// Why a [`Size`] cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    /// A side is 0 or above [`Size::LONGEST_SIDE`].
    #[error("a board's sides must be from 1 to {}", Size::LONGEST_SIDE)]
    OutOfRange,
    /// The text is not a size.
    #[error("a size is written WIDTHxHEIGHT, such as 9x8")]
    Syntax,
}

impl Size {
    /// The most cells in a row or a column. A board of that width and height takes 50 MB.
    pub const LONGEST_SIDE: usize = 20_000;

    /// A size with both sides from 1 to [`Self::LONGEST_SIDE`].
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        let sides = 1..=Self::LONGEST_SIDE;
        if sides.contains(&width) && sides.contains(&height) {
            Ok(Self { width, height })
        } else {
            Err(SizeError::OutOfRange)
        }
    }

    /// The number of cells in a row.
    pub fn width(self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(self) -> usize {
        self.height
    }

    /// The number of cells.
    pub fn cell_count(self) -> usize {
        self.width * self.height
    }

    /// Whether `cell` is on a board of this size.
    pub fn contains(self, cell: Cell) -> bool {
        (1..=self.width).contains(&cell.x) && (1..=self.height).contains(&cell.y)
    }

    /// The cells of the top row, from the left.
    pub fn top_row(self) -> impl Iterator<Item = Cell> + Clone {
        (1..=self.width).map(move |x| Cell { x, y: self.height })
    }

    /// The k for which a solvable board has 2^k solutions, and one board in 2^k is solvable.
    pub fn nullity(self) -> usize {
        crate::system::System::new(self).nullity()
    }

    /// The number of words in a row.
    pub(crate) fn stride(self) -> usize {
        self.width.div_ceil(64)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    /// Reads `9x8`, or `9` for a square.
    fn from_str(text: &str) -> Result<Self, SizeError> {
        let side = |text: &str| match text.trim() {
            "" => Err(SizeError::Syntax),
            text if !text.bytes().all(|byte| byte.is_ascii_digit()) => Err(SizeError::Syntax),
            digits => digits.parse().map_err(|_| SizeError::OutOfRange),
        };
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        Self::new(side(width)?, side(height)?)
    }
}

/// A lamp, which is also a button. As text it is `x y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// From 1 in the west.
    pub x: usize,
    /// From 1 in the south.
    pub y: usize,
}

impl Cell {
    /// The cell that has so many columns to its left and so many rows below it.
    pub fn at(x_index: usize, y_index: usize) -> Self {
        Self {
            x: x_index + 1,
            y: y_index + 1,
        }
    }

    /// The number of columns to its left, which is its column's index in a list.
    pub fn x_index(self) -> usize {
        self.x.wrapping_sub(1)
    }

    /// The number of rows below it.
    pub fn y_index(self) -> usize {
        self.y.wrapping_sub(1)
    }

    /// The cell under it, unless it is in the bottom row.
    pub fn below(self) -> Option<Self> {
        (self.y > 1).then(|| Self {
            y: self.y - 1,
            ..self
        })
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.x, self.y)
    }
}
