//! The JSON of f-puzzles, and the links of f-puzzles and SudokuPad that hold it packed.

use super::{bar, broken, cage, cause, cell};
use crate::input::{self, Field, Record, Shape, Value};
use crate::limits::LONGEST_LINK;
use crate::sudoku::remarks::{self, Remarks};
use crate::sudoku::{Parsed, PuzzleRecord, variant};
use crate::text::{Line, quoted};
use crate::{Cause, Problem, VariantName};
use hamle_sudoku::{Cell, Grid, Parity, Position, Rules, Size};
use percent_encoding::percent_decode_str;

/// The keys of a board that are read, and those that only set up the site.
const READ: &str = "size grid diagonal nonconsecutive odd even difference killercage";
const SETTINGS: &str =
    "solution disabledlogic truecandidatesoptions highlight_conflicts success_message";

/// The keys of a square that are read, and those that hold a solver's own notes.
const OF_SQUARES: &str =
    "value given region center_pencil_marks corner_pencil_marks highlight candidates";

/// Reads the record if it is a board of f-puzzles.
pub(in crate::sudoku) fn read(record: &Record) -> Option<Parsed> {
    record.field("size")?;
    record
        .field("grid")?
        .value
        .list()?
        .first()?
        .list()?
        .first()?
        .fields()?;
    let board = Value {
        line: record.line,
        shape: Shape::Object(record.fields.clone()),
    };
    Some(read_board(&board).map_err(|cause| Problem::on_line(record.line, cause)))
}

fn read_board(board: &Value) -> Result<PuzzleRecord, Cause> {
    let side = board
        .get("size")
        .and_then(Value::number)
        .ok_or(Cause::BrokenFpuzzles)?;
    let side = usize::try_from(side).unwrap_or(usize::MAX);
    let size = Size::with_side(side).ok_or(Cause::UnsupportedSize { side })?;
    let rows = items(board, "grid")
        .iter()
        .map(|row| row.list().unwrap_or_default());
    if rows.len() != side || rows.clone().any(|row| row.len() != side) {
        return Err(broken("grid"));
    }
    let squares: Vec<(Cell, &Value)> = size.cells().zip(rows.flatten()).collect();
    let mut remarks = remarks_on(board, size)?;
    let mut givens = Grid::empty(size);
    let mut entries = Grid::empty(size);
    for &(cell, square) in &squares {
        remarks.add(&remarks_on_square(square)?);
        if let Some(value) = square.get("value") {
            let grid = if is_on(square, "given") {
                &mut givens
            } else {
                &mut entries
            };
            let digit = value.number().and_then(|digit| digit.try_into().ok());
            digit
                .and_then(|digit| grid.set(cell, digit).ok())
                .ok_or_else(|| Cause::Symbol {
                    found: quoted(value.text().unwrap_or_default()),
                    highest: side,
                })?;
        }
    }
    let rules = rules(board, size)?;
    let mut position = Position::new(givens)
        .with_rules(rules)
        .map_err(cause(size))?;
    for (cell, &digit) in size.cells().zip(entries.digits()) {
        position.enter(cell, digit).map_err(|_| broken("grid"))?;
    }
    let puzzle = PuzzleRecord::in_play(board.line, position);
    let mut puzzle = with_outlines(puzzle, board, &squares)?.remarked(&remarks);
    let digits = items(board, "solution")
        .iter()
        .map(|digit| u8::try_from(digit.number()?).ok());
    if let Some(Ok(solution)) = digits
        .collect::<Option<Vec<u8>>>()
        .map(|digits| Grid::from_digits(&digits))
    {
        puzzle = puzzle.with_stored_solution(solution);
    }
    Ok(puzzle)
}

fn items<'a>(object: &'a Value, key: &str) -> &'a [Value] {
    object.get(key).and_then(Value::list).unwrap_or_default()
}

fn is_on(object: &Value, key: &str) -> bool {
    object.get(key).and_then(Value::switch) == Some(true)
}

/// The fields of an object that are in use, but for those with these keys.
fn others<'a>(object: &'a Value, keys: &'a [&str]) -> impl Iterator<Item = &'a Field> {
    object.fields().unwrap_or_default().iter().filter(|field| {
        let is_known = keys
            .iter()
            .any(|keys| input::is_listed(&field.name.key, keys));
        !is_known && field.value.switch() != Some(false)
    })
}

/// Any other list is a rule that hamle lacks, or a drawing that stands for one told in words.
fn remarks_on(board: &Value, size: Size) -> Result<Remarks, Cause> {
    let mut all = Remarks::default();
    for field in others(board, &[READ, SETTINGS]) {
        let is_rule = field.value.list().is_some() || field.value.is_switched_on();
        if field.name.key == "cage" && items(board, "cage").iter().all(lacks_cells) {
            continue;
        }
        if is_rule && !field.name.is_ordinary() {
            let known = variant::by_key(&field.name).map(|variant| Cause::Variant { variant });
            return Err(known.unwrap_or_else(|| Cause::OtherRule {
                name: field.label(),
            }));
        }
        all.add(&remarks::of_field(field, size.cell_count()));
    }
    // SudokuPad keeps remarks such as `rules: …` in cages that have no cells.
    let cages = items(board, "cage")
        .iter()
        .chain(items(board, "killercage"));
    for remark in cages
        .filter(|cage| lacks_cells(cage))
        .filter_map(|cage| cage.get("value")?.text())
    {
        let (name, text) = remark.split_once(':').unwrap_or(("note", remark));
        let field = Field::new(name, Value::of_text(board.line, text));
        if !field.name.is_solution() && !field.name.key.starts_with("msg") {
            all.add(&remarks::of_field(&field, size.cell_count()));
        }
    }
    Ok(all)
}

fn lacks_cells(cage: &Value) -> bool {
    cage.get("cells").is_none()
}

fn remarks_on_square(square: &Value) -> Result<Remarks, Cause> {
    let is_white = |field: &Field| {
        field
            .value
            .texts()
            .iter()
            .all(|colour| colour.eq_ignore_ascii_case("#ffffff"))
    };
    let judge = |field: &Field| match field.name.key.as_str() {
        "given_pencil_marks" => Err(Cause::OtherRule {
            name: field.label(),
        }),
        "c" | "c_array" if is_white(field) => Ok(Remarks::default()),
        "c" | "c_array" => Ok(Remarks::told("colours", square.line)),
        _ if field.name.is_ordinary() => Ok(Remarks::default()),
        _ => Ok(Remarks::left_over(&field.label(), field.value.line)),
    };
    others(square, &[OF_SQUARES]).map(judge).collect()
}

fn with_outlines(
    puzzle: PuzzleRecord,
    board: &Value,
    squares: &[(Cell, &Value)],
) -> Result<PuzzleRecord, Cause> {
    let size = puzzle.givens().size();
    let boxes = Rules::classic(size);
    // A region counts from 0, and `null` takes the cell out of every one.
    let region = |&(cell, square): &(Cell, &Value)| {
        let stated = square
            .fields()?
            .iter()
            .find(|field| field.name.key == "region");
        stated.map_or(Some(boxes.region_of(cell) as u64 - 1), |field| {
            field.value.number()
        })
    };
    let cages = items(board, "killercage")
        .iter()
        .filter(|cage| !lacks_cells(cage));
    let cages: Result<Vec<_>, _> = cages.map(|object| cage(object, "value")).collect();
    puzzle
        .with_regions(&Vec::from_iter(squares.iter().map(region)))?
        .with_cages(cages?)
}

/// The rules but for regions and cages.
fn rules(board: &Value, size: Size) -> Result<Rules, Cause> {
    let mut rules = Rules::classic(size);
    // The keys are `diagonal+` and `diagonal-`.
    let is_diagonal =
        |field: &&Field| field.name.key == "diagonal" && field.value.switch() == Some(true);
    match board
        .fields()
        .unwrap_or_default()
        .iter()
        .filter(is_diagonal)
        .count()
    {
        0 => {}
        1 => return Err(Cause::OneDiagonal),
        _ => rules = rules.with_diagonals(),
    }

    let dots = items(board, "difference");
    if dots.iter().any(|dot| {
        dot.get("value")
            .is_some_and(|value| value.number() != Some(1))
    }) {
        return Err(Cause::OtherRule {
            name: "difference".into(),
        });
    }
    if is_on(board, "nonconsecutive") {
        let bars = dots.iter().map(|dot| bar(dot.get("cells"), "difference"));
        rules = rules
            .with_bars(bars.collect::<Result<Vec<_>, _>>()?)
            .map_err(cause(size))?;
    } else if !dots.is_empty() {
        return Err(Cause::Variant {
            variant: VariantName::Other("kropki"),
        });
    }

    let mut marked = Vec::new();
    for (key, parity) in [("odd", Parity::Odd), ("even", Parity::Even)] {
        for mark in items(board, key) {
            let name = mark
                .get("cell")
                .and_then(Value::text)
                .ok_or(Cause::BrokenFpuzzles)?;
            marked.push((cell(name)?, parity));
        }
    }
    rules.with_parity(marked).map_err(cause(size))
}

/// Reads `text`, which is part of the line, if it is a packed board or a link with one.
pub(in crate::sudoku) fn read_packed(line: &Line, text: &str) -> Option<Parsed> {
    let text = text.trim().trim_matches(['"', '<', '>', ',']);
    // Every board starts with these characters once it is compressed.
    let mut starts = memchr::memchr_iter(b'N', text.as_bytes());
    let (before, packed) = text.split_at(starts.find(|&at| text[at..].starts_with("N4Ig"))?);
    let is_alone = before.is_empty() && text.len() > 40 && !text.contains(',');
    if !is_alone
        && !["load=", "fpuz", "fpuzzles"]
            .iter()
            .any(|lead| before.ends_with(lead))
    {
        return None;
    }
    let packed = packed
        .split(['?', '&', '#', '\t'])
        .next()
        .unwrap_or_default();
    let puzzle = unpacked(packed, line.number).and_then(|board| read_board(&board));
    Some(puzzle.map_err(|cause| line.whole_problem(cause)))
}

fn unpacked(packed: &str, line: u64) -> Result<Value, Cause> {
    if packed.len() > LONGEST_LINK {
        return Err(Cause::LineTooLong { most: LONGEST_LINK });
    }
    // A query string turns each plus into a space.
    let base64 = percent_decode_str(packed)
        .decode_utf8_lossy()
        .replace(' ', "+");
    let text =
        lz_str::decompress_from_base64(&base64).and_then(|wide| String::from_utf16(&wide).ok());
    let text = text.filter(|text| text.len() <= crate::limits::LONGEST_LINE);
    text.and_then(|text| input::value_in(&text.replace(['\r', '\n'], " "), line))
        .ok_or(Cause::BrokenFpuzzles)
}
