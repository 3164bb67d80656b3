use super::encoding::{Source, decode, read_some};
use super::line::Line;
use crate::limits::LONGEST_LINE;
use crate::{Cause, Problem};
use std::io;

/// A window on a text that knows its line. It splits at any line ending, in bounded memory.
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
    source_ended: bool,
    /// The bytes that have been read since they were last taken, if they are wanted.
    kept: Option<Vec<u8>>,
}

impl<'a> Lines<'a> {
    /// Touching fresh memory is slow, so the buffer grows only as the input proves long.
    const FIRST_BUFFER: usize = 4 << 10;
    const USUAL_BUFFER: usize = 64 << 10;

    pub(crate) fn new(source: Source<'a>) -> Self {
        Self {
            source,
            buffer: vec![0; Self::FIRST_BUFFER],
            start: 0,
            end: 0,
            searched: 0,
            number: 1,
            source_ended: false,
            kept: None,
        }
    }

    /// From now on [`Self::take_kept`] has the bytes that are read. Only CR and LF then end a line,
    /// as in a table.
    pub(crate) fn keep(&mut self) {
        self.kept = Some(Vec::new());
    }

    pub(crate) fn is_keeping(&self) -> bool {
        self.kept.is_some()
    }

    pub(crate) fn take_kept(&mut self) -> Vec<u8> {
        self.kept.as_mut().map(std::mem::take).unwrap_or_default()
    }

    pub(crate) fn number(&self) -> u64 {
        self.number
    }

    /// The bytes that have arrived and are not read yet.
    #[inline]
    pub(crate) fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Whether nothing more will arrive.
    pub(crate) fn has_ended(&self) -> bool {
        self.source_ended
    }

    /// Whether the last read filled the buffer, so that more is likely to come at once.
    pub(crate) fn is_full(&self) -> bool {
        self.end == self.buffer.len()
    }

    /// Whether the next line can be had without waiting for input.
    pub(crate) fn is_ready(&mut self) -> bool {
        self.source_ended || self.end - self.start > LONGEST_LINE || self.find_ending().is_some()
    }

    /// Goes past bytes that hold this many line endings.
    #[inline]
    pub(crate) fn advance(&mut self, length: usize, endings: u64) {
        if let Some(kept) = &mut self.kept {
            kept.extend(&self.buffer[self.start..][..length]);
        }
        self.start += length;
        self.searched = self.searched.saturating_sub(length);
        self.number += endings;
    }

    /// The next line, or the start of one that is too long. It stays unread.
    pub(crate) fn peek(&mut self) -> io::Result<Option<&[u8]>> {
        let found = self.wait_for_line()?;
        Ok(found.map(|(length, _)| &self.unread()[..length]))
    }

    /// The line that starts so many bytes ahead, and where the next one does. It stays unread.
    pub(crate) fn line_ahead(&mut self, start: usize) -> io::Result<Option<(&[u8], usize)>> {
        let ending = |lines: &Self| memchr::memchr2(b'\n', b'\r', &lines.unread()[start..]);
        let is_whole =
            |lines: &Self| ending(lines).is_some_and(|at| lines.unread()[start + at..] != *b"\r");
        while !is_whole(self) && !self.source_ended && self.unread().len() <= 2 * LONGEST_LINE {
            self.read_much_more()?;
        }
        let rest = &self.unread()[start..];
        let (line, after) = rest.split_at(ending(self).unwrap_or(rest.len()));
        let next = after_ending(after).or(after.get(1..)).unwrap_or_default();
        Ok((!rest.is_empty()).then_some((line, self.unread().len() - next.len())))
    }

    /// The next line without its ending. One that is too long is an error, and is left unread.
    pub(crate) fn next_line(&mut self) -> io::Result<Option<Result<Line, Box<Problem>>>> {
        let Some((length, ending)) = self.wait_for_line()? else {
            return Ok(None);
        };
        let line = Line::new(self.number, decode(&self.unread()[..length]));
        if length > LONGEST_LINE {
            let most = LONGEST_LINE;
            return Ok(Some(Err(line.problem(0..1, Cause::LineTooLong { most }))));
        }
        self.advance(length + ending, u64::from(ending > 0));
        Ok(Some(Ok(line)))
    }

    /// Goes past the rest of the line, however long it is.
    pub(crate) fn skip_line(&mut self) -> io::Result<()> {
        while let Some((length, ending)) = self.wait_for_line()? {
            self.advance(length + ending, u64::from(ending > 0));
            if ending > 0 {
                break;
            }
        }
        Ok(())
    }

    /// The lengths of the next line and of its ending. A line that is too long is cut just past the
    /// limit, and has no ending.
    fn wait_for_line(&mut self) -> io::Result<Option<(usize, usize)>> {
        let mut ending = self.find_ending();
        while ending.is_none() && !self.is_ready() {
            self.read_more()?;
            ending = self.find_ending();
        }
        let unread = self.end - self.start;
        Ok(match ending {
            Some(found) if found.0 <= LONGEST_LINE => Some(found),
            _ if unread == 0 => None,
            _ => Some((unread.min(LONGEST_LINE + 1), 0)),
        })
    }

    fn find_ending(&mut self) -> Option<(usize, usize)> {
        // A text may have only the rarer endings, so the usual ones are not looked for far ahead.
        const STRIDE: usize = 256;
        let unread = &self.buffer[self.start..self.end];
        let is_table = self.kept.is_some();
        for chunk in unread[self.searched..].chunks(STRIDE) {
            let start = self.searched;
            let usual = memchr::memchr2(b'\n', b'\r', chunk);
            let before = &chunk[..usual.unwrap_or(chunk.len())];
            // These are the last bytes of Unicode's other line and paragraph separators.
            let is_rare = |byte: u8| (byte == 0x0b) | (byte == 0x85) | (byte | 1 == 0xa9);
            let may_be_rare =
                !is_table && before.iter().fold(false, |any, &byte| any | is_rare(byte));
            let suspects = if may_be_rare { 0..before.len() } else { 0..0 };
            for at in suspects.chain(usual).map(|at| start + at) {
                // The same line is asked for again, and then the search starts here.
                self.searched = at;
                match (&unread[..=at], unread.get(at + 1)) {
                    ([.., b'\r'], Some(b'\n')) => return Some((at, 2)),
                    // An LF may still follow.
                    ([.., b'\r'], None) if !self.source_ended => return None,
                    ([.., b'\n' | b'\r' | 0x0b], _) => return Some((at, 1)),
                    ([.., 0xc2, 0x85], _) => return Some((at - 1, 2)),
                    ([.., 0xe2, 0x80, 0xa8 | 0xa9], _) => return Some((at - 2, 3)),
                    _ => {}
                }
            }
            self.searched = start + chunk.len();
        }
        None
    }

    /// Waits for some more bytes, or for the end.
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

    /// Like [`Self::read_more`], for a caller that will look at all the unread bytes again. Once
    /// those are many it waits for twice as many, so that its work stays linear.
    pub(crate) fn read_much_more(&mut self) -> io::Result<()> {
        let length = self.unread().len();
        self.read_more()?;
        while length > Self::FIRST_BUFFER && self.unread().len() < 2 * length && !self.source_ended
        {
            self.read_more()?;
        }
        Ok(())
    }
}

/// The text after an LF or a CR LF at its start.
#[inline]
pub(crate) fn after_ending(text: &[u8]) -> Option<&[u8]> {
    match text {
        [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => Some(rest),
        _ => None,
    }
}

pub(crate) fn count_endings(text: &[u8]) -> u64 {
    // Between two values there are only a few bytes, and a search takes longer to start.
    if text.len() < 8 && !text.iter().any(|byte| matches!(byte, b'\n' | b'\r')) {
        return 0;
    }
    let endings = memchr::memchr2_iter(b'\n', b'\r', text);
    endings
        .filter(|&at| !text[at..].starts_with(b"\r\n"))
        .count() as u64
}
