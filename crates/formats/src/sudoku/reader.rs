use super::keys::Role;
use super::parser::Parser;
use super::remarks::{self, LeftOver, Remarks};
use super::shortcut::Shortcut;
use super::table::Table;
use super::verdict::Verdicts;
use super::{Layout, Options, PuzzleRecord, Record, object, variant};
use crate::input::{self, Field, Input, Item, Name, Syntax};
use crate::text::{self, Line};
use crate::{Cause, Problem};
use std::collections::VecDeque;
use std::io::{self, Read};

/// Reads Sudoku records in any supported format and encoding, as a stream.
///
/// Input without any record gives one [`Record::Invalid`], with [`Cause::NothingFound`].
pub struct Reader<'a> {
    pub(super) input: Input<'a>,
    pub(super) parser: Parser,
    pub(super) table: Option<Table>,
    pub(super) verdicts: Verdicts,
    shortcut: Shortcut,
    /// The objects that are read piece by piece, the outermost first.
    scopes: Vec<Scope>,
    /// Records that were ready beyond those asked for.
    waiting: VecDeque<Record>,
    has_ended: bool,
}

struct Scope {
    /// What the fields so far say, with those of the scopes around it.
    remarks: Remarks,
    /// It holds solutions, or something else that is no puzzle.
    is_skipped: bool,
    /// How many records had come when it opened.
    records_before: u64,
}

impl<'a> Reader<'a> {
    /// Starts reading; it waits for the first few bytes.
    pub fn new(source: impl Read + Send + 'a, options: Options) -> io::Result<Self> {
        Ok(Self {
            input: Input::new(text::open(source)?)?,
            parser: Parser::new(options),
            table: None,
            verdicts: Verdicts::default(),
            shortcut: Shortcut::default(),
            scopes: Vec::new(),
            waiting: VecDeque::new(),
            has_ended: false,
        })
    }

    /// Appends records until `batch` holds `most`, or until more would mean waiting for input. It
    /// appends none only at the end of the input. This is much faster than one record at a time.
    #[inline]
    pub fn read_batch(&mut self, batch: &mut Vec<Record>, most: usize) -> io::Result<()> {
        let start = batch.len();
        let most = most.max(start + 1);
        batch.extend(self.waiting.drain(..self.waiting.len().min(most - start)));
        // A warning that has come before is dropped, and may have been all there was.
        while batch.len() == start && !self.has_ended {
            let read = self.read_unsettled(batch, most);
            self.verdicts.settle(batch, start, &self.parser.options);
            self.waiting.extend(batch.drain(most.min(batch.len())..));
            read?;
        }
        Ok(())
    }

    #[inline]
    fn read_unsettled(&mut self, batch: &mut Vec<Record>, most: usize) -> io::Result<()> {
        let start = batch.len();
        while batch.len() < most && !self.has_ended {
            let lacks_text = self.take_clean_records(batch, most);
            if batch.len() >= most {
                break;
            }
            let is_in_list = self.input.is_in_list();
            // A list may be one endless line, and its items are short.
            let would_wait = self.input.lines().is_some_and(|lines| {
                lacks_text || !(is_in_list && lines.unread().len() > 2048 || lines.is_ready())
            });
            if !would_wait {
                self.step()?;
            } else if let Some(lines) = self.input.lines() {
                // A program that has written a whole line may be waiting for its answer.
                if lines.unread().is_empty() {
                    self.parser.release_one_line();
                }
                if batch.len() > start || !self.parser.records.ready.is_empty() {
                    batch.extend(self.parser.records.ready.drain(..));
                    break;
                }
                lines.read_more()?;
            }
            batch.extend(self.parser.records.ready.drain(..));
        }
        Ok(())
    }

    /// Returns whether it stopped because the buffer ends too soon to tell what comes next.
    #[inline]
    pub(super) fn take_clean_records(&mut self, batch: &mut Vec<Record>, most: usize) -> bool {
        let is_in_list = self.input.is_in_list();
        let is_skipped = self.scopes.last().is_some_and(|scope| scope.is_skipped);
        let Some(lines) = self.input.lines().filter(|_| !is_skipped) else {
            return false;
        };
        let mut run = self.shortcut.run(lines, &mut self.parser, batch, most);
        if is_in_list {
            run.take_items();
            return false;
        }
        run.take_lines(self.table.as_mut());
        self.table.is_none() && run.take_grids()
    }

    /// Reads one item, or ends the reading.
    pub(super) fn step(&mut self) -> io::Result<()> {
        let item = self.input.next()?;
        let syntax = self.input.syntax();
        self.parser.set_syntax(syntax);
        let from = self.parser.options.from;
        match (item, from.filter(|format| !format.has_syntax(syntax))) {
            (Some(item), Some(format)) => {
                let cause = Cause::OtherFormat {
                    format: format.id(),
                };
                self.parser.interrupt(Problem::on_line(item.line(), cause));
            }
            (Some(item), None) => return self.add(item),
            (None, _) => self.end_sheet(),
        }
        self.end_table();
        self.parser.finish();
        self.has_ended = true;
        Ok(())
    }

    pub(super) fn has_ended(&self) -> bool {
        self.has_ended
    }

    fn add(&mut self, item: Item) -> io::Result<()> {
        let is_skipped = self.scopes.last().is_some_and(|scope| scope.is_skipped);
        if !matches!(item, Item::Line(_) | Item::Warning(_)) {
            self.end_table();
        }
        match item {
            Item::Line(line) => return self.add_line(line),
            Item::Open(name) => self.open(&name, is_skipped),
            Item::Close => {
                self.scopes.pop();
                let outer = self.scopes.last().map(|scope| scope.remarks.clone());
                self.parser.records.context = outer.unwrap_or_default();
            }
            Item::Sheet(name) => {
                self.end_sheet();
                self.parser.start_sheet(name);
            }
            Item::Invalid(problem) => self.parser.interrupt(problem),
            _ if is_skipped => {}
            Item::Field(field) => self.add_field(field),
            other => object::add(other, &mut self.parser),
        }
        Ok(())
    }

    fn add_line(&mut self, mut line: Line) -> io::Result<()> {
        if let Some(table) = self.table.as_mut().filter(|table| table.may_have(&line)) {
            let mut record = self.input.row(line, &table.header)?;
            if table.accepts(&mut record) {
                object::add(Item::Record(record), &mut self.parser);
                return Ok(());
            }
            line = record.row.unwrap_or(Line::new(record.line, ""));
        }
        let names_puzzle = self.table.as_ref().is_some_and(Table::names_puzzle);
        let has_rows = self.table.as_ref().is_some_and(|table| table.has_rows);
        let is_spacing = line.text.is_empty()
            || line.text.contains("|-") && !line.text.contains(char::is_alphanumeric)
            || line.text.contains("|:")
            || line.text.contains("| --");
        match Table::of(&line).filter(|next| next.names_puzzle() || !(names_puzzle && has_rows)) {
            Some(next) => {
                self.end_table();
                self.table = Some(next);
            }
            // The rule under a Markdown header must not end it.
            None if is_spacing && self.table.is_some() && !has_rows => {}
            None => {
                if !has_rows && !self.parser.is_comment(&line) {
                    self.end_table();
                }
                object::add(Item::Line(line), &mut self.parser);
                if self.parser.follows_one_line() && !names_puzzle {
                    self.table = None;
                }
            }
        }
        Ok(())
    }

    /// A header with no row under it was a title, or the labels of a grid.
    pub(super) fn end_table(&mut self) {
        if let Some(table) = self.table.take().filter(|table| !table.has_rows) {
            object::add(Item::Line(table.header.line), &mut self.parser);
        }
    }

    /// A grid at the foot of a sheet may end in empty rows, which the sheet does not list.
    fn end_sheet(&mut self) {
        if self.input.syntax() == Syntax::Workbook {
            (0..8).for_each(|_| self.parser.line(Line::new(0, Input::EMPTY_ROW)));
        }
    }

    fn open(&mut self, name: &Name, is_skipped: bool) {
        self.parser.end_grids();
        let role = Role::of(name);
        let mut remarks = self.parser.records.context.clone();
        remarks.declared.extend(variant::by_key(name));
        self.parser.records.context = remarks.clone();
        self.scopes.push(Scope {
            remarks,
            is_skipped: is_skipped || role.is_of_play() || name.is_bookkeeping(),
            records_before: self.parser.records.count,
        });
    }

    /// A field of an object that is read piece by piece holds puzzles, or speaks of those to come.
    fn add_field(&mut self, field: Field) {
        let line = field.value.line;
        let record = input::Record {
            line,
            fields: vec![field],
            row: None,
        };
        let puzzles = object::read(&record, &self.parser.options);
        let field = &record.fields[0];
        if puzzles.is_empty()
            && !Role::of(&field.name).is_answer()
            && let Some(scope) = self.scopes.last_mut()
        {
            let remarks = remarks::of_field(field, 81);
            let is_late = self.parser.records.count > scope.records_before;
            scope.remarks.add(&remarks);
            self.parser.records.context = scope.remarks.clone();
            let is_quiet = matches!(remarks.left_over, Some(LeftOver { is_quiet: true, .. }));
            if is_late && !remarks.is_empty() && !is_quiet && !self.parser.options.classic {
                let cause = Cause::LateField {
                    name: field.label(),
                };
                self.parser
                    .record(Err(Problem::on_line(line, cause)), Layout::Record);
            }
        }
        for puzzle in puzzles {
            self.parser.record(puzzle, Layout::Record);
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = io::Result<Record>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut batch = Vec::with_capacity(2);
        self.read_batch(&mut batch, 1)
            .map(|()| batch.pop())
            .transpose()
    }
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
