//! The one way in for all three games.
//!
//! The first bytes and the first line decide between a workbook, XML and text. Text is handed on
//! line by line, but for its lists, objects and saved games, which come parsed. A game that finds a
//! header among the lines gets the rows under it as records.

pub(crate) mod csv;
mod item;
mod json;
mod link;
mod lists;
mod literal;
mod names;
mod table;
mod tatham;
mod value;
mod workbook;
mod xml;

pub(crate) use item::Item;
pub(crate) use link::Link;
pub(crate) use literal::value_in;
pub(crate) use names::{Name, is_listed};
pub(crate) use table::Header;
pub(crate) use tatham::Save;
pub(crate) use value::{Field, Record, Shape, Value};

use crate::text::{Content, Line, Lines, decode, quoted};
use crate::{Cause, Problem};
use lists::Lists;
use std::collections::VecDeque;
use std::io;

/// The kinds of input that the formats of `--from` come as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Syntax {
    Lines,
    /// JSON, or the lists of a programming language.
    Lists,
    Xml,
    Workbook,
}

pub(crate) struct Input<'a> {
    state: State<'a>,
    lists: Lists,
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
    /// With the rows to come, and the number of the next.
    Workbook(VecDeque<Item>, u64),
    Ended,
}

impl<'a> Input<'a> {
    /// A sheet lists no empty rows, yet they may be rows of a grid. This many reach any edge.
    const MOST_EMPTY_ROWS: u64 = 64;
    /// What stands for an empty row of a sheet.
    pub(crate) const EMPTY_ROW: &'static str = "\t\t\t";

    pub(crate) fn new(content: Content<'a>) -> io::Result<Self> {
        let mut items = VecDeque::new();
        let (state, syntax) = match content {
            Content::Text(text) | Content::Bitmap(text) => {
                (State::Text(Lines::new(text)), Syntax::Lines)
            }
            Content::Workbook(packed) => (
                State::Workbook(workbook::read(packed)?, 1),
                Syntax::Workbook,
            ),
            Content::Binary => {
                items.push_back(Item::Invalid(Problem::on_line(1, Cause::NotText)));
                (State::Ended, Syntax::Lines)
            }
        };
        Ok(Self {
            state,
            lists: Lists::default(),
            items,
            syntax,
            has_begun: false,
            follows_list: false,
        })
    }

    /// Of a workbook, reads only the first sheet that has any rows, and warns of the others.
    pub(crate) fn with_first_sheet(mut self) -> Self {
        let State::Workbook(rows, _) = &mut self.state else {
            return self;
        };
        let is_row = |item: &Item| matches!(item, Item::Line(_));
        let first = rows.iter().position(is_row).unwrap_or(0);
        let next = (first..rows.len()).find(|&at| matches!(rows[at], Item::Sheet(_)));
        let mut skipped = None;
        for item in rows.split_off(next.unwrap_or(rows.len())) {
            match item {
                Item::Sheet(name) => skipped = Some(quoted(&name)),
                Item::Line(row) if let Some(name) = skipped.take() => {
                    let cause = Cause::SheetSkipped { name };
                    rows.push_back(Item::Warning(Problem::on_line(row.number, cause)));
                }
                _ => {}
            }
        }
        self
    }

    /// What the last item was written in.
    pub(crate) fn syntax(&self) -> Syntax {
        self.syntax
    }

    /// The text itself, if the next item is yet to be read from it. A caller that reads on in it
    /// stops at the start of a line, or if [`Self::is_in_list`], between two items.
    #[inline]
    pub(crate) fn lines(&mut self) -> Option<&mut Lines<'a>> {
        let is_between =
            self.lists.is_between_items() || !self.lists.is_open() && !self.follows_list;
        match &mut self.state {
            State::Text(lines) if self.items.is_empty() && is_between => Some(lines),
            _ => None,
        }
    }

    pub(crate) fn is_in_list(&self) -> bool {
        self.lists.is_open()
    }

    /// From now on [`Self::take_kept`] has the text of each item. Returns false unless it is text.
    pub(crate) fn keep(&mut self) -> bool {
        self.lines().map(Lines::keep).is_some()
    }

    /// The bytes since the last call, up to the end of the line.
    pub(crate) fn take_kept(&mut self) -> io::Result<Vec<u8>> {
        let State::Text(lines) = &mut self.state else {
            return Ok(Vec::new());
        };
        if std::mem::take(&mut self.follows_list) {
            lines.skip_line()?;
        }
        Ok(lines.take_kept())
    }

    /// Whether another item can be had without reading on.
    pub(crate) fn has_items(&self) -> bool {
        !self.items.is_empty()
    }

    pub(crate) fn next(&mut self) -> io::Result<Option<Item>> {
        while self.items.is_empty() {
            let goes_on = match &mut self.state {
                State::Text(_) => self.step_in_text()?,
                State::Xml(document) => document.step(&mut self.items)?,
                State::Workbook(rows, next) => {
                    self.items.extend(next_in_sheet(rows, next));
                    !self.items.is_empty()
                }
                State::Ended => return Ok(None),
            };
            if !goes_on {
                self.state = State::Ended;
            }
        }
        Ok(self.items.pop_front())
    }

    /// The line that has just come, as a row under this header. It takes further lines if a quoted
    /// field goes on in them.
    pub(crate) fn row(&mut self, mut row: Line, header: &Header) -> io::Result<Record> {
        if let State::Text(lines) = &mut self.state
            && header.is_open(&row.text)
            && !header.complete(&mut row, lines)?
        {
            let warning = row.whole_problem(Cause::QuoteNotClosed);
            self.items.push_back(Item::Warning(warning));
        }
        Ok(header.record(row))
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
            let Some(start) = list_start(line, self.follows_list) else {
                self.read_line()?;
                return Ok(true);
            };
            self.items
                .extend(caption(Line::new(number, decode(&line[..start]))));
            lines.advance(start, 0);
            self.syntax = Syntax::Lists;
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
        match lines.next_line()? {
            Some(Ok(line)) if follows_list => return Ok(self.items.extend(caption(line))),
            Some(Ok(line))
                if line
                    .text
                    .trim_start_matches('\u{feff}')
                    .starts_with(Save::START) =>
            {
                self.items
                    .push_back(Item::Save(Save::read(line.number, lines)?));
            }
            Some(Ok(line)) => self.items.push_back(Item::Line(line)),
            Some(Err(problem)) => {
                self.items.push_back(Item::Invalid(problem));
                lines.skip_line()?;
            }
            None => {}
        }
        self.syntax = Syntax::Lines;
        Ok(())
    }
}

/// After one list, another may follow on the same line with only punctuation between them.
fn list_start(line: &[u8], follows_list: bool) -> Option<usize> {
    let is_punctuation = |byte: &&u8| follows_list && b" ,;)".contains(byte);
    let skipped = line.iter().take_while(is_punctuation).count();
    Some(skipped + lists::start(&line[skipped..])?)
}

/// The text before or after a list, if it says anything.
fn caption(line: Line) -> Option<Item> {
    let has_words = line.text.contains(char::is_alphanumeric);
    has_words.then_some(Item::Caption(line))
}

fn next_in_sheet(rows: &mut VecDeque<Item>, next: &mut u64) -> Option<Item> {
    match rows.front()? {
        Item::Sheet(_) => *next = 1,
        Item::Line(row) => {
            let number = row.number.saturating_sub(Input::MOST_EMPTY_ROWS).max(*next);
            *next = number + 1;
            if number < row.number {
                return Some(Item::Line(Line::new(number, Input::EMPTY_ROW)));
            }
        }
        _ => {}
    }
    rows.pop_front()
}
