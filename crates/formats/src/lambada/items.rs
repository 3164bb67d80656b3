//! Takes the boards from the items of an input: its lines, its lists and its records.

use super::boards::{Around, Boards};
use super::fields::{self, Role};
use super::left_over::{self, may_be_lamps};
use super::parser::Parser;
use super::{InputFormat, flip};
use crate::input::{Field, Input, Item, Record, Value};
use crate::limits::LONGEST_LINE;
use crate::text::{Line, number, quoted};
use crate::{Cause, Problem, ReadError};
use hamle_lambada::Target;

pub(super) fn read(mut input: Input<'_>, boards: &mut Boards<'_>) -> Result<(), ReadError> {
    let mut parser = Parser::default();
    while !boards.is_stopped
        && let Some(item) = input.next()?
    {
        boards.syntax = input.syntax();
        match item {
            Item::Open(name) if Role::of(&name) == Role::Solution => input.skip_to_close()?,
            other => add(other, &mut parser, boards)?,
        }
    }
    Ok(parser.end_board(boards)?)
}

fn add(item: Item, parser: &mut Parser, boards: &mut Boards<'_>) -> Result<(), Box<Problem>> {
    match item {
        Item::Line(line) => parser.line(&line.tidied(), boards)?,
        Item::Caption(line) => parser.caption(&line.tidied(), boards)?,
        Item::Text(line) if line.text.contains('\n') => {
            for text in line.text.lines() {
                parser.line(&Line::new(line.number, text).tidied(), boards)?;
            }
            parser.end_rows();
        }
        Item::Text(line) => parser.line(&line.tidied(), boards)?,
        Item::List(items) if items.iter().all(|item| is_cell(&item.text)) => {
            parser.list(&items, boards)?
        }
        // Among lamps, a word such as `null` is no title.
        Item::List(ref items)
            if items.iter().any(|item| is_cell(&item.text))
                && let Some(stray) = items
                    .iter()
                    .find(|item| item.is_title() && !is_cell(&item.text)) =>
        {
            let found = quoted(&stray.text);
            return Err(stray.whole_problem(Cause::LampSymbol { found }));
        }
        Item::List(items) => {
            items
                .into_iter()
                .try_for_each(|item| add(Item::Text(item), parser, boards))?;
            parser.end_rows();
        }
        Item::EndOfLists | Item::Frame | Item::Close => parser.end_rows(),
        Item::Record(ref record) if let Some(cells) = fields::numbered_cells(record) => {
            parser.list(&cells, boards)?
        }
        Item::Record(ref record) if let Some(rows) = fields::frame_rows(record) => {
            let mut rows = rows.into_iter();
            rows.try_for_each(|row| add(Item::Record(row), parser, boards))?
        }
        Item::Record(record) => {
            parser.end_board(boards)?;
            let around = boards.record.clone();
            if let Err(problem) = add_record(&record, boards) {
                boards.refuse(record.place(problem));
            }
            boards.record = Around {
                line: None,
                ..around
            };
        }
        // The pairs of so long a list would pass for rows of two lamps.
        Item::Open(name) if name.key == "lit" => {
            return Err(Problem::on_line(
                1,
                Cause::LineTooLong { most: LONGEST_LINE },
            ));
        }
        Item::Field(field)
            if Role::of(&field.name) == Role::Board && may_be_lamps(&field.value) =>
        {
            add_value(&field.value, boards)?
        }
        Item::Field(field) => add_other_field(&field, boards)?,
        Item::Save(save) => {
            parser.end_board(boards)?;
            boards.add(
                save.id().number,
                flip::saved(&save),
                Some(Target::Off),
                InputFormat::Flip,
            );
        }
        Item::Warning(warning) => boards.warnings.add(|| warning),
        Item::Invalid(problem) => return Err(problem),
        Item::Open(_) | Item::Sheet(_) => {}
    }
    Ok(())
}

/// Whether an item of a list is one lamp or one number, and not a row in quotes.
fn is_cell(text: &str) -> bool {
    let is_row =
        text.len() > 1 && text.trim_matches(['0', '1']).is_empty() && !matches!(text, "10" | "11");
    let is_switch = ["true", "false"]
        .iter()
        .any(|word| text.eq_ignore_ascii_case(word));
    !is_row && (text.chars().count() <= 1 || number(text).is_some() || is_switch)
}

fn add_value(value: &Value, boards: &mut Boards<'_>) -> Result<(), Box<Problem>> {
    let mut parser = Parser::default();
    for item in Item::all_of(value.clone()) {
        add(item, &mut parser, boards)?;
    }
    parser.end_board(boards)
}

fn add_record(record: &Record, boards: &mut Boards<'_>) -> Result<(), Box<Problem>> {
    let on_line = |cause| Problem::on_line(record.line, cause);
    let of_boards = fields::of_boards(record);
    if of_boards.is_empty() {
        return Err(on_line(Cause::NothingFound));
    }
    if let Some(side) = fields::unclear_side(record, of_boards[0]) {
        return Err(left_over::refusal(&side.label(), side.value.line));
    }
    for field in &record.fields {
        if !of_boards.iter().any(|board| std::ptr::eq(*board, field)) {
            add_other_field(field, boards)?;
        }
    }
    let around = &mut boards.record;
    around.line = Some(record.line);
    around.id = record.id().or(around.id.take());
    around.size = fields::size(record).map_err(on_line)?.or(around.size);
    for field in of_boards {
        match boards
            .record
            .size
            .and_then(|size| fields::listed(field, size))
        {
            Some(lit) => boards.add(record.line, lit.map_err(on_line), None, InputFormat::Json),
            None => add_value(&field.value, boards)?,
        }
    }
    Ok(())
}

fn add_other_field(field: &Field, boards: &mut Boards<'_>) -> Result<(), Box<Problem>> {
    match Role::of(&field.name) {
        Role::Target if !field.value.is_empty() => {
            boards.record.target = Some(fields::target(field)?)
        }
        Role::Board | Role::Other => left_over::in_field(field)?,
        Role::Target | Role::Size | Role::Solution => {}
    }
    Ok(())
}
