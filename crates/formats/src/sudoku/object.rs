//! Takes the puzzles from records and lists, whatever format they came in.
//!
//! A record's puzzle is the field that is named so, or else what looks like one. Each other field is
//! joined with it or leaves a remark. A record that holds many puzzles passes its fields on to each.

use super::keys::Role;
use super::one_line::{self, is_small_puzzle, looks_like_puzzle};
use super::parser::Parser;
use super::remarks::{self, Remarks};
use super::row::Row;
use super::rules::{fpuzzles, record as rule_fields, regions};
use super::symbols::{Token, is_symbol};
use super::{
    Layout, Options, Parsed, PuzzleRecord, beside, cells, links, open_sudoku, solo, spaced, variant,
};
use crate::input::{Field, Item, Link, Record, Shape, Value};
use crate::text::Line;
use crate::{Cause, Problem};
use hamle_sudoku::Grid;

/// Hands any item but those that open and close something to the parser.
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
        Item::EndOfLists => parser.end_grids(),
        Item::Record(record) => add_record(&record, parser),
        Item::Save(save) => parser.record(solo::saved(&save, &parser.options), Layout::Solo),
        Item::Warning(warning) => parser.records.warn(warning),
        Item::Invalid(problem) => parser.interrupt(problem),
        Item::Open(_) | Item::Field(_) | Item::Close | Item::Sheet(_) => {}
    }
}

fn add_record(record: &Record, parser: &mut Parser) {
    let puzzles = read(record, &parser.options);
    let lacking = || Err(record.place(Problem::on_line(record.line, Cause::NoPuzzleInRecord)));
    if record.row.is_some() && puzzles.is_empty() {
        return parser.record(lacking(), Layout::OneLine);
    }
    if puzzles.is_empty() {
        // It may be a heading, which says what holds for the records after it.
        let judged = record
            .fields
            .iter()
            .map(|field| remarks::of_field(field, 81));
        parser
            .records
            .heading
            .add(&judged.collect::<Remarks>().quiet());
    }
    let keys = record.fields.iter().map(|field| field.name.key.clone());
    let problem = puzzles.is_empty().then(lacking).and_then(Result::err);
    let damaged = parser.siblings.note(keys.collect(), problem);
    for puzzle in damaged.into_iter().map(Err).chain(puzzles) {
        parser.record(puzzle, Layout::Record);
    }
}

/// Returns false if the line is to be read as any other, since it has no link or the link no puzzle.
fn add_link(line: &Line, parser: &mut Parser) -> bool {
    let Some(link) = Link::find(&line.text).filter(|_| !parser.is_comment(line)) else {
        return false;
    };
    let found = links::read(line, link, &parser.options);
    let puzzles = match found {
        links::Found::Puzzle(puzzle) => vec![puzzle],
        links::Found::Fields(record) => read(&record, &parser.options),
    };
    let is_alone = line
        .text
        .replace(link, "")
        .trim_matches([' ', '"', ',', ';', '<', '>'])
        .is_empty();
    let has_other_puzzle =
        one_line::words(&line.text.replace(link, "")).any(|word| looks_like_puzzle(word, ""));
    if has_other_puzzle || puzzles.is_empty() && !is_alone && !links::holds_data(link) {
        return false;
    }
    parser.end_lines();
    let lacking = puzzles
        .is_empty()
        .then(|| line.problem_at(link, Cause::NoPuzzleInLink));
    let damaged = match lacking {
        Some(problem) if links::holds_data(link) => vec![problem],
        Some(problem) => {
            let damaged = parser.siblings.note(vec!["link".into()], Some(problem));
            if damaged.is_empty() && parser.follows_one_line() {
                parser.records.warn(line.whole_problem(Cause::LineSkipped));
            }
            damaged
        }
        None => parser.siblings.note(vec!["link".into()], None),
    };
    for puzzle in damaged.into_iter().map(Err).chain(puzzles) {
        parser.record(puzzle, Layout::Link);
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
    let has_puzzles = items.iter().any(|item| looks_like_puzzle(&item.text, ""));
    if !has_puzzles && 2 * items.iter().filter(is_cell).count() > items.len() {
        return parser.row(Row::of_items(items));
    }
    for item in items {
        add_text(item, has_puzzles, parser);
    }
    parser.end_grids();
}

/// The puzzles in a field's value. With `is_puzzle`, a text that is none gives an error.
fn puzzles_in(value: &Value, is_puzzle: bool, options: &Options) -> Vec<Parsed> {
    let mut parser = Parser::new(Options {
        from: None,
        ..options.clone()
    });
    match &value.shape {
        Shape::Word(text) | Shape::Text(text) => {
            add_text(Line::new(value.line, text), is_puzzle, &mut parser);
        }
        _ => Item::all_of(value.clone())
            .into_iter()
            .for_each(|item| add(item, &mut parser)),
    }
    parser.into_puzzles()
}

/// Whether the value has enough of a grid's symbols to be worth reading as one.
pub(super) fn may_hold_grid(value: &Value) -> bool {
    let Some(text) = value.text() else {
        return value.texts().len() >= 4 || value.texts().iter().any(|text| text.len() >= 16);
    };
    if text.len() < one_line::SHORTEST_PUZZLE {
        return is_small_puzzle(text) || text.lines().count() == 4;
    }
    let symbols = text
        .chars()
        .filter(|&c| is_symbol(c) || " ,|\n".contains(c));
    let is_spaced = text.contains([' ', ',', '\n']) && 4 * symbols.count() >= 3 * text.len();
    is_spaced || one_line::words(text).any(|word| looks_like_puzzle(word, "") || word.len() > 100)
}

/// A field that may hold puzzles, and what was found in it.
struct Source<'a> {
    field: &'a Field,
    role: Role,
    puzzles: Vec<Parsed>,
}

impl Source<'_> {
    /// How likely it is the record's puzzle. The least is the likeliest.
    fn rank(&self) -> (u8, Role) {
        let value = &self.field.value;
        let is_read = self.puzzles.iter().any(Result::is_ok);
        let is_like_grid = is_read || may_hold_grid(value) && value.fields().is_none();
        let is_cut = value
            .text()
            .is_some_and(|text| text.len() > 4 && text.chars().all(is_symbol));
        let likelihood = match self.role {
            Role::Start | Role::Puzzle(_) if is_like_grid => 0,
            Role::Puzzle(_) if is_cut => 1,
            Role::Puzzle(_) if value.is_empty() => 2,
            _ if self.puzzles.iter().flatten().any(is_unsolved) => 3,
            _ if is_like_grid
                && self.puzzles.iter().flatten().next().is_none()
                && value.text().is_some() =>
            {
                4
            }
            _ if is_read => 5,
            Role::Puzzle(_) => 6,
            _ => 7,
        };
        (likelihood, self.role)
    }
}

/// Whether it could be a puzzle, unlike a solution, a mask or a map.
fn is_unsolved(puzzle: &PuzzleRecord) -> bool {
    puzzle.givens().digits().contains(&0) && !cells::has_repeats(puzzle.givens())
}

/// The puzzles of a record. There are none if nothing in it is meant as one.
pub(super) fn read(record: &Record, options: &Options) -> Vec<Parsed> {
    let puzzles = match fpuzzles::read(record) {
        Some(puzzle) => vec![puzzle],
        None => read_fields(record, options),
    };
    let id = options.with_ids.then(|| record.id()).flatten();
    let is_one = puzzles.len() == 1;
    let placed = |puzzle: Parsed| match puzzle {
        Ok(mut puzzle) if is_one => {
            puzzle.line = record.line;
            Ok(puzzle.identified(id.clone()))
        }
        Err(problem) if is_one => Err(record.place(problem)),
        among_others => among_others,
    };
    puzzles.into_iter().map(placed).collect()
}

fn read_fields(record: &Record, options: &Options) -> Vec<Parsed> {
    let mut sources = Vec::new();
    let mut others = Vec::new();
    for field in &record.fields {
        let role = Role::of(&field.name);
        let puzzles = read_field(field, role, record, options);
        if puzzles.is_empty() {
            others.push((field, role));
        } else {
            sources.push(Source {
                field,
                role,
                puzzles,
            });
        }
    }
    let mut puzzles = match take_main(&mut sources, record, options) {
        Some(main) => named(main),
        None => Vec::from_iter(rule_fields::without_givens(record).map(Ok)),
    };
    // An answer is judged before a solution, so it must be joined first.
    sources.sort_by_key(|source| source.role);
    let mut further = Vec::new();
    for source in sources {
        match (&mut puzzles[..], &source.puzzles[..]) {
            _ if holds_further_puzzles(&source, record) => further.extend(named(source)),
            ([Ok(puzzle)], [Ok(other)]) => {
                let label = source.field.label();
                puzzles[0] = beside::join(puzzle.clone(), other, (source.role, &label), options);
            }
            ([Ok(_)], [Err(problem)]) if options.with_answers && source.role.is_answer() => {
                puzzles[0] = Err(problem.clone());
            }
            _ if source.role.is_answer() => {}
            _ => others.push((source.field, source.role)),
        }
    }
    if record.row.is_none() {
        puzzles.append(&mut further);
    } else if let [Ok(puzzle)] = &mut puzzles[..]
        && !further.is_empty()
        && options.pick.is_none()
    {
        puzzle.warn(Problem::on_line(record.line, Cause::SeveralPuzzles));
    }
    let with_others = |puzzle: Parsed| with_other_fields(puzzle?, &others, record, options);
    puzzles.into_iter().map(with_others).collect()
}

fn read_field(field: &Field, role: Role, record: &Record, options: &Options) -> Vec<Parsed> {
    let value = &field.value;
    // Under such a heading may also stand a count or a yes.
    let is_judged = options.with_answers
        && role.is_answer()
        && value
            .text()
            .is_some_and(|text| text.len() > 8 && (record.row.is_some() || !text.contains(' ')));
    let is_puzzle = matches!(role, Role::Puzzle(_))
        && !(matches!(value.shape, Shape::Word(_)) && value.number().is_some());
    let is_wanted = role.may_be_puzzle() || role.is_answer();
    if is_puzzle || is_judged || is_wanted && may_hold_grid(value) && !field.name.is_bookkeeping() {
        puzzles_in(
            value,
            is_puzzle || is_judged || role != Role::Unknown,
            options,
        )
    } else {
        Vec::new()
    }
}

fn take_main<'a>(
    sources: &mut Vec<Source<'a>>,
    record: &Record,
    options: &Options,
) -> Option<Source<'a>> {
    let places = 0..sources.len();
    if let Some(wanted) = options
        .pick
        .filter(|_| record.row.is_some() && !sources.is_empty())
    {
        let mut grids = places.filter(|&at| may_hold_grid(&sources[at].field.value));
        let place = grids.nth(wanted.wrapping_sub(1));
        let mut picked = sources.swap_remove(place.unwrap_or(0));
        if place.is_none() {
            picked.puzzles = vec![Err(Problem::on_line(
                record.line,
                Cause::NoSuchField { wanted },
            ))];
        }
        sources.clear();
        return Some(picked);
    }
    let candidates = places.filter(|&at| sources[at].role.may_be_puzzle());
    let place = candidates.min_by_key(|&at| sources[at].rank())?;
    // A list of numbers that is no grid makes no record of a heading.
    let is_meant = sources[place].rank().0 < 7 || sources[place].field.value.texts().len() >= 16;
    is_meant.then(|| sources.remove(place))
}

/// Whether the field holds puzzles of its own, and nothing about those of another.
fn holds_further_puzzles(source: &Source<'_>, record: &Record) -> bool {
    let names_puzzle =
        |field: &Field| Role::of(&field.name).names_puzzle() && may_hold_grid(&field.value);
    let is_collection = source.puzzles.len() > 1 || source.field.value.fields().is_some();
    source.role <= Role::Unknown
        && source.puzzles.iter().flatten().any(is_unsolved)
        && (is_collection || !record.fields.iter().any(names_puzzle))
}

/// The field's puzzles. Its name may say what they are, as `killer` does.
fn named(source: Source<'_>) -> Vec<Parsed> {
    let Some(variant) = variant::by_key(&source.field.name) else {
        return source.puzzles;
    };
    let remarks = Remarks::declaring(variant);
    let remarked = |puzzle: Parsed| Ok(puzzle?.remarked(&remarks));
    source.puzzles.into_iter().map(remarked).collect()
}

fn with_other_fields(
    mut puzzle: PuzzleRecord,
    others: &[(&Field, Role)],
    record: &Record,
    options: &Options,
) -> Parsed {
    let size = puzzle.givens().size();
    for &(field, role) in others {
        let map = field
            .value
            .text()
            .filter(|text| text.len() == size.cell_count());
        if role == Role::Unknown
            && let Some(labels) = map.and_then(regions::in_word)
        {
            puzzle = regions::apply(puzzle, &labels)?;
        } else if let Some(read) = rule_fields::read(&puzzle, field, record) {
            puzzle = read.map_err(|cause| Problem::on_line(record.line, cause))?;
        } else if role.is_answer() {
            let is_unanswered = record.row.is_some() && field.value.text() == Some("");
            if is_unanswered
                && options.with_answers
                && (puzzle.answer().is_none() || role == Role::Answer)
            {
                puzzle = puzzle.answered(Grid::empty(size));
            }
        } else {
            puzzle = puzzle.remarked(&remarks::of_field(field, size.cell_count()));
        }
    }
    Ok(puzzle)
}
