//! JSON, and the lists that Python, NumPy, MiniZinc and C print. It streams, so that a file of a million
//! puzzles on one line needs no more memory than any other. A JSON parser would be faster, but
//! could neither read the other spellings nor go on after a damaged record.
//!
//! An innermost list is a row, a list of rows is a grid, and a string is read like a line.

mod clean;
mod escapes;
mod events;
mod frame;
mod shortcut;
mod transcript;
mod values;

use super::Options;
use super::parser::Parser;
use super::siblings::Siblings;
use super::symbols::Token;
use crate::limits::{DEEPEST_NESTING, LONGEST_LINE};
use crate::text::{Line, Piece, too_long};
use crate::{Cause, Problem};
use escapes::unescape;
use events::Event;
use frame::Frame;
use shortcut::Objects;
use transcript::Transcript;

/// If the line opens a list, perhaps as `board = np.array([`, the byte at which it does.
pub(super) fn start(text: &str) -> Option<usize> {
    if text.starts_with("{\"") {
        return Some(0);
    }
    let head = &text[..text.floor_char_boundary(200)];
    let is_declaration = |before: &str| {
        let before = before.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        before.is_empty() || before.ends_with(['=', '(']) || before.ends_with("vec!")
    };
    head.match_indices(['[', '{', '('])
        .map(|(at, _)| at)
        .find(|&at| {
            let inside = head[at + 1..].trim_start();
            let items = inside.split([']', '}', ')']).next().unwrap_or_default();
            let cells = items.split([',', ' ']).filter(|item| !item.is_empty());
            let holds_cells = cells.clone().count() >= 4
                && cells.take(4).all(|cell| Token::of(cell).digit().is_some());
            let is_row_in_boxes =
                head.matches('[').count() == 3 && !head.contains(',') && !inside.starts_with('[');
            let opens = inside.is_empty()
                || inside.starts_with(['[', '{', '(', '"', '\'', '“', '‘', '#'])
                || inside.starts_with('|') && inside.contains(',')
                || holds_cells;
            opens && !is_row_in_boxes && is_declaration(&head[..at])
        })
}

/// How many bytes can neither end a string nor start an escape, and so are taken in one go.
fn plain_length(text: &str, quote: char) -> usize {
    let first_byte = quote.encode_utf8(&mut [0; 4]).as_bytes()[0];
    memchr::memchr2(first_byte, b'\\', text.as_bytes()).unwrap_or(text.len())
}

/// A piece of input at which the scanner has paused. It pauses now and then, since reading a
/// megabyte in one go would keep other threads waiting for records.
struct Unread {
    piece: Piece,
    /// Where the list starts in it, and in the transcript.
    from: usize,
    offset: usize,
    /// How much of the list has been read.
    at: usize,
}

#[derive(Default)]
pub(super) struct Scanner {
    options: Options,
    unread: Option<Unread>,
    skips_line: bool,
    /// The records at each depth.
    siblings: Vec<Siblings>,
    frames: Vec<Frame>,
    objects: Objects,
    transcript: Transcript,
    /// Held while an object is open, since a later key may declare a variant.
    events: Vec<Event>,
    atom: String,
    /// The atom is complete, and is a key if a colon follows.
    atom_is_done: bool,
    /// Its line, if it is still waiting on a later one.
    atom_line: Option<u64>,
    closing_quote: Option<char>,
    /// The last character was a backslash that escapes the next.
    escaped: bool,
    has_escapes: bool,
    line: u64,
    /// The last character read that is not a space.
    last: char,
    /// The list opened with this bracket in the first column, and went on in the same line.
    line_opener: Option<char>,
    has_failed: bool,
    /// A list over several lines went past a limit, so there is no telling where it ends.
    pub(super) is_lost: bool,
}

impl Scanner {
    const MOST_WAITING: usize = 1024;

    pub(super) fn new(options: Options) -> Self {
        Self {
            options,
            ..Self::default()
        }
    }

    pub(super) fn is_open(&self) -> bool {
        !self.frames.is_empty()
    }

    /// Whether it has stopped within a piece, for the records so far to be taken.
    pub(super) fn is_paused(&self) -> bool {
        self.unread.is_some()
    }

    /// Whether the rest of the line that was read last is to be skipped.
    pub(super) fn take_skip(&mut self) -> bool {
        std::mem::take(&mut self.skips_line)
    }

    /// Reads a line that holds a whole list or object, without pausing.
    pub(super) fn read_whole_line(&mut self, line: Line, parser: &mut Parser) {
        let piece = Piece {
            line,
            ends_line: true,
        };
        self.feed(piece, 0, parser);
        while self.is_paused() {
            self.go_on(parser);
        }
        self.finish(parser);
    }

    /// Reads a piece from byte `from`, up to its end or a pause.
    pub(super) fn feed(&mut self, piece: Piece, from: usize, parser: &mut Parser) {
        let text = &piece.line.text[from..];
        // In JSON Lines, a record that was cut short must not swallow the next.
        let is_new_line = piece.line.number != self.line;
        let was_cut = !",[{(:".contains(self.last)
            || self.last == ',' && self.line_opener == Some('{') && self.frames.len() == 1;
        if is_new_line
            && was_cut
            && self
                .line_opener
                .is_some_and(|opener| text.starts_with(opener))
            && self.last != ']'
        {
            self.finish(parser);
        }
        self.line = piece.line.number;
        self.has_failed = false;
        if !self.is_open() {
            let may_open = from == 0 && text.trim().len() > 1;
            self.line_opener = if may_open { text.chars().next() } else { None };
        }
        let offset = self.transcript.add(text, self.is_open());
        self.unread = Some(Unread {
            piece,
            from,
            offset,
            at: 0,
        });
        self.go_on(parser);
    }

    /// Reads on after a pause.
    pub(super) fn go_on(&mut self, parser: &mut Parser) {
        let Some(Unread {
            piece,
            from,
            offset,
            mut at,
        }) = self.unread.take()
        else {
            return;
        };
        let text = &piece.line.text[from..];
        while let Some(symbol) = text[at..].chars().next() {
            let is_comment = symbol == '#' || text[at..].starts_with("//");
            if is_comment && self.closing_quote.is_none() {
                break;
            }
            self.transcript.place = offset + at;
            if let Some(rest) = self.take_clean_run(&text.as_bytes()[at..]) {
                at = text.len() - rest.len();
            } else {
                self.read(symbol, &piece.line, from + at);
                at += symbol.len_utf8();
            }
            if let Some(quote) = self.closing_quote
                && !self.escaped
            {
                let plain = plain_length(&text[at..], quote);
                self.atom.push_str(&text[at..at + plain]);
                at += plain;
            }
            let is_due = self.events.len() >= Self::MOST_WAITING && self.answer_frame().is_none();
            if is_due {
                self.deliver(parser);
            }
            if self.has_failed {
                break;
            }
            if is_due {
                self.unread = Some(Unread {
                    piece,
                    from,
                    offset,
                    at,
                });
                return;
            }
        }
        if piece.ends_line && self.closing_quote.is_some() {
            self.finish(parser);
        }
        self.atom_is_done |= piece.ends_line && !self.atom.is_empty();
        if self.atom_is_done {
            self.atom_line.get_or_insert(self.line);
        }
        if self.frames.iter().all(|frame| frame.key.is_none()) {
            self.deliver(parser);
        }
        self.skips_line = !piece.ends_line && (self.has_failed || !self.is_open());
    }

    /// Reports a list that is still open.
    pub(super) fn finish(&mut self, parser: &mut Parser) {
        if let Some(frame) = self.frames.first() {
            self.fail(Problem::on_line(frame.line, Cause::Unclosed));
        }
        self.deliver(parser);
    }

    fn fail(&mut self, problem: Box<Problem>) {
        let unfinished = self
            .frames
            .iter()
            .find(|frame| frame.key.is_some() || frame.holds_rows);
        let mut events = std::mem::take(&mut self.events);
        events.truncate(unfinished.map_or(events.len(), |frame| frame.first_event));
        events.push(Event::Problem(problem));
        *self = Self {
            options: self.options.clone(),
            siblings: std::mem::take(&mut self.siblings),
            events,
            line: self.line,
            has_failed: true,
            ..Self::default()
        };
    }

    fn read(&mut self, symbol: char, line: &Line, at: usize) {
        if self.atom.len() > LONGEST_LINE {
            return self.fail(too_long(line));
        }
        if let Some(quote) = self.closing_quote {
            return self.read_in_string(symbol, quote);
        }
        if symbol.is_whitespace() {
            self.atom_is_done |= !self.atom.is_empty();
            return;
        }
        let is_barred = self.frames.last().is_some_and(|frame| frame.is_barred);
        let is_bar = symbol == '|' && (is_barred || self.last == '[');
        self.last = symbol;
        let is_punctuation = is_bar
            || matches!(
                symbol,
                '[' | '{' | '(' | ']' | '}' | ')' | ',' | '"' | '\'' | '“' | '‘'
            );
        if symbol != ':' && (self.atom_is_done || is_punctuation && !self.atom.is_empty()) {
            self.value();
        }
        match symbol {
            '[' | '{' | '(' if self.frames.len() == DEEPEST_NESTING => {
                let is_lost = self.frames[0].line != self.line;
                self.fail(line.problem(
                    at..at + 1,
                    Cause::TooDeep {
                        most: DEEPEST_NESTING,
                    },
                ));
                self.is_lost = is_lost;
            }
            '[' | '{' | '(' => self.open(),
            _ if !self.is_open() => {}
            '|' if is_bar && self.frames.len() < DEEPEST_NESTING => self.next_barred_row(is_barred),
            ']' if is_barred => (0..2).for_each(|_| self.close()),
            ']' | '}' | ')' => self.close(),
            ',' => {}
            ':' => self.key(),
            '"' | '\'' => self.closing_quote = Some(symbol),
            '“' => self.closing_quote = Some('”'),
            '‘' => self.closing_quote = Some('’'),
            _ => self.atom.push(symbol),
        }
    }

    fn read_in_string(&mut self, symbol: char, quote: char) {
        let is_escaped = std::mem::take(&mut self.escaped);
        if symbol == quote && !is_escaped {
            self.closing_quote = None;
            self.atom_is_done = true;
            if std::mem::take(&mut self.has_escapes) {
                self.atom = unescape(&self.atom);
            }
        } else {
            self.escaped = symbol == '\\' && !is_escaped;
            self.has_escapes |= self.escaped;
            self.atom.push(symbol);
        }
    }

    fn take_atom(&mut self) -> String {
        self.atom_is_done = false;
        self.atom_line = None;
        std::mem::take(&mut self.atom)
    }
}
