//! Hands the items of an input to the parser: lines, links, lists and records.

use super::one_line::{self, looks_like_puzzle};
use super::parser::Parser;
use super::remarks::{self, Remarks};
use super::row::Row;
use super::symbols::Token;
use super::{Layout, Options, Parsed, links, object, open_sudoku, solo, spaced};
use crate::input::{Item, Link, Record, Syntax, Value};
use crate::text::Line;
use crate::{Cause, Problem};

pub(super) fn add(item: Item, parser: &mut Parser) {
    if !matches!(item, Item::Line(_)) {
        parser.end_lines();
    }
    match item {
        Item::Line(line) if add_link(&line, parser) => {}
        Item::Line(line) => parser.line(line),
        Item::Caption(line) => parser.caption(&line.tidied()),
        Item::Text(line) => add_text(line, false, parser),
        Item::List(items) => add_list(items, parser),
        Item::EndOfLists | Item::Frame => parser.end_grids(),
        Item::Record(record) => add_record(record, parser),
        Item::Save(save) => parser.record(solo::saved(&save, &parser.options), Layout::Solo),
        Item::Warning(warning) => parser.records.warn(warning),
        Item::Invalid(problem) => parser.interrupt(problem),
        // These stand only around a whole input's items, and the reader takes them.
        Item::Open(_) | Item::Field(_) | Item::Close | Item::Sheet(_) => {}
    }
}

/// The puzzles in a field's value. With `is_puzzle`, a text that is none gives an error.
pub(super) fn puzzles_in(value: &Value, is_puzzle: bool, options: &Options) -> Vec<Parsed> {
    if let Some(text) = value.text().filter(|text| one_line::is_clean(text)) {
        let line = Line::new(value.line, text);
        return vec![one_line::read(&line, &line.text, options)];
    }
    let mut parser = Parser::new(options.clone());
    parser.syntax = Syntax::Lists;
    for item in Item::all_of(value.clone()) {
        match item {
            Item::Text(line) if is_puzzle && value.text().is_some() => {
                add_text(line, true, &mut parser)
            }
            other => add(other, &mut parser),
        }
    }
    parser.into_puzzles()
}

/// The records of a record or a link that is known by these traits. One that holds no puzzle is an
/// error only among others like it.
fn add_all(
    puzzles: Vec<Parsed>,
    traits: Vec<String>,
    lacking: impl FnOnce() -> Box<Problem>,
    layout: Layout,
    parser: &mut Parser,
) {
    let damaged = parser
        .siblings
        .note(traits, puzzles.is_empty().then(lacking));
    for puzzle in damaged.into_iter().map(Err).chain(puzzles) {
        parser.record(puzzle, layout);
    }
}

fn add_record(mut record: Record, parser: &mut Parser) {
    if let Some(rows) = object::frame_rows(&record, &parser.options) {
        return rows.into_iter().for_each(|row| add_record(row, parser));
    }
    record.join_numbered_columns(object::FEWEST_CELL_COLUMNS);
    let mut puzzles = object::read(&record, &parser.options);
    let lacking = || record.place(Problem::on_line(record.line, Cause::NoPuzzleInRecord));
    if record.row.is_some() {
        return parser.record(
            puzzles.pop().unwrap_or_else(|| Err(lacking())),
            Layout::OneLine,
        );
    }
    if puzzles.is_empty() && record.id().is_none() {
        // It may be a heading, which says what holds for the records after it.
        let judged = record
            .fields
            .iter()
            .map(|field| remarks::of_field(field, 81));
        parser
            .records
            .heading
            .add(&Remarks::from_iter(judged).quiet());
    }
    let keys = record.fields.iter().map(|field| field.name.key.clone());
    add_all(puzzles, keys.collect(), lacking, Layout::Record, parser);
}

/// Returns false if the line is to be read as any other, since its link is only a source.
fn add_link(line: &Line, parser: &mut Parser) -> bool {
    let Some(link) = Link::find(&line.text).filter(|_| !parser.is_comment(line)) else {
        return false;
    };
    let beside = line.text.replace(link, "");
    if one_line::words(&beside).any(|word| looks_like_puzzle(word, "")) {
        return false;
    }
    let puzzles = links::read(line, link, &parser.options);
    if puzzles.is_empty() && beside.contains(char::is_alphanumeric) {
        return false;
    }
    parser.end_lines();
    let (count, follows_puzzle) = (parser.records.count, parser.follows_one_line());
    let lacking = || line.problem_at(link, Cause::NoPuzzleInLink);
    add_all(puzzles, vec!["link".into()], lacking, Layout::Link, parser);
    if follows_puzzle && parser.records.count == count {
        parser.records.warn(line.whole_problem(Cause::LineSkipped));
    }
    true
}

/// With `is_puzzle`, its place says that the text is a whole puzzle, and no title or row.
fn add_text(mut line: Line, is_puzzle: bool, parser: &mut Parser) {
    if let Some(game) = open_sudoku::read(&line.text, line.number) {
        return parser.record(game, Layout::Record);
    }
    if line.text.trim().contains(['\n', '\r']) {
        for text in line
            .text
            .replace("\r\n", "\n")
            .split_terminator(['\n', '\r'])
        {
            parser.line(Line::new(line.number, text));
        }
        return parser.end_grids();
    }
    if add_link(&line, parser) {
        return;
    }
    spaced::dot_field(&mut line.text);
    let is_long = line.text.len() > 16 && !line.text.contains([' ', '|', ',']);
    if is_puzzle || is_long || parser.follows_one_line() {
        parser.whole_line(line);
    } else {
        parser.line(line);
    }
}

fn add_list(items: Vec<Line>, parser: &mut Parser) {
    let is_cell = |item: &&Line| item.text.len() <= 3 || Token::of(&item.text).digit().is_some();
    let puzzles = items
        .iter()
        .filter(|item| looks_like_puzzle(&item.text, ""))
        .count();
    let has_puzzles = puzzles > 0;
    if !has_puzzles && 2 * items.iter().filter(is_cell).count() > items.len() {
        return parser.row(Row::of_items(items));
    }
    // A puzzle among an id and a level is a table's row, and no list of damaged puzzles.
    let is_note = |item: &Line| item.text.len() < 16 && one_line::fragment(&item.text).is_none();
    if (1..=2).contains(&puzzles) && items.iter().any(is_note) {
        return parser.whole_line(Line::joining(&items));
    }
    for item in items {
        add_text(item, has_puzzles, parser);
    }
    parser.end_grids();
}
