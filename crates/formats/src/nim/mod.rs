//! Files of Nim positions: the heaps of one position on each line, in each row or in each list.

mod columns;
mod counts;
mod fields;
mod left_over;
mod options;
mod rules;
mod series;
mod typed;

pub use options::{InputFormat, Options};

use crate::input::{Input, Item, Record};
use crate::limits::MOST_HEAPS;
use crate::problem::Warnings;
use crate::text::{self, Line, not_a_number, number, refuse_error_cell};
use crate::{Cause, Id, Problem, ReadError};
use columns::Columns;
use fields::Role;
use std::io::Read;
use typed::Typed;

/// The heaps of a position, and its place in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PositionRecord {
    /// The stones in each heap. There is at least one heap.
    pub heaps: Vec<u64>,
    /// The line on which it starts, from 1.
    pub line: u64,
    /// What the file calls it.
    pub id: Option<Id>,
}

/// Positions, and what was odd about their file.
#[derive(Debug)]
pub struct PositionsFile {
    /// Each position, or why it cannot be read. There is at least one.
    pub positions: Vec<Result<PositionRecord, Box<Problem>>>,
    /// The first twenty warnings.
    pub warnings: Vec<Problem>,
}

/// Reads positions such as `3 5 7` or `3-5-7` from text, a table, a sheet or JSON. A fault that
/// bears on the whole file is an error.
pub fn read_positions(
    source: impl Read + Send,
    options: &Options,
) -> Result<PositionsFile, ReadError> {
    let mut input = Input::new(text::open(source)?, fields::TABLES)?.with_first_sheet();
    let mut parser = Parser {
        options,
        positions: Vec::new(),
        heap_count: 0,
        has_fields: false,
        warnings: Warnings::default(),
    };
    while let Some(item) = input.next()? {
        let is_title =
            matches!(&item, Item::Line(line) if line.is_title() || line.text.trim().is_empty());
        let wrong_format = options
            .from
            .filter(|from| !from.has_syntax(input.syntax()) && !is_title);
        match (item, wrong_format) {
            (item, Some(format)) => {
                let cause = Cause::OtherFormat {
                    format: format.into(),
                };
                return Err(Problem::on_line(item.line(), cause).into());
            }
            (Item::Open(name), _) if Role::of(&name) == Role::Result || name.is_bookkeeping() => {
                input.skip_to_close()?
            }
            (item, _) => parser.add(item)?,
        }
    }
    if !parser.has_fields {
        counts::drop_column_numbers(&mut parser.positions, options.from, &mut parser.warnings);
        counts::drop_counts(&mut parser.positions, options.from, &mut parser.warnings)?;
    }
    if parser.positions.is_empty() {
        return Err(Problem::on_line(1, Cause::ExpectedHeaps).into());
    }
    Ok(PositionsFile {
        positions: parser.positions,
        warnings: parser.warnings.0,
    })
}

struct Parser<'a> {
    options: &'a Options,
    positions: Vec<Result<PositionRecord, Box<Problem>>>,
    heap_count: usize,
    /// Some position came from a list or a record, so the file has no lines that count.
    has_fields: bool,
    warnings: Warnings,
}

impl Parser<'_> {
    fn add(&mut self, item: Item) -> Result<(), Box<Problem>> {
        match item {
            Item::Line(line) => self.add_line(&line.tidied())?,
            Item::Text(line) => {
                self.has_fields = true;
                self.add_line(&line.tidied())?;
            }
            Item::Caption(line) => left_over::in_title(&line, self.options)?,
            Item::List(items)
                if items.iter().any(|item| number(&item.text).is_some()) || items.is_empty() =>
            {
                self.has_fields = true;
                let line = Line::joining(&items);
                self.push(&line, heaps_in(&line, line.text.split(", ")), None)?;
            }
            Item::List(items) => items
                .into_iter()
                .try_for_each(|item| self.add(Item::Text(item)))?,
            Item::Record(record) => self.add_record(&record)?,
            Item::Field(field) if fields::holds_positions(&field) => {
                Item::all_of(field.value)
                    .into_iter()
                    .try_for_each(|item| self.add(item))?;
            }
            Item::Field(field) => left_over::in_field(&field, self.options)?,
            Item::Save(save) => return Err(save.id().whole_problem(Cause::OtherGame)),
            Item::Warning(warning) => self.warnings.add(|| warning),
            Item::Invalid(problem) => return Err(problem),
            Item::EndOfLists | Item::Frame | Item::Open(_) | Item::Close | Item::Sheet(_) => {}
        }
        Ok(())
    }

    fn add_line(&mut self, line: &Line) -> Result<(), Box<Problem>> {
        if let Err(problem) = refuse_error_cell(line) {
            return self.push(line, Err(problem), None);
        }
        match typed::sort(line) {
            Typed::Title { looks_like_data } => {
                left_over::in_title(line, self.options)?;
                if looks_like_data {
                    self.warnings.add(|| line.whole_problem(Cause::LineSkipped));
                }
                Ok(())
            }
            Typed::LeftOver => {
                self.push(line, Err(left_over::refusal(&line.text, line.number)), None)
            }
            // The commas of "Take 1, 3 or 4" part no label from its heaps.
            Typed::Heaps { label, .. } if !line.text.contains(':') && rules::has_limit(label) => {
                left_over::in_title(line, self.options)
            }
            Typed::Heaps {
                label,
                words,
                comment,
            } => {
                let remark = Line::new(line.number, [label, comment].join(" "));
                let heaps =
                    left_over::in_title(&remark, self.options).and_then(|()| heaps_in(line, words));
                let id = label.trim_matches([' ', '"', '|']);
                self.push(line, heaps, (!id.is_empty()).then(|| Id::of_text(id)))
            }
        }
    }

    fn add_record(&mut self, record: &Record) -> Result<(), Box<Problem>> {
        self.has_fields = true;
        if let Some(rows) = columns::frame_rows(record) {
            return rows.iter().try_for_each(|row| self.add_record(row));
        }
        let columns = Columns::of(record);
        let judged = match columns.rival {
            Some(rival) => Err(left_over::refusal(&rival.label(), rival.value.line)),
            None => (columns.others.iter())
                .try_for_each(|field| left_over::in_field(field, self.options)),
        };
        if judged.is_ok() && columns.hold_positions() {
            let fields = columns.of_heaps.into_iter();
            let mut items = fields.flat_map(|field| Item::all_of(field.value.clone()));
            return items.try_for_each(|item| self.add(item));
        }
        let line = Line::new(record.line, columns.texts().join("\t")).tidied();
        // One text may list the heaps. Of several, each is one heap, so that `1,000` is never two.
        let mut words = Vec::from_iter(line.text.split('\t').map(str::trim));
        if words.len() == 1 && !typed::is_thousands(words[0]) {
            words = typed::words(&line.text);
        }
        let heaps = judged.and_then(|()| heaps_in(&line, words));
        self.push(
            &line,
            heaps.map_err(|problem| record.place(problem)),
            record.id(),
        )
    }

    fn push(
        &mut self,
        line: &Line,
        heaps: Result<Vec<u64>, Box<Problem>>,
        id: Option<Id>,
    ) -> Result<(), Box<Problem>> {
        self.heap_count += heaps.as_ref().map_or(1, Vec::len);
        if self.heap_count > MOST_HEAPS {
            return Err(line.whole_problem(Cause::TooManyHeaps { most: MOST_HEAPS }));
        }
        let line = line.number;
        self.positions
            .push(heaps.map(|heaps| PositionRecord { heaps, line, id }));
        Ok(())
    }
}

/// `words` are parts of the line.
fn heaps_in<'a>(
    line: &Line,
    words: impl IntoIterator<Item = &'a str>,
) -> Result<Vec<u64>, Box<Problem>> {
    let heap = |word: &str| match (word.parse(), number(word)) {
        // It is most likely the end of `1,000` or `1 000`.
        _ if word.len() == 3 && word.starts_with('0') && !word.contains('.') => {
            Err(not_a_number(line, word))
        }
        (Ok(stones), _) => Ok(stones),
        (_, Some(found)) if (0..i64::MAX).contains(&found.value) => Ok(found.value.unsigned_abs()),
        (_, None) if !word.is_empty() => Err(not_a_number(line, word)),
        _ => Err(line.problem_at(word, Cause::ExpectedHeaps)),
    };
    let heaps: Vec<u64> = words.into_iter().map(heap).collect::<Result<_, _>>()?;
    if heaps.is_empty() {
        return Err(line.whole_problem(Cause::ExpectedHeaps));
    }
    Ok(heaps)
}
