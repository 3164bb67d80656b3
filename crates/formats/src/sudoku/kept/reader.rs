use super::row::{KeptRow, Role, Shape, keys_of};
use crate::input::{Syntax, csv, is_total};
use crate::sudoku::{Options, Reader, Record};
use crate::text::{Line, decode};
use crate::{Cause, Problem};
use std::io::{self, Read};
use std::sync::Arc;

/// A file with more lines than this before its first record is not taken for a table.
const MOST_LINES_ABOVE: usize = 1000;

/// Reads CSV or JSON Lines with a [`Reader`], and gives each record with the row that it stands in.
pub struct RowReader<'a> {
    reader: Reader<'a>,
    /// Known from the first record on.
    shape: Option<Arc<Shape>>,
    /// The lines before the first record, with their numbers.
    above: Vec<(u64, Vec<u8>)>,
    /// What ends the reading, once the rows before it are out.
    failure: Option<Box<Problem>>,
    has_ended: bool,
}

impl<'a> RowReader<'a> {
    /// Starts reading; it waits for the first few bytes.
    pub fn new(source: impl Read + Send + 'a, options: Options) -> io::Result<Self> {
        let mut reader = Reader::new(source, options)?;
        let is_text = reader.input.text().map(|(lines, _)| lines.keep()).is_some();
        Ok(Self {
            reader,
            shape: None,
            above: Vec::new(),
            failure: (!is_text).then(|| Problem::on_line(1, Cause::NotRows)),
            has_ended: !is_text,
        })
    }

    /// Appends about `most` rows, or fewer if more would mean waiting, and their records. It appends
    /// nothing only at the end. A problem that ends the reading is a record with no row.
    pub fn read_batch(
        &mut self,
        records: &mut Vec<Record>,
        rows: &mut Vec<KeptRow>,
        most: usize,
    ) -> io::Result<()> {
        let start = records.len();
        while !self.has_ended && rows.len() < most.max(1) {
            let Some((lines, _)) = self.reader.input.text() else {
                break;
            };
            if !rows.is_empty() && !lines.is_ready() {
                break;
            }
            let number = lines.number();
            let has_line = lines.peek()?.is_some();
            if has_line
                && self.read_clean_rows(number, most.saturating_sub(rows.len()), records, rows)?
            {
                continue;
            }
            if has_line {
                self.read_row(number, records, rows)?;
            } else if self.shape.is_none() {
                self.give_up(1, Cause::NothingFound);
            } else {
                self.has_ended = true;
            }
        }
        self.reader
            .verdicts
            .settle(records, start, &self.reader.parser.options);
        records.extend(self.failure.take().map(Record::Invalid));
        Ok(())
    }

    fn give_up(&mut self, line: u64, cause: Cause) {
        self.failure = Some(Problem::on_line(line, cause));
        self.has_ended = true;
    }

    /// Reads about `most` rows that the shortcut takes, from the line with this `number` on. Returns
    /// false if it takes none.
    fn read_clean_rows(
        &mut self,
        mut number: u64,
        most: usize,
        records: &mut Vec<Record>,
        rows: &mut Vec<KeptRow>,
    ) -> io::Result<bool> {
        if self.above.len() == MOST_LINES_ABOVE {
            return Ok(false);
        }
        let mut clean = Vec::new();
        self.reader.take_clean_records(&mut clean, most);
        if self.reader.parser.records.held.is_none() {
            return Ok(false);
        }
        self.reader.parser.flush();
        clean.extend(self.reader.parser.records.ready.drain(..));
        let bytes = self.reader.input.take_kept()?;
        let mut rest = &bytes[..];
        let mut clean = clean.into_iter().peekable();
        while let Some(record) = clean.next() {
            // An object may take several lines, so a row ends where the next one starts.
            let (length, next) = match clean.peek() {
                Some(Record::Puzzle(next)) => {
                    (length_of_lines(rest, next.line() - number), next.line())
                }
                _ => (rest.len(), number),
            };
            let (row, after) = rest.split_at(length);
            self.add(number, row.to_vec(), Some(record), records, rows);
            (rest, number) = (after, next);
        }
        Ok(true)
    }

    fn read_row(
        &mut self,
        number: u64,
        records: &mut Vec<Record>,
        rows: &mut Vec<KeptRow>,
    ) -> io::Result<()> {
        let reader = &mut self.reader;
        while !reader.has_ended() {
            reader.step()?;
            if !reader.input.has_items() {
                break;
            }
        }
        let is_document = reader.input.is_in_list() || reader.input.syntax() == Syntax::Xml;
        let bytes = reader.input.take_kept()?;
        // No row goes on in the next, or is the solution of the one before.
        reader.parser.flush();
        let found = self.first_record(number, records);
        let is_list = self.shape.is_none() && bytes.trim_ascii_start().starts_with(b"[");
        match found {
            Some(Record::Invalid(problem))
                if matches!(problem.cause, Cause::LineTooLong { .. })
                    || self.reader.has_ended() =>
            {
                self.give_up(problem.line, problem.cause);
            }
            // A grid that has a row on each line has no place for its result.
            Some(Record::Invalid(problem))
                if self.shape.is_none()
                    && self.reader.input.header().is_none()
                    && is_row_of_grid(&problem.cause) =>
            {
                self.give_up(number, Cause::NotRows);
            }
            _ if is_document || is_list || self.above.len() == MOST_LINES_ABOVE => {
                self.give_up(number, Cause::NotRows)
            }
            None if self.shape.is_none() && !is_object(&bytes) => self.above.push((number, bytes)),
            found => self.add(number, bytes, found, records, rows),
        }
        Ok(())
    }

    /// The row's first record. Warnings go straight to `records`.
    fn first_record(&mut self, number: u64, records: &mut Vec<Record>) -> Option<Record> {
        let mut first = None;
        for record in self.reader.parser.records.ready.drain(..) {
            match record {
                Record::Warning(_) => records.push(record),
                // An earlier row that lacks its puzzle has had its record.
                Record::Invalid(problem) if problem.line < number => {}
                _ if first.is_none() => first = Some(record),
                Record::Puzzle(_) => records.push(Record::Warning(Problem::on_line(
                    number,
                    Cause::SeveralPuzzles,
                ))),
                Record::Invalid(_) => {}
            }
        }
        first
    }

    fn add(
        &mut self,
        number: u64,
        bytes: Vec<u8>,
        found: Option<Record>,
        records: &mut Vec<Record>,
        rows: &mut Vec<KeptRow>,
    ) {
        let shape = match &self.shape {
            Some(shape) => shape.clone(),
            None => self.start(&bytes, records, rows),
        };
        let mut row = KeptRow::new(bytes, shape);
        let line = || Line::new(number, decode(&row.bytes));
        let role = match found {
            Some(_) => Role::Record,
            None => role_of(&line(), &row.shape),
        };
        if role == Role::Record && row.width > row.shape.width {
            records.push(Record::Warning(line().whole_problem(Cause::RowTooWide)));
        }
        if role == Role::Record {
            records.push(
                found.unwrap_or_else(|| {
                    Record::Invalid(line().whole_problem(Cause::NoPuzzleInRecord))
                }),
            );
        }
        row.role = role;
        rows.push(row);
    }

    /// Learns the table's shape from its first record, and gives the rows above that.
    fn start(
        &mut self,
        first: &[u8],
        records: &mut Vec<Record>,
        rows: &mut Vec<KeptRow>,
    ) -> Arc<Shape> {
        let above = std::mem::take(&mut self.above);
        let text = decode(first);
        let shape = if is_object(first) {
            Shape {
                names: keys_of(first).unwrap_or_default(),
                ..Shape::default()
            }
        } else if let Some(header) = self.reader.input.header() {
            Shape::under(header.line.clone(), header.separator)
        } else {
            let is_grid = |field: &&str| field.len() >= 16 && !field.contains(['\t', ';', ',']);
            let sets_puzzle_apart = |separator: &u8| {
                let fields = csv::split(&text, *separator);
                (fields.len() > 1, fields.iter().any(is_grid))
            };
            let separator = csv::SEPARATORS
                .into_iter()
                .max_by_key(sets_puzzle_apart)
                .unwrap_or(b',');
            let width = csv::split(&text, separator).len();
            // The name of a lone column is the last line above it.
            let lines = above
                .iter()
                .map(|(number, bytes)| Line::new(*number, decode(bytes).trim_end()));
            match lines
                .rev()
                .find(has_words)
                .filter(|line| csv::split(&line.text, separator).len() == width)
            {
                Some(header) => Shape::under(header, separator),
                None => Shape {
                    separator: Some(separator),
                    width,
                    ..Shape::default()
                },
            }
        };
        let shape = self.shape.insert(Arc::new(shape)).clone();
        let header = shape
            .header
            .as_ref()
            .map_or(u64::MAX, |header| header.number);
        for (number, bytes) in above {
            if number < header {
                rows.push(KeptRow::new(bytes, shape.clone()));
            } else {
                self.add(number, bytes, None, records, rows);
            }
        }
        shape
    }
}

/// The number of bytes in the first lines of a text, with their endings.
fn length_of_lines(text: &[u8], count: u64) -> usize {
    let endings = memchr::memchr_iter(b'\n', text).take(count as usize);
    endings.last().map_or(0, |at| at + 1)
}

fn is_row_of_grid(cause: &Cause) -> bool {
    matches!(
        cause,
        Cause::CellCount {
            found: 4 | 6 | 9 | 12,
            ..
        } | Cause::RowCount { found: 1, .. }
    )
}

fn is_object(bytes: &[u8]) -> bool {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    bytes.trim_ascii_start().starts_with(b"{")
}

fn has_words(line: &Line) -> bool {
    let text = line.text.trim_start();
    text.contains(char::is_alphanumeric) && !text.starts_with('#') && !text.starts_with("```")
}

/// What a line under the header is that holds no puzzle.
fn role_of(line: &Line, shape: &Shape) -> Role {
    let bare = |line: &Line| line.text.trim_start_matches('\u{feff}').trim().to_owned();
    if shape.header.as_ref().map(bare) == Some(bare(line)) {
        Role::Header
    } else if has_words(line) && !is_total(&line.text) {
        Role::Record
    } else {
        Role::Other
    }
}
