use super::bulk::Bulk;
use super::parser::Parser;
use super::spaced::Spaced;
use super::{Options, PuzzleRecord, Record, list, xml};
use crate::text::{self, Content, Line, Lines, Source, too_long};
use crate::workbook::{self, Item};
use crate::{Cause, Problem};
use std::io::{self, Read};

/// Reads Sudoku records in any supported format and encoding, as a stream.
///
/// Input without any record gives one [`Record::Invalid`], with [`Cause::NothingFound`].
pub struct Reader<'a> {
    input: Input<'a>,
    parser: Parser,
    list: list::Scanner,
    spaced: Spaced,
    /// The rest of the current line has been given up on.
    skips_line: bool,
    /// The buffer ends too soon for a shortcut to tell what comes next.
    lacks_text: bool,
}

enum Input<'a> {
    Lines(Lines<'a>),
    Xml(Box<xml::Document<'a>>),
    Ended,
}

impl<'a> Reader<'a> {
    /// Starts reading; it waits for the first few bytes.
    pub fn new(source: impl Read + Send + 'a, options: Options) -> io::Result<Self> {
        let list = list::Scanner::new(options.clone());
        let mut parser = Parser::new(options);
        let input = match text::sniff(source)? {
            Content::Text(text) | Content::Bitmap(text) => Input::Lines(Lines::new(text)),
            Content::Workbook(packed) => {
                read_workbook(packed, &mut parser)?;
                Input::Ended
            }
            Content::Binary => {
                parser.record(Err(Problem::on_line(1, Cause::NotText)));
                Input::Ended
            }
        };
        Ok(Self {
            input,
            parser,
            list,
            spaced: Spaced::default(),
            skips_line: false,
            lacks_text: false,
        })
    }

    /// Appends records until `batch` holds `most`, or until more would mean waiting for input. It
    /// appends none only at the end of the input. This is much faster than one record at a time.
    #[inline]
    pub fn read_batch(&mut self, batch: &mut Vec<Record>, most: usize) -> io::Result<()> {
        let start = batch.len();
        let most = most.max(start + 1);
        loop {
            let ready = &mut self.parser.records.ready;
            batch.extend(ready.drain(..ready.len().min(most - batch.len())));
            if ready.is_empty() && !self.lacks_text {
                self.take_clean_records(batch, most);
            }
            if batch.len() == most {
                return Ok(());
            }
            if !self.parser.records.ready.is_empty() {
                continue;
            }
            let would_wait = match &mut self.input {
                Input::Lines(_) if self.list.is_paused() => false,
                Input::Lines(lines) => self.lacks_text || !lines.is_ready(),
                Input::Xml(_) => false,
                Input::Ended => return Ok(()),
            };
            if would_wait && batch.len() > start {
                return Ok(());
            }
            match &mut self.input {
                // Reading more first lets the fast path take the record that the end of the buffer
                // has cut.
                Input::Lines(lines) if would_wait => {
                    self.lacks_text = false;
                    lines.read_more()?;
                }
                _ => self.advance()?,
            }
        }
    }

    #[inline]
    fn take_clean_records(&mut self, batch: &mut Vec<Record>, most: usize) {
        let Self {
            input: Input::Lines(lines),
            parser,
            spaced,
            list,
            ..
        } = self
        else {
            return;
        };
        if self.skips_line || list.is_paused() || !spaced.is_idle() {
            return;
        }
        let mut bulk = Bulk {
            lines,
            parser,
            spaced,
        };
        bulk.take_items(list, batch, most);
        if !list.is_open() {
            bulk.take_lines(batch, most);
            self.lacks_text = bulk.take_grids(batch, most);
        }
    }

    fn advance(&mut self) -> io::Result<()> {
        let goes_on = if self.list.is_paused() {
            self.list.go_on(&mut self.parser);
            true
        } else {
            match &mut self.input {
                Input::Lines(lines) if std::mem::take(&mut self.skips_line) => {
                    lines.skip_rest_of_line().map(|()| true)?
                }
                Input::Lines(lines) => lines.next_piece()?.map(|piece| self.route(piece)).is_some(),
                Input::Xml(document) => document.advance(&mut self.parser)?,
                Input::Ended => true,
            }
        };
        self.skips_line |= self.list.take_skip();
        if !goes_on || self.list.is_lost {
            self.spaced.release(&mut self.parser);
            self.list.finish(&mut self.parser);
            self.parser.finish();
            self.input = Input::Ended;
        }
        Ok(())
    }

    fn route(&mut self, piece: text::Piece) {
        let text = &piece.line.text;
        let list_start = if self.list.is_open() {
            Some(0)
        } else {
            list::start(text)
        };
        let starts_xml = !self.parser.records.has_records && xml::starts(text);
        if list_start.is_none() && !starts_xml && piece.ends_line {
            return self.spaced.line(piece.line, &mut self.parser);
        }
        self.spaced.release(&mut self.parser);
        if let Some(from) = list_start {
            self.list.feed(piece, from, &mut self.parser);
        } else if starts_xml {
            if let Input::Lines(lines) = std::mem::replace(&mut self.input, Input::Ended) {
                self.input = Input::Xml(Box::new(xml::Document::new(piece, lines)));
            }
        } else {
            self.parser.record(Err(too_long(&piece.line)));
            self.skips_line = true;
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = io::Result<Record>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut batch = Vec::with_capacity(1);
        self.read_batch(&mut batch, 1)
            .map(|()| batch.pop())
            .transpose()
    }
}

fn read_workbook(packed: Source<'_>, parser: &mut Parser) -> io::Result<()> {
    // A sheet lists no empty rows, yet they may be rows of the grid. This many reach any edge.
    const EMPTY_ROWS: u64 = 8;
    let mut next_row = 1;
    let mut unnamed = 0;
    let pad = |parser: &mut Parser, rows: std::ops::Range<u64>| {
        rows.take(2 * EMPTY_ROWS as usize).for_each(|number| {
            parser.line(
                Line {
                    number,
                    text: "\t\t\t".into(),
                },
                true,
            )
        });
    };
    let result = workbook::read(packed, &mut |item| match item {
        Item::StartOfSheet(name) => {
            parser.records.variant = None;
            parser.note_variant(name);
        }
        Item::Row(row) => {
            pad(parser, next_row..row.number);
            next_row = row.number + 1;
            parser.line(row, true);
        }
        Item::Warning(warning) => parser.records.warn(warning),
        Item::EndOfSheet(name) => {
            pad(parser, next_row..next_row + EMPTY_ROWS);
            parser.flush();
            for record in parser.records.ready.range_mut(unnamed..) {
                if let Record::Invalid(problem) | Record::Warning(problem) = record {
                    problem.sheet = Some(name.to_owned());
                }
            }
            next_row = 1;
            unnamed = parser.records.ready.len();
        }
    })?;
    if let Err(problem) = result {
        parser.interrupt(problem);
    }
    parser.finish();
    Ok(())
}

/// The puzzle in a text that a [`Writer`](super::Writer) wrote for one position, under any rules.
pub fn read_one(text: &str) -> Option<PuzzleRecord> {
    let options = Options {
        variants: true,
        ..Options::default()
    };
    match Reader::new(text.as_bytes(), options).ok()?.next()? {
        Ok(Record::Puzzle(record)) => Some(record),
        _ => None,
    }
}
