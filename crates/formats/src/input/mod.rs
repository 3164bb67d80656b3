//! The one way in for all three games.
//!
//! The first bytes and the first line decide between a workbook, XML and text. In a text or a sheet,
//! a header makes records of the rows under it. Lists, objects and saved games come parsed, and
//! every other line comes as it was typed.

pub(crate) mod csv;
mod frame;
mod item;
mod json;
mod link;
mod lists;
mod literal;
mod names;
mod table;
mod tatham;
mod unused;
mod value;
mod workbook;
mod xml;

pub(crate) use item::Item;
pub(crate) use link::Link;
pub(crate) use literal::value_in;
pub(crate) use names::{Name, is_listed, mentions};
pub(crate) use table::{Header, is_total};
pub(crate) use tatham::Save;
pub(crate) use unused::holds_numbers;
pub(crate) use value::{Field, Record, Shape, Value, is_missing};
pub(crate) use workbook::{EMPTY_ROW, Workbook};

use crate::text::{Content, Line, Lines, decode};
use crate::{Cause, Problem};
use lists::Lists;
use std::collections::VecDeque;
use std::io;

/// The kinds of input that the formats of `--from` come as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Syntax {
    #[default]
    Lines,
    /// JSON, or the lists of a programming language.
    Lists,
    Xml,
    Workbook,
}

/// How a game knows a table of its puzzles.
#[derive(Clone, Copy)]
pub(crate) struct Tables {
    /// Whether a line of names and the row after it start one.
    pub(crate) is_table: fn(&Header, &Record) -> bool,
    /// Whether a column of this name holds the puzzles.
    pub(crate) names_puzzle: fn(&Name) -> bool,
}

impl Tables {
    /// For a file in which no line is a header.
    pub(crate) const NONE: Self = Self {
        is_table: |_, _| false,
        names_puzzle: |_| false,
    };
}

pub(crate) struct Input<'a> {
    state: State<'a>,
    lists: Lists,
    tables: Tables,
    header: Option<Header>,
    /// Items that are ready.
    items: VecDeque<Item>,
    syntax: Syntax,
    has_begun: bool,
    /// A list has just ended, and the rest of its line has not been read.
    follows_list: bool,
}

enum State<'a> {
    Text(Lines<'a>),
    Xml(Box<xml::Document<'a>>),
    Workbook(Workbook),
    Ended,
}

impl<'a> Input<'a> {
    pub(crate) fn new(content: Content<'a>, tables: Tables) -> io::Result<Self> {
        let mut items = VecDeque::new();
        let (state, syntax) = match content {
            Content::Text(text) | Content::Bitmap(text) => {
                (State::Text(Lines::new(text)), Syntax::Lines)
            }
            Content::Workbook(packed) => {
                (State::Workbook(Workbook::read(packed)?), Syntax::Workbook)
            }
            _ => {
                items.push_back(Item::Invalid(Problem::on_line(1, Cause::NotText)));
                (State::Ended, Syntax::Lines)
            }
        };
        Ok(Self {
            state,
            lists: Lists::default(),
            tables,
            header: None,
            items,
            syntax,
            has_begun: false,
            follows_list: false,
        })
    }

    /// Of a workbook, reads only the first sheet that has any rows, and warns of the others.
    pub(crate) fn with_first_sheet(mut self) -> Self {
        if let State::Workbook(workbook) = &mut self.state {
            workbook.keep_first_sheet();
        }
        self
    }

    /// What the last item was written in.
    pub(crate) fn syntax(&self) -> Syntax {
        self.syntax
    }

    pub(crate) fn header(&self) -> Option<&Header> {
        self.header.as_ref()
    }

    pub(crate) fn is_in_list(&self) -> bool {
        self.lists.is_open()
    }

    /// Whether another item can be had without reading on.
    pub(crate) fn has_items(&self) -> bool {
        !self.items.is_empty()
    }

    /// The text itself and its header, if the next item is yet to be read from it. A caller that
    /// reads on in it stops at the start of a line, or if [`Self::is_in_list`], between two items.
    #[inline]
    pub(crate) fn text(&mut self) -> Option<(&mut Lines<'a>, Option<&Header>)> {
        let is_at_line = !self.lists.is_open() && !self.follows_list;
        match &mut self.state {
            State::Text(lines)
                if self.items.is_empty() && (is_at_line || self.lists.is_between_items()) =>
            {
                Some((lines, self.header.as_ref()))
            }
            _ => None,
        }
    }

    /// The bytes since the last call up to the end of the line, if the text [keeps](Lines::keep) them.
    pub(crate) fn take_kept(&mut self) -> io::Result<Vec<u8>> {
        let State::Text(lines) = &mut self.state else {
            return Ok(Vec::new());
        };
        if std::mem::take(&mut self.follows_list) {
            lines.skip_line()?;
        }
        Ok(lines.take_kept())
    }

    pub(crate) fn next(&mut self) -> io::Result<Option<Item>> {
        while self.items.is_empty() {
            let goes_on = match &mut self.state {
                State::Text(_) => self.step_in_text()?,
                State::Xml(document) => document.step(&mut self.items)?,
                State::Workbook(workbook) => match workbook.next() {
                    Some(Item::Line(row)) => self.add_line(row).map(|()| true)?,
                    Some(other) => {
                        self.header.take_if(|_| matches!(other, Item::Sheet(_)));
                        self.items.push_back(other);
                        true
                    }
                    None => false,
                },
                State::Ended => return Ok(None),
            };
            if !goes_on {
                self.state = State::Ended;
            }
        }
        Ok(self.items.pop_front())
    }

    /// Goes past what the last [`Item::Open`] has opened. A fault in it is still given.
    pub(crate) fn skip_to_close(&mut self) -> io::Result<()> {
        let mut depth = 1;
        let mut fault = None;
        while depth > 0
            && let Some(item) = self.next()?
        {
            match item {
                Item::Open(_) => depth += 1,
                Item::Close => depth -= 1,
                Item::Invalid(_) => fault = Some(item),
                _ => {}
            }
        }
        self.items.extend(fault);
        Ok(())
    }

    /// Returns false at the end.
    fn step_in_text(&mut self) -> io::Result<bool> {
        let State::Text(lines) = &mut self.state else {
            return Ok(false);
        };
        if !self.lists.is_open() {
            let number = lines.number();
            let Some(line) = lines.peek()? else {
                return Ok(false);
            };
            if !self.has_begun && xml::starts(line) {
                self.start_xml();
                return Ok(true);
            }
            self.has_begun |= !line.trim_ascii().is_empty();
            let is_row = || {
                let header = self.header.as_ref();
                header.is_some_and(|header| header.holds_lists_of(&decode(line)))
            };
            let start = lists::start(line, self.follows_list);
            let Some(start) = start.filter(|_| !is_row()) else {
                return self.read_line().map(|()| true);
            };
            self.items
                .extend(caption(Line::new(number, decode(&line[..start]))));
            lines.advance(start, 0);
            (self.syntax, self.header) = (Syntax::Lists, None);
        }
        self.follows_list = self.lists.step(lines, &mut self.items)? && !self.lists.is_open();
        // A line of JSON Lines is over with its record, so that the shortcut can take the next.
        if self.follows_list && matches!(lines.unread(), [b'\n', ..] | [b'\r', _, ..]) {
            lines.skip_line()?;
            self.follows_list = false;
        }
        Ok(true)
    }

    fn start_xml(&mut self) {
        if let State::Text(lines) = std::mem::replace(&mut self.state, State::Ended) {
            self.state = State::Xml(Box::new(xml::Document::new(lines)));
            self.syntax = Syntax::Xml;
        }
    }

    fn read_line(&mut self) -> io::Result<()> {
        let State::Text(lines) = &mut self.state else {
            return Ok(());
        };
        let follows_list = std::mem::take(&mut self.follows_list);
        if !follows_list {
            self.syntax = Syntax::Lines;
        }
        match lines.next_line()? {
            Some(Ok(line)) if follows_list => self.items.extend(caption(line)),
            // Excel's note of a file's separator.
            Some(Ok(line))
                if line.number == 1 && line.text.len() <= 8 && line.text.contains("sep=") =>
            {
                self.items.push_back(Item::Frame)
            }
            Some(Ok(line)) if Save::starts(&line) => self
                .items
                .push_back(Item::Save(Save::read(line.number, lines)?)),
            Some(Ok(line)) => self.add_line(line)?,
            Some(Err(problem)) => {
                self.items.push_back(Item::Invalid(problem));
                lines.skip_line()?;
            }
            None => {}
        }
        Ok(())
    }

    /// Gives the line as a header, as a row under one, or as it is.
    fn add_line(&mut self, mut line: Line) -> io::Result<()> {
        let is_new = |found: &Header| {
            self.header
                .as_ref()
                .is_none_or(|header| header.gives_way_to(found))
        };
        if let Some(found) = Header::of(&line).filter(is_new)
            && let Some(header) = self.confirmed(found)?
        {
            self.header = Some(header);
            self.items.push_back(Item::Frame);
            return Ok(());
        }
        let Some(header) = self
            .header
            .as_ref()
            .filter(|header| header.has_row(&line.text) || header.is_open(&line.text))
        else {
            self.items.push_back(Item::Line(line));
            return Ok(());
        };
        if let State::Text(lines) = &mut self.state
            && header.is_open(&line.text)
            && !header.complete(&mut line, lines)?
        {
            self.items
                .push_back(Item::Warning(line.whole_problem(Cause::QuoteNotClosed)));
        }
        let record = header.record(line);
        self.items.push_back(if table::is_total_row(&record) {
            Item::Frame
        } else {
            Item::Record(record)
        });
        Ok(())
    }

    /// The header, if the next line that says anything is the first row of a table under it.
    fn confirmed(&mut self, mut header: Header) -> io::Result<Option<Header>> {
        const MOST_SPACING: usize = 20;
        let says_something =
            |line: &Line| !table::is_spacing(&line.text) && !table::is_comment(&line.text);
        let mut first_row = None;
        match &mut self.state {
            State::Text(lines) => {
                let mut start = 0;
                for _ in 0..MOST_SPACING {
                    let Some((text, end)) = lines.line_ahead(start)? else {
                        break;
                    };
                    first_row = Some(Line::new(0, decode(text))).filter(says_something);
                    start = end;
                    if first_row.is_some() {
                        break;
                    }
                }
            }
            State::Workbook(workbook) => {
                first_row = workbook
                    .rows_ahead()
                    .take(MOST_SPACING)
                    .find(|row| says_something(row))
                    .cloned()
            }
            _ => {}
        }
        let Some(row) = first_row.filter(|row| !self.is_title_over(&header, row)) else {
            return Ok(None);
        };
        header.allow_for_labels(&row.text);
        let has_row = header.has_row(&row.text) || header.is_open(&row.text);
        Ok((has_row && (self.tables.is_table)(&header, &header.record(row))).then_some(header))
    }

    /// Whether the first line is only a title, and the real header comes next. The next line may also
    /// be a faulty row of words, which fits the first and does not name the puzzles.
    fn is_title_over(&self, first: &Header, next: &Line) -> bool {
        let Some(second) = Header::of(next).filter(|second| second.separator != b' ') else {
            return false;
        };
        let names_puzzle = |header: &Header| header.names.iter().any(self.tables.names_puzzle);
        first.line.text.contains(' ')
            || first.gives_way_to(&second)
            || !names_puzzle(first)
            || names_puzzle(&second)
    }
}

/// The text before or after a list, if it says anything.
fn caption(line: Line) -> Option<Item> {
    let has_words = line.text.contains(char::is_alphanumeric);
    has_words.then_some(Item::Caption(line))
}
