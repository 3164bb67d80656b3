//! JSON, and the lists that Python, NumPy, MiniZinc and C print. It streams, so that a file of a million
//! puzzles on one line needs no more memory than any other. A JSON parser would be faster, but
//! could neither read the other spellings nor go on after a damaged record.
//!
//! An innermost list is a row, a list of rows is a grid, and a string is read like a line.

use super::escapes::unescape;
use super::list_shortcut::{self, Objects};
use super::one_line::{self, PUZZLE_WORDS};
use super::parts::{self, Event, Role};
use super::row::{Row, Style};
use super::rules::record;
use super::transcript::Transcript;
use super::{Options, Puzzle, parser::Parser, siblings::Siblings, spaced, symbols::Token, variant};
use crate::limits::{DEEPEST_NESTING, LONGEST_LINE};
use crate::text::{Line, Piece, fold, tidy, too_long};
use crate::{Cause, Problem, Variant};
use hamle_sudoku::Size;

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

/// A bracket that is open.
#[derive(Default)]
struct Frame {
    line: u64,
    /// The key of the value being read, folded. Objects have one, lists none.
    key: Option<String>,
    role: Role,
    /// The keys before that one, as far as they are needed to tell what kind of record this is.
    keys: Vec<String>,
    /// How many events were waiting when that key came.
    key_event: usize,
    /// The values that gave events, with the first of each.
    parts: Vec<(Role, usize)>,
    answer: Option<(Role, Vec<Event>)>,
    /// Some of its events have been delivered.
    is_spilled: bool,
    /// It is a row of MiniZinc's `[| … | … |]`.
    is_barred: bool,
    /// The key above it.
    outer_key: String,
    cells: Vec<String>,
    cell_count: usize,
    holds_rows: bool,
    holds_puzzles: bool,
    is_used: bool,
    /// How many events were waiting when it opened.
    first_event: usize,
    variant: Option<Variant>,
    /// Where its opening bracket stands in the transcript.
    start: usize,
    /// It may be a record with rules, or a board of f-puzzles.
    has_rules: bool,
}

#[derive(Default)]
pub(super) struct Scanner {
    options: Options,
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
    const MOST_KEYS: usize = 16;
    /// No single grid gives more events.
    const LARGEST_PART: usize = 32;

    pub(super) fn new(options: Options) -> Self {
        Self {
            options,
            ..Self::default()
        }
    }

    pub(super) fn is_open(&self) -> bool {
        !self.frames.is_empty()
    }

    /// Reads a piece from byte `from`. Returns false if the rest of its line is to be skipped.
    pub(super) fn feed(&mut self, piece: &Piece, from: usize, parser: &mut Parser) -> bool {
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
            self.line_opener = text
                .chars()
                .next()
                .filter(|_| from == 0 && text.trim().len() > 1);
        }
        let offset = self.transcript.add(text, self.is_open());
        let mut at = 0;
        while let Some(symbol) = text[at..].chars().next() {
            let is_comment = symbol == '#' || text[at..].starts_with("//");
            if is_comment && self.closing_quote.is_none() {
                break;
            }
            self.transcript.place = offset + at;
            if let Some(rest) = self.take_clean_puzzle(symbol, &text[at..]) {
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
            if self.events.len() >= Self::MOST_WAITING && self.answer_frame().is_none() {
                self.deliver(parser);
            }
            if self.has_failed {
                break;
            }
        }
        if piece.ends_line && self.closing_quote.is_some() {
            self.finish(parser);
        }
        self.atom_is_done |= piece.ends_line && !self.atom.is_empty();
        if self.frames.iter().all(|frame| frame.key.is_none()) {
            self.deliver(parser);
        }
        !self.has_failed
    }

    /// Reads in one go the puzzle that `text` starts with, if it is like those before it. Gives the rest.
    fn take_clean_puzzle<'t>(&mut self, symbol: char, text: &'t str) -> Option<&'t str> {
        let is_between_items = matches!(symbol, '"' | '{')
            && self.closing_quote.is_none()
            && self.atom.is_empty()
            && !self.atom_is_done
            && self
                .frames
                .last()
                .is_none_or(|frame| frame.key.is_none() && frame.cell_count == 0)
            && self.answer_frame().is_none();
        let wants_more =
            self.options.with_answers || self.options.size.is_some_and(|size| size != Size::Nine);
        if !is_between_items || wants_more {
            return None;
        }
        let (givens, rest) = match symbol {
            '"' => list_shortcut::string(text)
                .filter(|_| self.frames.last().is_some_and(|frame| frame.holds_puzzles))?,
            _ => {
                let siblings = self.siblings.get(self.frames.len())?;
                self.objects
                    .read(text)
                    .filter(|_| siblings.is_settled_on(&self.objects.folded_keys))?
            }
        };
        self.last = if symbol == '{' { '}' } else { symbol };
        self.events
            .push(Event::Record(Ok(Puzzle::new(self.line, givens))));
        Some(rest)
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
        std::mem::take(&mut self.atom)
    }

    fn open(&mut self) {
        let outer_key = self
            .frames
            .last()
            .map(|frame| frame.key.as_ref().unwrap_or(&frame.outer_key).clone());
        self.frames.push(Frame {
            line: self.line,
            outer_key: outer_key.unwrap_or_default(),
            first_event: self.events.len(),
            start: self.transcript.place,
            ..Frame::default()
        });
    }

    fn next_barred_row(&mut self, is_in_row: bool) {
        if is_in_row {
            self.close();
        }
        self.open();
        if let Some(row) = self.frames.last_mut() {
            row.is_barred = true;
        }
    }

    fn key(&mut self) {
        let key: String = fold(&self.take_atom()).chars().take(64).collect();
        self.end_value();
        if let Some(frame) = self.frames.last_mut() {
            frame.role = Role::of(&key);
            frame.has_rules |= record::is_key(&key) || key == "size";
            frame.key = Some(key);
            frame.key_event = self.events.len();
        }
    }

    /// Notes what the object's last key gave, and sets an answer aside.
    fn end_value(&mut self) {
        let Some(frame) = self.frames.last_mut() else {
            return;
        };
        if frame.keys.len() < Self::MOST_KEYS {
            frame.keys.extend(frame.key.take());
        }
        if frame.keys.is_empty() || self.events.len() <= frame.key_event {
            return;
        }
        if frame.role.is_answer() {
            let events = self.events.split_off(frame.key_event);
            if frame
                .answer
                .as_ref()
                .is_none_or(|(role, _)| *role < frame.role)
            {
                frame.answer = Some((frame.role, events));
            }
        } else if frame.parts.len() < Self::MOST_KEYS {
            frame.parts.push((frame.role, frame.key_event));
        }
    }

    /// The outermost object whose key says that what is being read is no puzzle.
    fn answer_frame(&self) -> Option<&Frame> {
        self.frames
            .iter()
            .find(|frame| frame.role >= Role::Solution)
    }

    fn value(&mut self) {
        let mut atom = self.take_atom();
        let is_wanted = self.answer_frame().is_none_or(|frame| {
            self.options.with_answers
                && frame.role.is_answer()
                && self.events.len() < frame.key_event + Self::LARGEST_PART
        });
        let number = self.line;
        // NumPy prints the float 5 as `5.`.
        if matches!(
            atom.as_bytes(),
            [b'0'..=b'9', b'.'] | [b'1', b'0'..=b'6', b'.']
        ) {
            atom.pop();
        }
        let Some(frame) = self.frames.last_mut().filter(|_| is_wanted) else {
            return;
        };
        frame.is_used = true;
        spaced::dot_field(&mut atom);
        let key = frame.key.as_ref().unwrap_or(&frame.outer_key);
        frame.variant = frame.variant.or_else(|| variant::declared_by(key, &atom));
        let is_named_puzzle = frame.key.is_some()
            && PUZZLE_WORDS.contains(&key.as_str())
            && (atom.len() > 4 || matches!(atom.as_str(), "" | "null" | "None"));
        let is_named_puzzle =
            is_named_puzzle || frame.role.is_answer() && atom.len() > 8 && !atom.contains(' ');
        let is_long = atom.len() >= 16 && one_line::looks_like_puzzle(&atom, "");
        frame.holds_puzzles |=
            frame.key.is_none() && is_long && !atom.contains(['\n', ' ']) && frame.cell_count == 0;
        if frame.key.is_none()
            && frame.holds_puzzles
            && atom.parse::<f64>().is_err()
            && Token::of(&atom).is_blank()
        {
            self.events
                .push(Event::Text(Line { number, text: atom }, true));
        } else if frame.key.is_none()
            && (atom.len() <= 2
                || Token::of(&atom).digit().is_some()
                || frame.cell_count > 0 && atom.len() < 4)
        {
            frame.cell_count += 1;
            frame
                .cells
                .extend((frame.cell_count <= 1024).then_some(atom));
        } else if is_long
            || is_named_puzzle
            || frame.key.is_none()
                && (frame.outer_key.is_empty() || PUZZLE_WORDS.contains(&key.as_str()))
        {
            let is_whole = !atom.contains(['\n', ' '])
                && (is_named_puzzle || frame.key.is_none() && atom.len() > 16);
            self.events.extend(atom.split('\n').map(|text| {
                Event::Text(
                    Line {
                        number,
                        text: text.into(),
                    },
                    is_whole,
                )
            }));
            frame.holds_rows |= !is_whole;
        }
    }

    /// Joins an object's values into one puzzle, and reports a record that lacks its puzzle.
    fn end_object(&mut self, frame: &mut Frame) {
        let is_small =
            !frame.is_spilled && self.events.len() <= frame.first_event + 2 * Self::LARGEST_PART;
        if let [(one, start), (other, middle)] = frame.parts[..]
            && is_small
            && one != other
        {
            let second = self.events.split_off(middle);
            let first = self.events.split_off(start);
            self.events.extend(parts::with_progress(
                [(one, first), (other, second)],
                &self.options,
            ));
        }
        if let Some((_, answer)) = frame.answer.take().filter(|_| is_small) {
            let own = self.events.split_off(frame.first_event);
            self.events
                .extend(parts::with_answer(own, answer, &self.options));
        }
        let is_record = self.frames.last().is_none_or(|outer| outer.key.is_none());
        if is_record && self.answer_frame().is_none() {
            let depth = self.frames.len();
            self.siblings.resize_with(depth + 1, Siblings::default);
            let has_puzzle = frame.is_spilled || self.events.len() > frame.first_event;
            let barren =
                self.siblings[depth].note(std::mem::take(&mut frame.keys), frame.line, has_puzzle);
            let at = frame.first_event;
            let count = barren.len();
            self.events.splice(
                at..at,
                barren
                    .into_iter()
                    .map(|problem| Event::Record(Err(problem))),
            );
            frame.first_event += count;
        }
    }

    /// Reads an object again, as JSON, if it has rules. Returns whether that settled it.
    fn end_record(&mut self, frame: &mut Frame) -> bool {
        let may_have_rules = frame.has_rules || frame.variant == Some(Variant::Diagonal);
        let is_wanted = may_have_rules
            && !self.options.is_inner
            && !frame.is_spilled
            && self.answer_frame().is_none();
        let text = self.transcript.since(frame.start).filter(|_| is_wanted);
        let Some(read) = text.and_then(|text| record::read(text, &self.options)) else {
            return false;
        };
        let read = read.map(|mut puzzle| {
            puzzle.line = frame.line;
            puzzle
        });
        self.events.truncate(frame.first_event);
        self.events.push(Event::Record(
            read.map_err(|cause| Problem::on_line(frame.line, cause)),
        ));
        (frame.parts, frame.answer) = (Vec::new(), None);
        self.end_object(frame);
        true
    }

    fn close(&mut self) {
        let is_object = self.frames.last().is_some_and(|frame| frame.key.is_some());
        self.end_value();
        let Some(mut frame) = self.frames.pop() else {
            return;
        };
        if is_object && self.end_record(&mut frame) {
            return;
        }
        let is_beside_the_point = !frame.outer_key.is_empty() && frame.cell_count < 4;
        let is_row = !is_object && frame.cell_count > 0 && !is_beside_the_point;
        if is_row {
            let line = Line {
                number: frame.line,
                text: format!("[{}]", tidy(frame.cells.join(", "))),
            };
            let cells = line.text[1..line.text.len() - 1]
                .split(", ")
                .map(|cell| (Token::of(cell.trim()), line.span_of(cell)));
            self.events.push(Event::Row(Row::new(
                line.clone(),
                cells.collect(),
                Style::Plain,
            )));
        }
        if frame.holds_rows {
            self.events.push(Event::EndOfGrid);
        }
        if is_object {
            self.end_object(&mut frame);
        }
        let holds_puzzle = is_object && self.events.len() > frame.first_event;
        // Even an empty list of bars is a rule.
        let counts = frame.is_used || frame.outer_key == "consecutive";
        let named = variant::declared_by(&frame.outer_key, "").filter(|_| counts);
        match (self.frames.last_mut(), frame.variant.or(named)) {
            (Some(outer), variant) if variant.is_none() || !holds_puzzle || named.is_some() => {
                outer.is_used |= frame.is_used;
                outer.holds_rows |= is_row;
                outer.variant = outer.variant.or(variant);
            }
            (_, Some(variant)) => {
                self.events.truncate(frame.first_event);
                self.events.push(Event::Problem(Problem::on_line(
                    frame.line,
                    Cause::Variant { variant },
                )));
            }
            _ => {}
        }
    }

    fn deliver(&mut self, parser: &mut Parser) {
        let declared = self.frames.iter().find_map(|frame| frame.variant);
        let titled = parser.records.variant;
        parser.records.variant = declared.or(titled);
        for frame in &mut self.frames {
            frame.is_spilled |= self.events.len() > frame.first_event;
            (frame.first_event, frame.key_event) = (0, 0);
        }
        self.events
            .drain(..)
            .for_each(|event| event.pass_to(parser));
        parser.records.variant = titled;
    }
}
