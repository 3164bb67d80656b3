//! Netpbm bitmaps, plain (P1) and raw (P4). A 1 is a lit lamp or a press.

use super::boards::empty_board;
use crate::limits::LONGEST_LINE;
use crate::text::Source;
use crate::{Cause, Problem, ReadError};
use hamle_lambada::Board;
use std::io::{BufRead, BufReader, ErrorKind, Read};

pub(super) fn read(source: Source<'_>) -> Result<Board, ReadError> {
    let mut image = Image {
        source: BufReader::with_capacity(1 << 16, source),
        line: 1,
    };
    let is_raw = [image.byte()?, image.byte()?] == *b"P4";
    let width = image.number()?;
    let height = image.number()?;
    let mut board =
        empty_board(width, height).map_err(|cause| Problem::on_line(image.line, cause))?;
    let size = board.size();
    let mut row = vec![0; size.width().div_ceil(8)];
    for y in (1..=size.height()).rev() {
        if is_raw {
            let result = image.source.read_exact(&mut row);
            result.map_err(|error| {
                if error.kind() == ErrorKind::UnexpectedEof {
                    image.broken()
                } else {
                    error.into()
                }
            })?;
        } else {
            row.fill(0);
            for x in 0..size.width() {
                let pixel @ (b'0' | b'1') = image.symbol()? else {
                    return Err(image.broken());
                };
                row[x / 8] |= (pixel - b'0') << (7 - x % 8);
            }
        }
        board.set_packed_row(y, &row).map_err(|_| image.broken())?;
    }
    Ok(board)
}

struct Image<'a> {
    source: BufReader<Source<'a>>,
    line: u64,
}

impl Image<'_> {
    fn broken(&self) -> ReadError {
        Problem::on_line(self.line, Cause::BrokenImage).into()
    }

    #[inline]
    fn byte(&mut self) -> Result<u8, ReadError> {
        let Some(&byte) = self.source.fill_buf()?.first() else {
            return Err(self.broken());
        };
        self.source.consume(1);
        self.line += u64::from(byte == b'\n');
        Ok(byte)
    }

    /// The next byte that is neither a space nor in a comment.
    #[inline]
    fn symbol(&mut self) -> Result<u8, ReadError> {
        let mut in_comment = false;
        for _ in 0..LONGEST_LINE {
            match self.byte()? {
                b'\r' | b'\n' => in_comment = false,
                b'#' => in_comment = true,
                byte if !in_comment && !byte.is_ascii_whitespace() => return Ok(byte),
                _ => {}
            }
        }
        Err(self.broken())
    }

    /// Also takes the one space or comment after the number, which ends a raw image's header.
    fn number(&mut self) -> Result<i64, ReadError> {
        let mut number = 0;
        let mut byte = self.symbol()?;
        for _ in 0..18 {
            if !byte.is_ascii_digit() {
                break;
            }
            number = 10 * number + i64::from(byte - b'0');
            byte = self.byte()?;
        }
        if byte == b'#' {
            for _ in 0..LONGEST_LINE {
                if matches!(self.byte()?, b'\r' | b'\n') {
                    return Ok(number);
                }
            }
        }
        if byte.is_ascii_whitespace() {
            Ok(number)
        } else {
            Err(self.broken())
        }
    }
}
