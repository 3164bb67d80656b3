//! OpenSudoku's XML, through `quick-xml`. The root and its folders are read piece by piece. Each
//! game is a record, and any other element a field of what holds it.

use super::item::Item;
use super::names::Name;
use super::value::{Field, Record, Shape, Value};
use crate::limits::{DEEPEST_NESTING, LONGEST_LINE};
use crate::text::{Lines, count_endings, decode, quoted};
use crate::{Cause, Problem};
use quick_xml::events::{BytesStart, Event};
use std::collections::VecDeque;
use std::io::{self, BufRead, Read};

pub(super) fn starts(line: &[u8]) -> bool {
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    ["<?xml", "<!", "<opensudoku", "<html", "<svg", "<table"]
        .iter()
        .any(|start| line.trim_ascii_start().starts_with(start.as_bytes()))
}

pub(super) struct Document<'a> {
    reader: quick_xml::Reader<Feed<'a>>,
    /// How many elements are open that are read piece by piece.
    depth: usize,
    /// The open elements within those.
    elements: Vec<Element>,
}

struct Element {
    name: String,
    line: u64,
    fields: Vec<Field>,
    text: String,
}

impl<'a> Document<'a> {
    pub(super) fn new(lines: Lines<'a>) -> Self {
        let feed = Feed {
            lines,
            line: Vec::new(),
            at: 0,
            length: 0,
            failure: None,
        };
        let mut reader = quick_xml::Reader::from_reader(feed);
        reader.config_mut().expand_empty_elements = true;
        Self {
            reader,
            depth: 0,
            elements: Vec::new(),
        }
    }

    /// Reads one tag. Returns false at the end, or after a fault past which nothing can be trusted.
    pub(super) fn step(&mut self, items: &mut VecDeque<Item>) -> io::Result<bool> {
        if self.elements.is_empty() {
            self.reader.get_mut().length = 0;
        }
        let first_line = self.reader.get_ref().lines.number();
        let mut buffer = Vec::new();
        let event = self.reader.read_event_into(&mut buffer);
        let feed = self.reader.get_mut();
        if let Some(error) = feed.failure.take() {
            return Err(error);
        }
        let line = feed.lines.number();
        let read = match event {
            Ok(Event::Start(tag)) => self.start(&tag, line, items),
            Ok(Event::End(_)) => {
                self.end(items);
                Ok(())
            }
            Ok(Event::Text(text)) => {
                return Ok(self.text(&text.xml10_content(), first_line, items));
            }
            Ok(Event::CData(text)) => {
                return Ok(self.text(&text.xml10_content(), first_line, items));
            }
            Ok(Event::Eof) if self.depth == 0 => return Ok(false),
            Err(_) if feed.length > LONGEST_LINE => Err(Cause::LineTooLong { most: LONGEST_LINE }),
            Ok(Event::Eof) | Err(_) => Err(Cause::BrokenXml),
            Ok(_) => Ok(()),
        };
        let Err(cause) = read else { return Ok(true) };
        items.push_back(Item::Invalid(Problem::on_line(line, cause)));
        Ok(false)
    }

    fn start(
        &mut self,
        tag: &BytesStart<'_>,
        line: u64,
        items: &mut VecDeque<Item>,
    ) -> Result<(), Cause> {
        let name = tag.local_name().as_ref().to_owned();
        if self.depth == 0 && name != "opensudoku" {
            return Err(Cause::ForeignXml {
                root: quoted(&name),
            });
        }
        if self.depth + self.elements.len() == DEEPEST_NESTING {
            return Err(Cause::TooDeep {
                most: DEEPEST_NESTING,
            });
        }
        let mut fields = Vec::new();
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute.map_err(|_| Cause::BrokenXml)?;
            // People write a bare `&` in names and notes.
            let text =
                quick_xml::escape::unescape(&attribute.value).unwrap_or(attribute.value.clone());
            fields.push(Field::new(
                attribute.key.as_ref(),
                Value::of_text(line, text),
            ));
        }
        if self.elements.is_empty() && matches!(name.as_str(), "opensudoku" | "folder") {
            self.depth += 1;
            items.push_back(Item::Open(Name::new("")));
            items.extend(fields.into_iter().map(Item::Field));
        } else {
            let text = String::new();
            self.elements.push(Element {
                name,
                line,
                fields,
                text,
            });
        }
        Ok(())
    }

    /// Text that belongs to no element is a field without a name. Returns false if it stands outside
    /// the root, where XML allows none.
    fn text(&mut self, text: &str, first_line: u64, items: &mut VecDeque<Item>) -> bool {
        if let Some(element) = self.elements.last_mut() {
            element.text.push_str(text);
            return true;
        }
        let Some(start) = text.find(char::is_alphanumeric) else {
            return true;
        };
        let line = first_line + count_endings(&text.as_bytes()[..start]);
        items.push_back(match self.depth {
            0 => Item::Invalid(Problem::on_line(line, Cause::BrokenXml)),
            _ => Item::Field(Field::new("", Value::of_text(line, text))),
        });
        self.depth > 0
    }

    fn end(&mut self, items: &mut VecDeque<Item>) {
        let Some(Element {
            name,
            line,
            mut fields,
            text,
        }) = self.elements.pop()
        else {
            self.depth = self.depth.saturating_sub(1);
            return items.push_back(Item::Close);
        };
        if !fields.is_empty() && !text.trim().is_empty() {
            fields.push(Field::new("", Value::of_text(line, &*text)));
        }
        if name == "game" {
            for field in fields.iter_mut().filter(|field| field.name.key == "data") {
                field.name = Name::new("puzzle");
            }
            let row = None;
            return items.push_back(Item::Record(Record { line, fields, row }));
        }
        let shape = match (fields.is_empty(), text.trim().is_empty()) {
            (false, _) => Shape::Object(fields),
            // An element such as `<antiking/>` is a switch.
            (true, true) if !Name::new(&name).is_ordinary() => Shape::Word("true".into()),
            (true, _) => Shape::Text(text),
        };
        let field = Field::new(&name, Value { line, shape });
        match self.elements.last_mut() {
            Some(parent) => parent.fields.push(field),
            None => items.push_back(Item::Field(field)),
        }
    }
}

/// Gives the parser UTF-8 line by line, and bounds the length of one element.
struct Feed<'a> {
    lines: Lines<'a>,
    line: Vec<u8>,
    at: usize,
    length: usize,
    failure: Option<io::Error>,
}

impl Feed<'_> {
    /// Loads the ending of the last line and the text of the next, so that `lines` has its number.
    fn load(&mut self) -> io::Result<()> {
        self.line.clear();
        self.at = 0;
        if self.lines.peek()?.is_some_and(<[u8]>::is_empty) {
            self.lines.skip_line()?;
            self.line.push(b'\n');
        }
        let text = self.lines.peek()?.unwrap_or_default();
        let length = text.len();
        self.line.extend(decode(text).bytes());
        self.lines.advance(length, 0);
        Ok(())
    }
}

impl BufRead for Feed<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.length > LONGEST_LINE {
            return Err(io::ErrorKind::InvalidData.into());
        }
        if self.at == self.line.len() {
            self.failure = self.load().err();
        }
        Ok(&self.line[self.at..])
    }

    fn consume(&mut self, amount: usize) {
        self.at += amount;
        self.length += amount;
    }
}

impl Read for Feed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let amount = self.fill_buf()?.read(buffer)?;
        self.consume(amount);
        Ok(amount)
    }
}
