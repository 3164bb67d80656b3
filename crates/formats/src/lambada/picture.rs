//! A board drawn in text, the top row first: `#`, `1` or `X` is lit, and `.`, `0` or `_` is dark.

use super::TOO_LARGE;
use crate::text::{Line, quoted};
use crate::{Cause, Problem};
use hamle_lambada::{Board, Size};

#[derive(Default)]
pub(super) struct Picture {
    width: usize,
    /// The rows as in a PBM file.
    packed: Vec<u8>,
    /// A symbol other than `#` has come, so the rows are not just comment marks.
    is_certain: bool,
}

fn symbols(line: &Line) -> impl Iterator<Item = &str> + Clone {
    line.text
        .split_inclusive(|_| true)
        .filter(|symbol| !symbol.starts_with([' ', '\t', ',', ';', '|', '"', '[', ']']))
}

fn is_lit(symbol: &str) -> Option<bool> {
    match symbol {
        "#" | "1" | "X" | "x" => Some(true),
        "." | "0" | "_" => Some(false),
        _ => None,
    }
}

impl Picture {
    pub(super) fn is_begun(&self) -> bool {
        self.width > 0
    }

    pub(super) fn is_one_column(&self) -> bool {
        self.width == 1
    }

    pub(super) fn is_certain(&self) -> bool {
        self.is_certain
    }

    /// Whether the line would be the picture's next row.
    pub(super) fn takes(&self, line: &Line) -> bool {
        self.is_begun()
            && symbols(line).count() == self.width
            && symbols(line).all(|symbol| is_lit(symbol).is_some())
    }

    /// Adds the line if it is a row. Once the picture is certain, a damaged row is an error.
    pub(super) fn add(&mut self, line: &Line) -> Result<bool, Box<Problem>> {
        let width = symbols(line).count();
        let lamps = symbols(line)
            .filter(|symbol| is_lit(symbol).is_some())
            .count();
        if let Some(stray) = symbols(line).find(|symbol| is_lit(symbol).is_none()) {
            let is_damaged_row = 2 * lamps > width
                && (self.is_certain || lamps + 1 == width && width >= 5 && line.text.contains('.'));
            return if is_damaged_row {
                Err(line.problem_at(
                    stray,
                    Cause::LampSymbol {
                        found: quoted(stray),
                    },
                ))
            } else {
                Ok(false)
            };
        }
        if width == 0 {
            return Ok(false);
        }
        if width != self.width && self.is_certain {
            return Err(line.whole_problem(Cause::RowLength {
                found: width,
                expected: self.width,
            }));
        } else if width != self.width {
            *self = Self {
                width,
                ..Self::default()
            };
        }
        let start = self.packed.len();
        if Size::new(width, start / width.div_ceil(8) + 1).is_err() {
            return Err(line.whole_problem(TOO_LARGE));
        }
        self.packed.resize(start + width.div_ceil(8), 0);
        for (x, symbol) in symbols(line).enumerate() {
            self.packed[start + x / 8] |= u8::from(is_lit(symbol) == Some(true)) << (7 - x % 8);
            self.is_certain |= symbol != "#";
        }
        Ok(true)
    }

    pub(super) fn finish(self) -> Option<Board> {
        let rows = self.packed.chunks(self.width.div_ceil(8).max(1));
        let mut board = Board::empty(Size::new(self.width, rows.len()).ok()?);
        rows.rev()
            .zip(1..)
            .try_for_each(|(row, y)| board.set_packed_row(y, row))
            .ok()?;
        Some(board)
    }
}
