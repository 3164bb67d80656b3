use super::keys::Role;
use super::parser::Parser;
use super::remarks::{self, Remarks};
use super::shortcut::Shortcut;
use super::verdict::Verdicts;
use super::{Layout, Options, PuzzleRecord, Record, items, object, variant};
use crate::input::{self, EMPTY_ROW, Field, Input, Item, Name, Syntax, Value};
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
    /// How many records had come when it opened.
    records_before: u64,
}

impl<'a> Reader<'a> {
    /// Starts reading; it waits for the first few bytes.
    pub fn new(source: impl Read + Send + 'a, options: Options) -> io::Result<Self> {
        let (content, ready) = match text::open(source)? {
            // A picture is read whole, and leaves no text.
            #[cfg(feature = "pictures")]
            text::Content::Picture(bytes) => (
                text::Content::Binary,
                Some(super::picture::records(bytes, &options)?),
            ),
            content => (content, None),
        };
        Ok(Self {
            input: Input::new(content, object::TABLES)?,
            shortcut: Shortcut::new(&options),
            parser: Parser::new(options),
            verdicts: Verdicts::default(),
            scopes: Vec::new(),
            has_ended: ready.is_some(),
            waiting: ready.unwrap_or_default(),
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
            let would_wait = self.input.text().is_some_and(|(lines, _)| {
                lacks_text || !(is_in_list && lines.unread().len() > 2048 || lines.is_ready())
            });
            if !would_wait {
                self.step()?;
            } else if let Some((lines, _)) = self.input.text() {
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
        let Some((lines, header)) = self.input.text() else {
            return false;
        };
        let mut run = self.shortcut.run(lines, &mut self.parser, batch, most);
        if is_in_list {
            run.take_items();
            return false;
        }
        run.take_lines(header);
        header.is_none() && (run.take_small_lines() || run.take_grids())
    }

    /// Reads one item, or ends the reading.
    pub(super) fn step(&mut self) -> io::Result<()> {
        let item = self.input.next()?;
        let syntax = self.input.syntax();
        self.parser.syntax = syntax;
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
        self.parser.finish();
        self.has_ended = true;
        Ok(())
    }

    pub(super) fn has_ended(&self) -> bool {
        self.has_ended
    }

    fn add(&mut self, item: Item) -> io::Result<()> {
        match item {
            Item::Open(name) if Role::of(&name).is_of_play() || name.is_bookkeeping() => {
                self.input.skip_to_close()?;
            }
            Item::Open(name) => self.open(&name),
            Item::Field(field) => self.add_field(field),
            Item::Close => {
                self.scopes.pop();
                let outer = self.scopes.last().map(|scope| scope.remarks.clone());
                self.parser.records.context = outer.unwrap_or_default();
            }
            Item::Sheet(name) => {
                self.end_sheet();
                self.parser.start_sheet(name);
            }
            other => items::add(other, &mut self.parser),
        }
        Ok(())
    }

    /// A grid at the foot of a sheet may end in empty rows, which the sheet does not list.
    fn end_sheet(&mut self) {
        if self.input.syntax() == Syntax::Workbook {
            (0..8).for_each(|_| self.parser.line(Line::new(0, EMPTY_ROW)));
        }
    }

    fn open(&mut self, name: &Name) {
        self.parser.end_grids();
        let mut remarks = self.parser.records.context.clone();
        remarks.declared.extend(variant::by_key(name));
        self.parser.records.context = remarks.clone();
        self.scopes.push(Scope {
            remarks,
            records_before: self.parser.records.count,
        });
    }

    /// A field of an object that is read piece by piece holds puzzles, or speaks of those to come.
    fn add_field(&mut self, field: Field) {
        if long_column(&field).is_some_and(|values| !values.into_iter().any(object::may_hold_grid))
        {
            return self.add_to_scope(&field);
        }
        let record = input::Record {
            line: field.value.line,
            fields: vec![field],
            row: None,
        };
        let puzzles = object::read(&record, &self.parser.options);
        if puzzles.is_empty() {
            self.add_to_scope(&record.fields[0]);
        }
        for puzzle in puzzles {
            self.parser.record(puzzle, Layout::Record);
        }
    }

    fn add_to_scope(&mut self, field: &Field) {
        let Some(scope) = self.scopes.last_mut() else {
            return;
        };
        let remarks = match long_column(field) {
            Some(values) => {
                let of_row = |value: &Value| Field {
                    name: field.name.clone(),
                    value: value.clone(),
                };
                values
                    .into_iter()
                    .map(|value| remarks::of_field(&of_row(value), 81))
                    .collect()
            }
            None => remarks::of_field(field, 81),
        };
        scope.remarks.add(&remarks);
        self.parser.records.context = scope.remarks.clone();
        let is_late = self.parser.records.count > scope.records_before;
        if is_late && remarks.are_loud() && !self.parser.options.classic {
            let cause = Cause::LateField {
                name: field.label(),
            };
            self.parser.record(
                Err(Problem::on_line(field.value.line, cause)),
                Layout::Record,
            );
        }
    }
}

/// The field's values, if it has more than a grid has cells. It is then a data frame's column.
fn long_column(field: &Field) -> Option<Vec<&Value>> {
    field.value.column().filter(|values| values.len() > 256)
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
