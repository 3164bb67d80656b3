use super::encoding::{Source, decode, read_some};
use super::line::Line;
use crate::limits::LONGEST_LINE;
use crate::{Cause, Problem};
use std::io;

/// Splits text at any line ending, in bounded memory.
pub(crate) struct Lines<'a> {
    source: Source<'a>,
    buffer: Vec<u8>,
    /// The unread bytes.
    start: usize,
    end: usize,
    /// How many of them are known to hold no line ending.
    searched: usize,
    /// The number of the line at `start`.
    number: u64,
    /// The last line ended with CR, so an LF here belongs to it.
    after_return: bool,
    source_ended: bool,
}

/// A line, or the next part of one that is longer than the limit.
pub(crate) struct Piece {
    pub(crate) line: Line,
    pub(crate) ends_line: bool,
}

impl<'a> Lines<'a> {
    /// Touching fresh memory is slow, so the buffer grows only as the input proves long.
    const FIRST_BUFFER: usize = 4 << 10;
    const USUAL_BUFFER: usize = 64 << 10;

    pub(crate) fn new(source: Source<'a>) -> Self {
        let buffer = vec![0; Self::FIRST_BUFFER];
        Self {
            source,
            buffer,
            start: 0,
            end: 0,
            searched: 0,
            number: 1,
            after_return: false,
            source_ended: false,
        }
    }

    /// The next line; one that is too long is an error, and `skip_rest_of_line` goes past it.
    pub(crate) fn next_line(&mut self) -> io::Result<Option<Result<Line, Box<Problem>>>> {
        Ok(self.next_piece()?.map(|piece| {
            if piece.ends_line {
                Ok(piece.line)
            } else {
                Err(too_long(&piece.line))
            }
        }))
    }

    pub(crate) fn next_piece(&mut self) -> io::Result<Option<Piece>> {
        let number = self.number;
        Ok(self.next_bytes()?.map(|(bytes, ends_line)| Piece {
            line: Line {
                number,
                text: decode(bytes),
            },
            ends_line,
        }))
    }

    pub(crate) fn skip_rest_of_line(&mut self) -> io::Result<()> {
        while self.next_bytes()?.is_some_and(|(_, ends_line)| !ends_line) {}
        Ok(())
    }

    /// Whether the next piece can be had without waiting for input.
    pub(crate) fn is_ready(&mut self) -> bool {
        self.source_ended || self.find_ending().is_some() || self.end - self.start > LONGEST_LINE
    }

    /// Whether the last read filled the buffer, so that more is likely to come at once.
    pub(crate) fn is_full(&self) -> bool {
        self.end == self.buffer.len()
    }

    /// Offers `take` the buffered text for as long as it accepts the first lines, and returns what
    /// follows them and how many they are. It must refuse long lines, and any ending without an LF.
    #[inline]
    pub(crate) fn take_while<'s>(
        &'s mut self,
        mut take: impl FnMut(u64, &'s [u8]) -> Option<(&'s [u8], u64)>,
    ) {
        self.finish_ending();
        let mut rest = &self.buffer[self.start..self.end];
        while let Some((after, lines)) = take(self.number, rest) {
            rest = after;
            self.number += lines;
            self.searched = 0;
        }
        self.start = self.end - rest.len();
    }

    fn next_bytes(&mut self) -> io::Result<Option<(&[u8], bool)>> {
        let (length, ending, ends_line) = loop {
            let ending = self.find_ending();
            let unread = self.end - self.start;
            if let Some((length, ending)) = ending
                && length <= LONGEST_LINE
            {
                break (length, ending, true);
            }
            if unread > LONGEST_LINE {
                break (LONGEST_LINE, 0, false);
            }
            if !self.source_ended {
                self.read_more()?;
            } else if unread == 0 {
                return Ok(None);
            } else {
                break (unread, 0, true);
            }
        };
        let (line, rest) = self.buffer[self.start..].split_at(length);
        self.after_return = ending == 1 && rest[0] == b'\r';
        self.start += length + ending;
        self.searched = 0;
        self.number += u64::from(ends_line);
        Ok(Some((line, ends_line)))
    }

    fn finish_ending(&mut self) {
        if self.start < self.end && std::mem::take(&mut self.after_return) {
            self.start += usize::from(self.buffer[self.start] == b'\n');
        }
    }

    /// The lengths of the next line and of its ending.
    fn find_ending(&mut self) -> Option<(usize, usize)> {
        const STRIDE: usize = 32;
        self.finish_ending();
        let unread = &self.buffer[self.start..self.end];
        for chunk in unread[self.searched..].chunks(STRIDE) {
            // One vector comparison passes over plain ASCII.
            if chunk.iter().fold(false, |any, &byte| {
                any | (byte.cast_signed() <= b'\r'.cast_signed())
            }) {
                for at in self.searched..self.searched + chunk.len() {
                    match unread[..=at] {
                        [.., b'\n' | b'\r' | 0x0b] => return Some((at, 1)),
                        // Unicode's next-line, line and paragraph separators.
                        [.., 0xc2, 0x85] => return Some((at - 1, 2)),
                        [.., 0xe2, 0x80, 0xa8 | 0xa9] => return Some((at - 2, 3)),
                        _ => {}
                    }
                }
            }
            self.searched += chunk.len();
        }
        None
    }

    pub(crate) fn read_more(&mut self) -> io::Result<()> {
        if self.source_ended {
            return Ok(());
        }
        if self.is_full() && self.buffer.len() < Self::USUAL_BUFFER {
            self.buffer.resize(Self::USUAL_BUFFER, 0);
        }
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            self.end -= self.start;
            self.start = 0;
        }
        if self.end == self.buffer.len() {
            self.buffer.resize(2 * self.end, 0);
        }
        let more = read_some(&mut self.source, &mut self.buffer[self.end..])?;
        self.end += more;
        self.source_ended = more == 0;
        Ok(())
    }
}

pub(crate) fn too_long(line: &Line) -> Box<Problem> {
    line.problem(0..1, Cause::LineTooLong { most: LONGEST_LINE })
}
