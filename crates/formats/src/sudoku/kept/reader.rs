use super::row::{KeptRow, Role, Table, keys_of};
use crate::limits::LONGEST_LINE;
use crate::sudoku::fields::{self, SEPARATORS};
use crate::sudoku::parser::Parser;
use crate::sudoku::{Options, PuzzleRecord, Record, list, shortcut};
use crate::text::{self, Content, Line, Source, decode};
use crate::{Cause, Problem};
use hamle_sudoku::{Grid, Size};
use std::io::{self, BufRead, BufReader, Read};
use std::sync::Arc;

/// A file with more lines than this before its first record is not taken for a table.
const MOST_LINES_ABOVE: usize = 1000;

/// Reads CSV or JSON Lines as a stream, and gives each record with the row that it stands in.
pub struct RowReader<'a> {
    /// `None` once there is nothing more to read.
    source: Option<BufReader<Source<'a>>>,
    parser: Parser,
    list: list::Scanner,
    lines_read: u64,
    /// Known from the first record on.
    table: Option<Arc<Table>>,
    above: Vec<Raw>,
    header: Option<String>,
}

struct Raw {
    bytes: Vec<u8>,
    ending: &'static str,
    line: Line,
}

impl<'a> RowReader<'a> {
    /// Starts reading; it waits for the first few bytes.
    pub fn new(source: impl Read + Send + 'a, options: Options) -> io::Result<Self> {
        let mut reader = Self {
            source: None,
            list: list::Scanner::new(options.clone()),
            parser: Parser::new(options),
            lines_read: 0,
            table: None,
            above: Vec::new(),
            header: None,
        };
        match text::sniff(source)? {
            Content::Text(text) => reader.source = Some(BufReader::with_capacity(64 << 10, text)),
            _ => reader.give_up(1, Cause::NotRows),
        }
        Ok(reader)
    }

    /// Appends about `most` rows, or fewer if more would mean waiting, and their records. It appends
    /// nothing only at the end. A problem that ends the reading is a record with no row.
    pub fn read_batch(
        &mut self,
        records: &mut Vec<Record>,
        rows: &mut Vec<KeptRow>,
        most: usize,
    ) -> io::Result<()> {
        while let Some(source) = &self.source {
            if rows.len() >= most.max(1) || !rows.is_empty() && source.buffer().is_empty() {
                break;
            }
            match self.next_row()? {
                Some(raw) => self.add(raw, records, rows),
                None if self.table.is_none() && self.source.is_some() => {
                    self.give_up(1, Cause::NothingFound)
                }
                None => self.source = None,
            }
        }
        records.extend(self.parser.records.ready.drain(..));
        Ok(())
    }

    fn give_up(&mut self, line: u64, cause: Cause) {
        let problem = Problem::on_line(line, cause);
        self.parser
            .records
            .ready
            .push_back(Record::Invalid(problem));
        self.source = None;
    }

    /// One line, or several while a quoted field is open.
    fn next_row(&mut self) -> io::Result<Option<Raw>> {
        let number = self.lines_read + 1;
        let mut bytes = Vec::new();
        let mut is_quoted = false;
        while let Some(source) = &mut self.source {
            let start = bytes.len();
            let ending = read_line(source, &mut bytes)?;
            self.lines_read += 1;
            if bytes.len() > LONGEST_LINE {
                self.give_up(number, Cause::LineTooLong { most: LONGEST_LINE });
                break;
            }
            let has_odd_quotes = memchr::memchr_iter(b'"', &bytes[start..]).count() % 2 == 1;
            is_quoted = if is_quoted {
                !has_odd_quotes
            } else {
                has_odd_quotes && self.opens_field(&decode(&bytes))
            };
            match ending {
                Some(ending) if is_quoted => bytes.extend(ending.bytes()),
                None if bytes.is_empty() => break,
                None if is_quoted => self.give_up(number, Cause::QuoteNotClosed),
                _ => {
                    let text = decode(&bytes).replace(['\r', '\n'], " ");
                    return Ok(Some(Raw {
                        bytes,
                        ending: ending.unwrap_or("\n"),
                        line: Line { number, text },
                    }));
                }
            }
        }
        Ok(None)
    }

    /// Whether a separator after this text would be part of its last field.
    fn opens_field(&self, text: &str) -> bool {
        let swallows = |&separator: &u8| {
            let longer = format!("{text}{}", char::from(separator));
            fields::split(&longer, separator).len() == fields::split(text, separator).len()
        };
        match &self.table {
            Some(table) => table.separator.iter().any(swallows),
            None => !text.trim_start().starts_with(['{', '#']) && SEPARATORS.iter().any(swallows),
        }
    }

    fn add(&mut self, raw: Raw, records: &mut Vec<Record>, rows: &mut Vec<KeptRow>) {
        let text = raw.line.text.trim();
        if self.table.is_none() {
            let is_document =
                text.starts_with(['[', '<']) || text.starts_with('{') && !text.ends_with('}');
            if is_document || self.above.len() == MOST_LINES_ABOVE {
                return self.give_up(raw.line.number, Cause::NotRows);
            }
        }
        let is_empty = text.chars().all(|symbol| " \t,;\"".contains(symbol));
        let found = if is_empty {
            None
        } else {
            self.parse(&raw.line, records)
        };
        let table = match &self.table {
            Some(table) => table.clone(),
            None if found.is_none() && !text.starts_with('{') => return self.above.push(raw),
            None => self.start_table(&raw, records, rows),
        };
        let role = match found {
            None if is_empty || text.starts_with('#') || text.starts_with("```") => Role::Other,
            None if self.header.as_deref() == Some(text) => Role::Header,
            _ => Role::Record,
        };
        if role == Role::Record {
            records.push(found.unwrap_or_else(|| lacking_puzzle(&raw)));
        }
        rows.push(self.kept(raw, role, table));
    }

    /// The row's first record. Warnings go straight to `records`.
    fn parse(&mut self, line: &Line, records: &mut Vec<Record>) -> Option<Record> {
        let mut puzzle = Grid::empty(Size::Nine).into();
        if self.parser.is_idle()
            && shortcut::read(format!("{}\n", line.text).as_bytes(), &mut puzzle).is_some()
        {
            return Some(Record::Puzzle(PuzzleRecord::new(line.number, puzzle)));
        }
        // No row is the solution of the one before.
        self.parser.records.previous = None;
        let line = line.clone();
        if line.text.trim_start().starts_with('{') {
            self.list.read_whole_line(line, &mut self.parser);
        } else {
            self.parser.line(line, false);
        }
        self.parser.flush();
        let mut first = None;
        while let Some(record) = self.parser.records.ready.pop_front() {
            match record {
                Record::Warning(_) => records.push(record),
                _ if first.is_none() => first = Some(record),
                Record::Puzzle(other) => self
                    .parser
                    .records
                    .warn(Problem::on_line(other.line(), Cause::SeveralPuzzles)),
                Record::Invalid(_) => {}
            }
        }
        first
    }

    /// Learns the table's shape from its first record, and gives the rows above that.
    fn start_table(
        &mut self,
        first: &Raw,
        records: &mut Vec<Record>,
        rows: &mut Vec<KeptRow>,
    ) -> Arc<Table> {
        let above = std::mem::take(&mut self.above);
        let mut table = Table::default();
        let mut header = None;
        if first.line.text.trim_start().starts_with('{') {
            table.names = keys_of(&first.bytes).unwrap_or_default();
        } else {
            let separator = separator_of(&first.line.text, &above);
            table.separator = Some(separator);
            table.width = fields::split(&first.line.text, separator).len();
            header = header_in(&above, separator, table.width);
            if let Some(text) = header.map(|index| above[index].line.text.as_str()) {
                table.names = fields::split(text, separator)
                    .into_iter()
                    .map(str::to_owned)
                    .collect();
                table.width = table.names.len();
                self.header = Some(text.trim().to_owned());
            }
        }
        let table = self.table.insert(Arc::new(table)).clone();
        for (index, raw) in above.into_iter().enumerate() {
            let role = match header {
                Some(header) if index == header => Role::Header,
                Some(header) if index > header && has_words(&raw) => Role::Record,
                _ => Role::Other,
            };
            if role == Role::Record {
                records.push(lacking_puzzle(&raw));
            }
            rows.push(self.kept(raw, role, table.clone()));
        }
        table
    }

    fn kept(&mut self, raw: Raw, role: Role, table: Arc<Table>) -> KeptRow {
        let width = table.separator.map_or(0, |separator| {
            fields::split(&raw.line.text, separator).len()
        });
        if role == Role::Record && width > table.width {
            self.parser
                .records
                .warn(raw.line.whole_problem(Cause::RowTooWide));
        }
        KeptRow {
            bytes: raw.bytes,
            ending: raw.ending,
            missing: table.width.saturating_sub(width),
            role,
            table,
        }
    }
}

fn lacking_puzzle(raw: &Raw) -> Record {
    Record::Invalid(raw.line.whole_problem(Cause::NoPuzzleInRecord))
}

fn has_words(raw: &Raw) -> bool {
    raw.line.text.contains(char::is_alphanumeric) && !raw.line.text.starts_with('#')
}

/// Chooses the separator that sets the puzzle apart in `text`, and that the lines above use as
/// well.
fn separator_of(text: &str, above: &[Raw]) -> u8 {
    let score = |&separator: &u8| {
        let fields = fields::split(text, separator);
        let is_grid = |field: &&str| field.len() >= 16 && !field.contains(['\t', ';', ',']);
        let is_used = |raw: &Raw| raw.line.text.as_bytes().contains(&separator);
        (
            fields.len() > 1,
            fields.iter().any(is_grid),
            above.iter().any(is_used),
        )
    };
    SEPARATORS.into_iter().max_by_key(score).unwrap_or(b',')
}

/// Finds the header, which is the line that names the most columns. A title names only one, and a
/// row that lacks its puzzle has one name fewer than the header.
fn header_in(above: &[Raw], separator: u8, width: usize) -> Option<usize> {
    let names = |raw: &Raw| {
        let fields = fields::split(&raw.line.text, separator);
        let count = fields
            .iter()
            .filter(|field| field.contains(char::is_alphabetic))
            .count();
        if has_words(raw) && (fields.len() > 1 || width == 1) {
            count
        } else {
            0
        }
    };
    let most = above.iter().map(names).max().filter(|&most| most > 0)?;
    match width {
        1 => above.iter().rposition(|raw| names(raw) == most),
        _ => above.iter().position(|raw| names(raw) == most),
    }
}

/// Appends a line to `bytes`, up to a little over the limit, and gives its ending if it has one.
fn read_line(source: &mut impl BufRead, bytes: &mut Vec<u8>) -> io::Result<Option<&'static str>> {
    while bytes.len() <= LONGEST_LINE {
        let buffer = source.fill_buf()?;
        let length = memchr::memchr2(b'\n', b'\r', buffer).unwrap_or(buffer.len());
        let last = buffer.get(length).copied();
        bytes.extend(&buffer[..length]);
        source.consume(length + usize::from(last.is_some()));
        match last {
            Some(b'\n') => return Ok(Some("\n")),
            Some(_) if source.fill_buf()?.first() == Some(&b'\n') => {
                source.consume(1);
                return Ok(Some("\r\n"));
            }
            Some(_) => return Ok(Some("\r")),
            None if length == 0 => break,
            None => {}
        }
    }
    Ok(None)
}
