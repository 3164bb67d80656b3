//! Makes rows, grids and records of the brackets, keys and values that the scanner meets.

use super::Scanner;
use super::events::{self, Event};
use super::frame::Frame;
use crate::sudoku::keys::{PUZZLE_WORDS, Role};
use crate::sudoku::parser::Parser;
use crate::sudoku::row::{Row, Style};
use crate::sudoku::rules::record;
use crate::sudoku::siblings::Siblings;
use crate::sudoku::symbols::Token;
use crate::sudoku::{Options, Record, one_line, spaced, variant};
use crate::text::{Line, fold, tidy};
use crate::{Cause, Problem, VariantName};
use hamle_sudoku::Variant;

impl Scanner {
    const MOST_KEYS: usize = 16;
    /// No single grid gives more events.
    const LARGEST_PART: usize = 32;

    pub(super) fn open(&mut self) {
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

    pub(super) fn next_barred_row(&mut self, is_in_row: bool) {
        if is_in_row {
            self.close();
        }
        self.open();
        if let Some(row) = self.frames.last_mut() {
            row.is_barred = true;
        }
    }

    pub(super) fn key(&mut self) {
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
    pub(super) fn answer_frame(&self) -> Option<&Frame> {
        self.frames
            .iter()
            .find(|frame| frame.role >= Role::Solution)
    }

    pub(super) fn value(&mut self) {
        let number = self.atom_line.unwrap_or(self.line);
        let mut atom = self.take_atom();
        let is_wanted = self.answer_frame().is_none_or(|frame| {
            self.options.with_answers
                && frame.role.is_answer()
                && self.events.len() < frame.key_event + Self::LARGEST_PART
        });
        // NumPy prints the float 5 as `5.`.
        if matches!(
            atom.as_bytes(),
            [b'0'..=b'9', b'.'] | [b'1', b'0'..=b'6', b'.']
        ) {
            atom.pop();
        }
        if !is_wanted {
            return;
        }
        let Some(frame) = self.frames.last_mut() else {
            return;
        };
        frame.is_used = true;
        spaced::dot_field(&mut atom);
        let key = frame.key.as_ref().unwrap_or(&frame.outer_key);
        frame.variant = frame.variant.or_else(|| variant::declared_by(key, &atom));
        let is_named_puzzle = frame.key.is_some()
            && PUZZLE_WORDS.contains(&key.as_str())
            && (atom.len() > 4 || matches!(atom.as_str(), "" | "null" | "None"));
        // A 4×4 is too short to pass for a puzzle by its looks, so here its key must say so.
        let is_named_small_grid =
            matches!(frame.role, Role::Start | Role::Progress) && one_line::is_small_puzzle(&atom);
        let is_named_puzzle = is_named_puzzle
            || is_named_small_grid
            || frame.role.is_answer() && atom.len() > 8 && !atom.contains(' ');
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
            if frame.cell_count <= 1024 {
                frame.cells.push(atom);
            }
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
            self.events.extend(events::with_progress(
                [(one, first), (other, second)],
                &self.options,
            ));
        }
        if let Some((_, answer)) = frame.answer.take()
            && is_small
        {
            let puzzle_events = self.events.split_off(frame.first_event);
            self.events
                .extend(events::with_answer(puzzle_events, answer, &self.options));
        }
        let is_record = self.frames.last().is_none_or(|outer| outer.key.is_none());
        if is_record && self.answer_frame().is_none() {
            let depth = self.frames.len();
            self.siblings.resize_with(depth + 1, Siblings::default);
            let has_puzzle = frame.is_spilled || self.events.len() > frame.first_event;
            let lacking_puzzle =
                self.siblings[depth].note(std::mem::take(&mut frame.keys), frame.line, has_puzzle);
            let at = frame.first_event;
            let count = lacking_puzzle.len();
            self.events.splice(
                at..at,
                lacking_puzzle
                    .into_iter()
                    .map(|problem| Event::Record(Err(problem))),
            );
            frame.first_event += count;
        }
    }

    /// Reads an object again, as JSON, if it has rules. Returns whether that settled it.
    fn end_record(&mut self, frame: &mut Frame) -> bool {
        let may_have_rules =
            frame.has_rules || frame.variant == Some(VariantName::Known(Variant::Diagonal));
        let is_wanted = may_have_rules
            && !self.options.is_inner
            && !frame.is_spilled
            && self.answer_frame().is_none();
        if !is_wanted {
            return false;
        }
        let Some(text) = self.transcript.since(frame.start) else {
            return false;
        };
        let Some(read) = record::read(text, &self.options, read_object) else {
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

    pub(super) fn close(&mut self) {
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
        let named = if counts {
            variant::declared_by(&frame.outer_key, "")
        } else {
            None
        };
        match (self.frames.last_mut(), frame.variant.or(named)) {
            (Some(outer), variant) if variant.is_none() || !holds_puzzle || named.is_some() => {
                outer.is_used |= frame.is_used;
                outer.holds_rows |= is_row;
                outer.follows_grid = frame.holds_rows && !is_object;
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

    pub(super) fn deliver(&mut self, parser: &mut Parser) {
        let declared = self.frames.iter().find_map(|frame| frame.variant);
        let titled = parser.records.variant;
        parser.records.variant = declared.or(titled);
        for frame in &mut self.frames {
            frame.is_spilled |= self.events.len() > frame.first_event;
            (frame.first_event, frame.key_event) = (0, 0);
        }
        let mut events = self.events.drain(..).peekable();
        while let Some(event) = events.next() {
            match event {
                // Only the last of a run leaves a trace in the parser.
                Event::Clean(puzzle)
                    if matches!(events.peek(), Some(Event::Clean(_))) && parser.is_idle() =>
                {
                    parser.records.ready.push_back(Record::Puzzle(puzzle));
                }
                event => event.pass_to(parser),
            }
        }
        parser.records.variant = titled;
    }
}

/// Reads one JSON object with a scanner and a parser of its own.
fn read_object(text: String, options: Options) -> Vec<Record> {
    let mut parser = Parser::new(options.clone());
    Scanner::new(options).read_whole_line(Line { number: 1, text }, &mut parser);
    parser.flush();
    parser.records.ready.into()
}
