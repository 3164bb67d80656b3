//! Takes the boards from the items of an input: its lines, its lists and its records.

use super::boards::{Around, Boards, empty_board};
use super::left_over::{self, may_be_lamps, names_solution};
use super::parser::Parser;
use super::target::target_named;
use super::{InputFormat, flip};
use crate::input::{Field, Header, Input, Item, Name, Record, Value};
use crate::limits::LONGEST_LINE;
use crate::text::{Line, number, quoted};
use crate::{Cause, Problem, ReadError};
use hamle_lambada::{Board, Cell, Size, Target};

const BOARD_WORDS: &str = "board boards grid grids puzzle puzzles lamps lights lit matrix state \
    initial start tahta lambalar bulmaca";

pub(super) fn read(mut input: Input<'_>, boards: &mut Boards<'_>) -> Result<(), ReadError> {
    let mut parser = Parser::default();
    let mut header = None;
    // How many of the large objects and lists that are open hold no boards.
    let mut skipped = 0;
    while !boards.is_stopped
        && let Some(item) = input.next()?
    {
        boards.syntax = input.syntax();
        let item = match (item, &header) {
            (Item::Line(line), Some(header)) if is_row(&line, header) => {
                Item::Record(input.row(line, header)?)
            }
            (Item::Line(line), _) if let Some(found) = header_in(&line) => {
                header = Some(found);
                continue;
            }
            (item, _) => item,
        };
        match item {
            Item::Open(name) if skipped > 0 || names_solution(&name) => skipped += 1,
            Item::Close if skipped > 0 => skipped -= 1,
            _ if skipped > 0 => {}
            item => add(item, &mut parser, boards)?,
        }
    }
    Ok(parser.end_board(boards)?)
}

/// A header with a column of boards. Others only label the columns of a picture or a list.
fn header_in(line: &Line) -> Option<Header> {
    line.text
        .bytes()
        .take(80)
        .find(u8::is_ascii_lowercase)
        .or(line
            .text
            .bytes()
            .take(80)
            .find(|byte| matches!(byte, b'A' | b'I' | b'E')))?;
    let is_board = |name: &Name| {
        name.words().count() == 1
            && name.stem().is_none()
            && name.has_word_in(BOARD_WORDS)
            && !name.has_word_in("lit lamps lambalar")
    };
    Header::of(line).filter(|header| {
        header.names.iter().any(is_board)
            && header.names.iter().all(|name| {
                !name.written.contains(' ') || name.is_ordinary() && name.stem().is_none()
            })
    })
}

fn is_row(line: &Line, header: &Header) -> bool {
    let fields = header.fields_of(&line.text);
    let is_written = line
        .text
        .contains(|c: char| c.is_alphanumeric() || c == '#');
    fields.len() >= 2 && is_written && !line.text.starts_with("# ") && line.text != header.line.text
}

fn add(item: Item, parser: &mut Parser, boards: &mut Boards<'_>) -> Result<(), Box<Problem>> {
    match item {
        Item::Line(line) => parser.line(&line.tidied(), boards)?,
        Item::Caption(line) => parser.caption(&line.tidied(), boards)?,
        Item::Text(line) => {
            for text in line.text.lines() {
                parser.line(&Line::new(line.number, text).tidied(), boards)?;
            }
            if line.text.contains('\n') {
                parser.end_rows();
            }
        }
        Item::List(items) if items.iter().all(is_cell) => {
            parser.list(&Line::joining(&items), boards)?
        }
        Item::List(items) => {
            for item in items {
                add(Item::Text(item), parser, boards)?;
            }
            parser.end_rows();
        }
        Item::EndOfLists | Item::Close => parser.end_rows(),
        Item::Record(record) => {
            parser.end_board(boards)?;
            let around = boards.record.clone();
            boards.record.id = record.id().or(around.id.clone());
            if let Err(problem) = add_record(&record, boards) {
                boards.refuse(record.place(problem));
            }
            boards.record = Around {
                line: None,
                ..around
            };
        }
        Item::Open(name) if name.key == "lit" => {
            return Err(Problem::on_line(
                1,
                Cause::LineTooLong { most: LONGEST_LINE },
            ));
        }
        Item::Field(field) if holds_boards(&field, true) => add_value(&field.value, boards)?,
        Item::Field(field) if is_target(&field.name) => {
            boards.record.target = Some(target_in(&field)?)
        }
        Item::Field(field) => left_over::in_field(&field)?,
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
fn is_cell(item: &Line) -> bool {
    let text = item.text.as_str();
    let is_row_of_digits = text.len() >= 3 && text.bytes().all(|byte| matches!(byte, b'0' | b'1'))
        || matches!(text, "00" | "01");
    text.chars().count() <= 1
        || number(text).is_some() && !is_row_of_digits
        || Value::of_text(0, text).switch().is_some() && !is_row_of_digits && text.len() >= 4
}

fn add_value(value: &Value, boards: &mut Boards<'_>) -> Result<(), Box<Problem>> {
    let mut parser = Parser::default();
    for item in Item::all_of(value.clone()) {
        add(item, &mut parser, boards)?;
    }
    parser.end_board(boards)
}

fn is_target(name: &Name) -> bool {
    name.has_word_in("target goal hedef")
}

/// With `must_be_named`, its name must say so as well as its value.
fn holds_boards(field: &Field, must_be_named: bool) -> bool {
    let Field { name, value } = field;
    let is_named = name.has_word_in(BOARD_WORDS);
    let is_text = value.text().is_some_and(|text| {
        is_named
            && text.len() >= 4
            && (may_be_lamps(&Value::of_text(0, text)) || text.contains([':', '#', '/', '\n']))
    });
    !names_solution(name)
        && !is_target(name)
        && !name.is_origin()
        && (is_named || !must_be_named)
        && (may_be_lamps(value) || is_text || name.key == "lit" && value.list().is_some())
}

fn add_record(record: &Record, boards: &mut Boards<'_>) -> Result<(), Box<Problem>> {
    let first = |must_be_named| {
        record
            .fields
            .iter()
            .find(|field| holds_boards(field, must_be_named))
    };
    let main = first(true).or_else(|| first(false));
    // `level1` and `level2` are both boards. Of `input` and `other`, the second may be anything.
    let is_board = |field: &Field| {
        main.is_some_and(|main| {
            std::ptr::eq(main, field)
                || main.name.stem().is_some() && main.name.stem() == field.name.stem()
        })
    };
    for field in record.fields.iter().filter(|field| !is_board(field)) {
        if is_target(&field.name) && !field.value.is_empty() {
            boards.record.target = Some(target_in(field)?);
        } else if !field.name.has_word_in("size boyut") {
            left_over::in_field(field)?;
        }
    }
    let main = main.ok_or_else(|| Problem::on_line(record.line, Cause::NothingFound))?;
    boards.record.size = size_in(record)?;
    boards.record.line = Some(record.line);
    match (main.name.key.as_str(), boards.record.size) {
        ("lit", Some(size))
            if main.value.list().is_some_and(|cells| {
                cells
                    .iter()
                    .all(|cell| cell.list().is_some_and(|pair| pair.len() == 2))
            }) =>
        {
            let lit =
                listed(&main.value, size).map_err(|cause| Problem::on_line(record.line, cause));
            boards.add(record.line, lit, None, InputFormat::Json);
            Ok(())
        }
        _ => record
            .fields
            .iter()
            .filter(|field| is_board(field))
            .try_for_each(|field| add_value(&field.value, boards)),
    }
}

/// A target is a word, 1 or 0, or a board whose lamps are all alike.
fn target_in(field: &Field) -> Result<Target, Box<Problem>> {
    let named = |text: &str| match Value::of_text(0, text).switch() {
        _ if let Some(target) = text.rsplit([' ', '_', '-']).next().and_then(target_named) => {
            Some(target)
        }
        _ if text.chars().all(|c| "1#/ \n".contains(c)) => Some(Target::On),
        _ if text.chars().all(|c| "0./ \n".contains(c)) => Some(Target::Off),
        switch => switch.map(|is_on| if is_on { Target::On } else { Target::Off }),
    };
    let texts = field.value.texts();
    let first = texts.first().and_then(|text| named(text.trim()));
    first
        .filter(|&first| texts.iter().all(|text| named(text.trim()) == Some(first)))
        .ok_or_else(|| {
            Problem::on_line(
                field.value.line,
                Cause::LambadaLeftOver {
                    name: field.label(),
                },
            )
        })
}

fn size_in(record: &Record) -> Result<Option<Size>, Box<Problem>> {
    let value = |keys: &[&str]| {
        let field = record
            .fields
            .iter()
            .find(|field| keys.contains(&field.name.key.as_str()));
        field.map(|field| &field.value)
    };
    let sides = |value: &Value| {
        let parts = value
            .texts()
            .into_iter()
            .flat_map(|text| text.split(['x', 'X', '×']));
        parts
            .map(|part| Some(number(part.trim())?.value))
            .collect::<Option<Vec<i64>>>()
    };
    let width = value(&["width", "w", "cols", "columns", "en"]).and_then(sides);
    let height = value(&["height", "h", "rows", "boy"]).and_then(sides);
    let sides = match (width, height) {
        (Some(width), Some(height)) => Some([width, height].concat()),
        _ => value(&["size", "boyut"]).and_then(sides),
    };
    match sides.as_deref() {
        Some(&[width, height] | &[width @ height]) => match empty_board(width, height) {
            Ok(board) => Ok(Some(board.size())),
            Err(cause) => Err(Problem::on_line(record.line, cause)),
        },
        _ => Ok(None),
    }
}

/// The lamps of `lambada generate --json`, each as its x and its y.
fn listed(cells: &Value, size: Size) -> Result<Board, Cause> {
    let mut lit = Board::empty(size);
    for &[x, y] in cells.texts().as_chunks().0 {
        let [column, row] = [x, y].map(|text| {
            number(text)
                .and_then(|found| found.value.try_into().ok())
                .unwrap_or(0)
        });
        lit.insert(Cell { x: column, y: row })
            .map_err(|_| Cause::OffBoard {
                x: quoted(x),
                y: quoted(y),
                width: size.width(),
                height: size.height(),
            })?;
    }
    Ok(lit)
}
