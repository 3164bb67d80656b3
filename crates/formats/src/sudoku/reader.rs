use super::{Options, Puzzle, Record, list, parser::Parser, shortcut, spaced::Spaced, xml};
use crate::text::{self, Content, Line, Lines, Source, too_long};
use crate::workbook::{self, Item};
use crate::{Cause, Problem};
use hamle_sudoku::{Grid, Size};
use std::io::{self, Read};
use std::iter::repeat_with;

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
        })
    }

    /// Appends records until `batch` holds `most`, or until more would mean waiting for input. It
    /// appends none only at the end of the input. This is much faster than one record at a time.
    pub fn read_batch(&mut self, batch: &mut Vec<Record>, most: usize) -> io::Result<()> {
        let start = batch.len();
        let most = most.max(start + 1);
        loop {
            let ready = &mut self.parser.records.ready;
            batch.extend(ready.drain(..ready.len().min(most - batch.len())));
            if ready.is_empty() {
                self.take_clean_lines(batch, most);
            }
            let would_wait = match &mut self.input {
                _ if batch.len() == most => return Ok(()),
                Input::Lines(lines) => !lines.is_ready(),
                Input::Xml(_) => false,
                Input::Ended => return Ok(()),
            };
            if would_wait && batch.len() > start {
                return Ok(());
            }
            self.advance()?;
        }
    }

    fn take_clean_lines(&mut self, batch: &mut Vec<Record>, most: usize) {
        let Input::Lines(lines) = &mut self.input else {
            return;
        };
        let is_between_records = !self.skips_line
            && !self.list.is_open()
            && self.parser.is_idle()
            && self.spaced.is_idle();
        if !is_between_records {
            return;
        }
        let start = batch.len();
        let mut end = batch.len();
        lines.take_while(|number, text| {
            // Blanks are laid out ahead and filled in place, since moving fresh bytes is slow.
            if end == batch.len() {
                let blank = || Record::Puzzle(Puzzle::new(0, Grid::empty(Size::Nine)));
                batch.extend(repeat_with(blank).take((end - start + 1).min(most - end)));
            }
            let Record::Puzzle(puzzle) = batch.get_mut(end)? else {
                return None;
            };
            puzzle.line = number;
            shortcut::read(text, &mut puzzle.givens).inspect(|_| end += 1)
        });
        batch.truncate(end);
        if let [.., Record::Puzzle(last)] = &batch[start..] {
            self.spaced.release(&mut self.parser);
            self.parser.note_batch(&last.givens);
        }
    }

    fn advance(&mut self) -> io::Result<()> {
        let goes_on = match &mut self.input {
            Input::Lines(lines) if std::mem::take(&mut self.skips_line) => {
                lines.skip_rest_of_line().map(|()| true)?
            }
            Input::Lines(lines) => lines.next_piece()?.map(|piece| self.route(piece)).is_some(),
            Input::Xml(document) => document.advance(&mut self.parser)?,
            Input::Ended => true,
        };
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
            let is_sound = self.list.feed(&piece, from, &mut self.parser);
            self.skips_line = !(piece.ends_line || is_sound && self.list.is_open());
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
