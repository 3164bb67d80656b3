use hamle_sudoku::Grid;

/// How a file writes digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symbols {
    /// `1`-`9`, then `A`-`G`.
    #[default]
    Usual,
    /// `0`-`9`, then `A`-`F`.
    FromZero,
    /// `A`-`P`.
    Letters,
}

impl Symbols {
    /// The symbol for a digit from 1, or `.` for 0.
    pub fn of(self, digit: u8) -> char {
        match (self, digit) {
            (Self::FromZero, 1) => '0',
            (Self::FromZero, 2..) => Grid::symbol(digit - 1),
            (Self::Letters, 1..) => char::from(digit.wrapping_add(b'A' - 1)),
            _ => Grid::symbol(digit),
        }
    }

    /// A grid on one line.
    pub fn line(self, grid: &Grid) -> String {
        let mut line = Vec::new();
        self.write_line(grid, &mut line);
        String::from_utf8(line).unwrap_or_default()
    }

    /// Appends the same to `out`.
    #[inline]
    pub fn write_line(self, grid: &Grid, out: &mut Vec<u8>) {
        match self {
            Self::Usual => grid.write_line(out),
            _ => out.extend(grid.digits().iter().map(|&digit| self.of(digit) as u8)),
        }
    }
}
