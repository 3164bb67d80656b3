//! Cuts lists and objects of any length into values that can be held whole.

use super::item::Item;
use super::literal::{Cursor, Stop};
use super::names::Name;
use super::value::Field;
use crate::limits::{DEEPEST_NESTING, LONGEST_LINE};
use crate::text::{Lines, decode, number};
use crate::{Cause, Problem};
use std::collections::VecDeque;
use std::io;

/// If the line opens a list or an object, perhaps as `board = np.array([`, the byte at which it does.
/// With `follows_list`, the line is what is left after another.
pub(super) fn start(line: &[u8], follows_list: bool) -> Option<usize> {
    let head = &line[..line.len().min(200)];
    memchr::memchr3_iter(b'[', b'{', b'(', head).find(|&at| {
        let before = decode(&head[..at]);
        let before =
            before.trim_start_matches(|c| c == '\u{feff}' || follows_list && " ,;)".contains(c));
        let inside = decode(&head[at + 1..]);
        let inside = inside.trim_start();
        // `[5 3 .] [. 7 .] [. . .]` and `[#][.][#]` are rows in boxes.
        let is_boxed = inside.contains("][") || inside.contains("] [");
        introduces(before.trim(), head[at])
            && (opens_data(inside) || holds_cells(inside) && !is_boxed)
    })
}

/// Whether the text could stand before a list in a program, unlike a comment or a table's fields.
fn introduces(before: &str, bracket: u8) -> bool {
    let has_data = before.contains(",\"")
        || before
            .bytes()
            .filter(|byte| matches!(byte, b'.' | b'0'..=b'9'))
            .count()
            >= 16;
    let is_in_call = before.ends_with(',') && before.contains('(') && !before.contains(')');
    let leads_on = before.ends_with(['=', '(', '!']) || before.ends_with(':') && bracket == b'[';
    before.is_empty()
        || (leads_on || is_in_call) && !has_data && !before.starts_with(['#', '%', '/'])
}

fn opens_data(inside: &str) -> bool {
    let first_word = inside.trim_start_matches(|c: char| c.is_alphanumeric() || "_.".contains(c));
    let is_call = first_word.starts_with("([") && first_word.len() < inside.len();
    inside.is_empty()
        || inside.starts_with(['[', '{', '(', '"', '\'', '“', '‘'])
        || inside.starts_with("# ") && !inside.contains(']')
        || inside.starts_with('|') && inside.contains(',')
        || is_call
}

/// Whether the text starts with four cells, or with fewer and then a row's end.
fn holds_cells(inside: &str) -> bool {
    let items = inside.split([']', '}', ')']).next().unwrap_or_default();
    let cells = items.split([',', ';', ' ']).filter(|item| !item.is_empty());
    let is_cell = |cell: &str| {
        let cell = cell.strip_suffix('.').unwrap_or(cell);
        cell.len() <= 1
            || number(cell).is_some()
            || ["None", "null", "nan", "True", "False", "true", "false"].contains(&cell)
    };
    cells.clone().count() >= 4 && cells.take(4).all(is_cell)
}

/// A bracket whose content is read piece by piece.
struct Open {
    line: u64,
    is_object: bool,
    /// An [`Item::Open`] was given for it.
    is_announced: bool,
}

#[derive(Default)]
pub(super) struct Lists {
    open: Vec<Open>,
    /// The last line on which something was read.
    last_line: u64,
}

impl Lists {
    pub(super) fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// Whether the next thing is an item of a list, with room for a grid's two levels.
    pub(super) fn is_between_items(&self) -> bool {
        self.open.last().is_some_and(|open| !open.is_object)
            && self.open.len() + 2 <= DEEPEST_NESTING
    }

    /// Reads one value, or enters or leaves one bracket. After a fault it skips to the start of a
    /// line, and returns false.
    pub(super) fn step(
        &mut self,
        lines: &mut Lines<'_>,
        items: &mut VecDeque<Item>,
    ) -> io::Result<bool> {
        self.last_line = lines.number();
        let read = match self.attempt(lines, |cursor| cursor.peek())? {
            Ok(b']' | b'}' | b')') => {
                lines.advance(1, 0);
                self.close(items);
                Ok(())
            }
            Ok(b';') => {
                lines.advance(1, 0);
                Ok(())
            }
            Ok(_) if self.open.last().is_some_and(|open| open.is_object) => {
                match self.attempt(lines, |cursor| cursor.name())? {
                    Ok(name) => self.value(Some(&name), lines, items)?,
                    Err(failure) => Err(failure),
                }
            }
            Ok(_) => self.value(None, lines, items)?,
            Err(failure) => Err(failure),
        };
        match read {
            Ok(()) => Ok(true),
            Err(failure) => self.recover(failure, lines, items).map(|()| false),
        }
    }

    fn close(&mut self, items: &mut VecDeque<Item>) {
        if let Some(open) = self.open.pop() {
            items.push_back(Item::EndOfLists);
            items.extend(open.is_announced.then_some(Item::Close));
        }
    }

    fn value(
        &mut self,
        name: Option<&str>,
        lines: &mut Lines<'_>,
        items: &mut VecDeque<Item>,
    ) -> io::Result<Result<(), Failure>> {
        let kind = match self.attempt(lines, Kind::ahead)? {
            Ok(kind) => kind,
            Err(failure) => return Ok(Err(failure)),
        };
        // A list of long strings within another may be one record, such as a puzzle and its level.
        let is_inner = kind == Kind::Strings && self.is_open();
        if !matches!(kind, Kind::Collection | Kind::Strings) || is_inner || name.is_some() {
            match (self.attempt(lines, |cursor| cursor.value())?, name) {
                (Ok(value), Some(name)) => items.push_back(Item::Field(Field::new(name, value))),
                (Ok(value), None) => items.extend(Item::all_of(value)),
                (Err(Failure::TooLong), _) if kind != Kind::Whole => {
                    return Ok(self.enter(kind, name, lines, items));
                }
                (Err(failure), _) => return Ok(Err(failure)),
            }
            return Ok(Ok(()));
        }
        Ok(self.enter(kind, name, lines, items))
    }

    fn enter(
        &mut self,
        kind: Kind,
        name: Option<&str>,
        lines: &mut Lines<'_>,
        items: &mut VecDeque<Item>,
    ) -> Result<(), Failure> {
        if self.open.len() == DEEPEST_NESTING {
            return Err(Failure::TooDeep(lines.number()));
        }
        let is_object = kind == Kind::Object;
        let is_announced = is_object || name.is_some();
        if is_announced {
            items.push_back(Item::Open(Name::new(name.unwrap_or_default())));
        }
        self.open.push(Open {
            line: lines.number(),
            is_object,
            is_announced,
        });
        lines.advance(1, 0);
        Ok(())
    }

    /// Runs `read` on the unread text, and again with more while that ends too soon. What it has
    /// gone past when it succeeds is read.
    fn attempt<T>(
        &self,
        lines: &mut Lines<'_>,
        read: impl Fn(&mut Cursor<'_>) -> Result<T, Stop>,
    ) -> io::Result<Result<T, Failure>> {
        loop {
            let unread = lines.unread();
            let text = &unread[..unread.len().min(LONGEST_LINE)];
            let mut cursor = Cursor {
                rest: text,
                line: lines.number(),
                depth: self.open.len(),
            };
            let failure = match read(&mut cursor) {
                Ok(found) => {
                    let (length, line) = (text.len() - cursor.rest.len(), cursor.line);
                    lines.advance(length, line - lines.number());
                    return Ok(Ok(found));
                }
                Err(Stop::Cut) if text.len() == LONGEST_LINE => Failure::TooLong,
                Err(Stop::Cut) if !lines.has_ended() => {
                    lines.read_much_more()?;
                    continue;
                }
                Err(Stop::Cut | Stop::Broken) => Failure::Broken,
                Err(Stop::TooDeep) => Failure::TooDeep(cursor.line),
            };
            return Ok(Err(failure));
        }
    }

    /// Reports the value that starts here, and goes on with the next line that starts as it does.
    /// Lines that are indented further belong to it, and must not be read without the rest.
    fn recover(
        &mut self,
        failure: Failure,
        lines: &mut Lines<'_>,
        items: &mut VecDeque<Item>,
    ) -> io::Result<()> {
        let start = lines.number();
        let opener = lines.unread().first().copied();
        let is_at_end = lines.unread().trim_ascii().is_empty();
        let (line, cause) = match (failure, self.open.first()) {
            (Failure::Broken, Some(outermost)) if is_at_end => (outermost.line, Cause::Unclosed),
            (Failure::Broken, _) => (start, Cause::Unclosed),
            (Failure::TooLong, _) => (start, Cause::LineTooLong { most: LONGEST_LINE }),
            (Failure::TooDeep(line), _) => (
                line,
                Cause::TooDeep {
                    most: DEEPEST_NESTING,
                },
            ),
        };
        items.push_back(Item::Invalid(Problem::on_line(line, cause)));
        // A list that breaks on its first line may be one of many, as in JSON Lines.
        while self.open.first().is_some_and(|open| open.line == start) {
            self.close(items);
        }
        let is_on_own_line = self.open.is_empty() || start > self.last_line;
        // After nesting too deep over several lines there is no telling where the next value starts.
        let can_go_on = is_on_own_line && line == start && self.open.len() < DEEPEST_NESTING;
        lines.skip_line()?;
        while let Some(next) = lines.peek()? {
            let next = if self.open.is_empty() {
                next
            } else {
                next.trim_ascii_start()
            };
            let is_new = match next.first() {
                Some(first) if self.open.is_empty() => !b" \t\"']})".contains(first),
                first => first.copied() == opener,
            };
            if can_go_on && is_new {
                return Ok(());
            }
            lines.skip_line()?;
        }
        while self.is_open() {
            self.close(items);
        }
        Ok(())
    }
}

#[derive(Clone, Copy)]
enum Failure {
    Broken,
    TooLong,
    /// With the line on which it happened.
    TooDeep(u64),
}

/// What a value is, as far as its start shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// A list of lists or of objects, which is always read item by item.
    Collection,
    /// A list of long strings, which is read so unless it stands within another.
    Strings,
    /// A list of short strings or of calls, which is read so if it is too long to hold.
    List,
    Object,
    /// A row of numbers, or no list at all.
    Whole,
}

impl Kind {
    /// Goes up to the value, and not into it.
    fn ahead(cursor: &mut Cursor<'_>) -> Result<Self, Stop> {
        const LONG_STRING: usize = 24;
        let opener = cursor.peek()?;
        if !matches!(opener, b'[' | b'{' | b'(') {
            return Ok(Self::Whole);
        }
        let mut inside = Cursor {
            rest: &cursor.rest[1..],
            ..*cursor
        };
        if matches!(inside.peek()?, b'[' | b'{' | b'(') {
            return Ok(Self::Collection);
        }
        let is_word = |byte: &&u8| !b",: ]})\n".contains(byte);
        let first = inside
            .rest
            .iter()
            .take(LONG_STRING)
            .take_while(is_word)
            .count();
        Ok(match inside.rest[0] {
            _ if first == inside.rest.len() => return Err(Stop::Cut),
            _ if opener == b'{' => Self::Object,
            _ if first == LONG_STRING => Self::Strings,
            b'0'..=b'9' | b'-' | b'|' => Self::Whole,
            _ => Self::List,
        })
    }
}
