//! Our own record: a JSON object with the puzzle and its rules.

use super::{bar, broken, cage, cause, tall_boxes};
use crate::Cause;
use crate::input::{Field, Record, Shape, Value};
use crate::sudoku::keys::Role;
use crate::sudoku::{PuzzleRecord, cells};
use crate::text::{fold, quoted};
use hamle_sudoku::{Cage, Digits, Grid, Parity, Position, Rules, Size, Variant, Verdict};
use schemars::JsonSchema;
use serde::Serialize;

/// The keys of a record that hold its rules. Classic Sudoku has none of them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
pub struct RuleFields {
    /// For each cell, a character that names its region.
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<String>,
    /// Both long diagonals hold each digit once.
    #[serde(skip_serializing_if = "Option::is_none")]
    diagonals: Option<bool>,
    /// For each cell `e` if it is even, `o` if it is odd, or else a dot.
    #[serde(skip_serializing_if = "Option::is_none")]
    parity: Option<String>,
    /// The neighbours that differ by 1. No others do.
    #[serde(skip_serializing_if = "Option::is_none")]
    consecutive: Option<Vec<[String; 2]>>,
    /// Cells with different digits and a sum.
    #[serde(skip_serializing_if = "Option::is_none")]
    cages: Option<Vec<CageFields>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
struct CageFields {
    sum: u32,
    /// Such as `r1c2`.
    cells: Vec<String>,
}

impl From<&Rules> for RuleFields {
    fn from(rules: &Rules) -> Self {
        let all = || rules.size().cells();
        let region = |cell| Grid::symbol(rules.region_of(cell) as u8);
        let parity = |cell| match rules.parity_of(cell) {
            Some(Parity::Even) => 'e',
            Some(Parity::Odd) => 'o',
            None => '.',
        };
        let bars = rules
            .bars()
            .iter()
            .map(|bar| bar.map(|cell| cell.to_string()));
        let cages = rules.cages().iter().map(|cage| CageFields {
            sum: cage.sum,
            cells: cage.cells.iter().map(ToString::to_string).collect(),
        });
        Self {
            regions: rules
                .has(Variant::Jigsaw)
                .then(|| all().map(region).collect()),
            diagonals: rules.has(Variant::Diagonal).then_some(true),
            parity: rules
                .has(Variant::OddEven)
                .then(|| all().map(parity).collect()),
            consecutive: rules.has(Variant::Consecutive).then(|| bars.collect()),
            cages: rules.has(Variant::Killer).then(|| cages.collect()),
        }
    }
}

/// The record on one line, with the entries and the pencil marks if there are any.
pub(in crate::sudoku) fn write(position: &Position) -> String {
    #[derive(Serialize)]
    struct Written {
        puzzle: String,
        #[serde(flatten)]
        rules: RuleFields,
        #[serde(skip_serializing_if = "Option::is_none")]
        entries: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        marks: Option<Vec<Vec<u8>>>,
    }
    let all = || position.size().cells();
    let entry = |cell| Grid::symbol(position.entry(cell).unwrap_or(0));
    let marks = |cell| {
        position
            .marks(cell)
            .into_iter()
            .flat_map(Digits::iter)
            .collect()
    };
    let written = Written {
        puzzle: position.givens().to_string(),
        rules: position.rules().into(),
        entries: (position.filled() != position.givens()).then(|| all().map(entry).collect()),
        marks: position.has_marks().then(|| all().map(marks).collect()),
    };
    serde_json::to_string(&written).unwrap_or_default()
}

/// An empty grid for a record that has cages and no givens.
pub(in crate::sudoku) fn without_givens(record: &Record) -> Option<PuzzleRecord> {
    let value = |key: &str| record.field(key).map(|field| &field.value);
    let named = value("cages")?
        .texts()
        .into_iter()
        .filter_map(|name| super::cell(name).ok());
    let farthest = named.map(|cell| cell.row().max(cell.col())).max()?;
    let stated = value("size")
        .and_then(Value::number)
        .and_then(|side| side.try_into().ok());
    let size = Size::with_side(stated.unwrap_or(farthest))?;
    Some(PuzzleRecord::new(record.line, Grid::empty(size)))
}

/// The puzzle with the rule or the pencil marks in a field of its record. Returns `None` if the
/// field holds neither.
pub(in crate::sudoku) fn read(
    puzzle: &PuzzleRecord,
    field: &Field,
    record: &Record,
) -> Option<Result<PuzzleRecord, Cause>> {
    let Field { name, value } = field;
    let rules = puzzle.puzzle().rules();
    let size = rules.size();
    let read = match name.key.as_str() {
        "consecutive" if value.list().is_some_and(<[_]>::is_empty) => {
            return without_bars(puzzle, record).map(Ok);
        }
        _ if value.switch() == Some(false) => return None,
        "marks" => return with_marks(puzzle, value),
        "regions" | "jigmap" => {
            return Some(
                labels(value, "regions", size)
                    .and_then(|labels| puzzle.clone().with_regions(&labels)),
            );
        }
        "cages" => return Some(cages(value).and_then(|cages| puzzle.clone().with_cages(cages))),
        "diagonals" => value
            .switch()
            .map(|_| rules.with_diagonals())
            .ok_or_else(|| broken("diagonals")),
        "parity" => with_parity(rules, value),
        "consecutive" => each(value, "consecutive", |names| {
            bar(Some(names), "consecutive")
        })
        .and_then(|bars| rules.with_bars(bars).map_err(cause(size))),
        _ if is_tall_box(field, size) => tall_boxes(size),
        _ => return None,
    };
    Some(read.map(|rules| puzzle.clone().under(rules)))
}

fn each<T>(
    list: &Value,
    key: &str,
    read: impl Fn(&Value) -> Result<T, Cause>,
) -> Result<Vec<T>, Cause> {
    list.list()
        .ok_or_else(|| broken(key))?
        .iter()
        .map(read)
        .collect()
}

/// An empty list of bars says that no neighbours are consecutive. But some programs write an empty
/// list for every rule that a puzzle lacks.
fn without_bars(puzzle: &PuzzleRecord, record: &Record) -> Option<PuzzleRecord> {
    let kinds = record
        .fields
        .iter()
        .filter(|field| matches!(Role::of(&field.name), Role::Kind | Role::Told));
    let kinds = fold(&Vec::from_iter(kinds.flat_map(|field| field.value.texts())).join(" "));
    let is_empty_list = |field: &&Field| field.value.list().is_some_and(<[_]>::is_empty);
    let is_one_of_many = record.fields.iter().filter(is_empty_list).count() > 1;
    let is_in_doubt = (is_one_of_many || !kinds.is_empty())
        && !kinds.contains("consecutive")
        && !kinds.contains("ardisik");
    let barred = puzzle
        .clone()
        .under(puzzle.puzzle().rules().with_bars([]).ok()?);
    let is_solvable = || cells::quick_search().run(barred.puzzle()).verdict() != Verdict::None;
    let is_classic = ["classic", "standard", "klasik"].contains(&kinds.trim());
    (!is_classic && (!is_in_doubt || is_solvable())).then_some(barred)
}

/// Whether the field gives the boxes the height that their width usually has, as `box_rows` may.
fn is_tall_box(field: &Field, size: Size) -> bool {
    field.name.has_word_in("box block")
        && field.name.has_word_in("rows height h")
        && size.box_width() != size.box_height()
        && field.value.number() == Some(size.box_width() as u64)
}

/// `None` unless the value has a list for each cell.
fn with_marks(puzzle: &PuzzleRecord, value: &Value) -> Option<Result<PuzzleRecord, Cause>> {
    let mut position = puzzle.position();
    let size = position.size();
    let lists = value
        .list()
        .filter(|lists| lists.len() == size.cell_count())?;
    for (cell, list) in size.cells().zip(lists) {
        let digits = list
            .list()?
            .iter()
            .map(|digit| u8::try_from(digit.number()?).ok());
        let marks: Digits = digits.collect::<Option<_>>()?;
        if !marks.is_empty() && position.mark(cell, marks).is_err() {
            return Some(Err(broken("marks")));
        }
    }
    Some(Ok(puzzle.clone().played_to(position)))
}

/// A label for each cell: characters, perhaps in rows, or numbers in lists.
fn labels(value: &Value, key: &'static str, size: Size) -> Result<Vec<String>, Cause> {
    fn gather(value: &Value, cells: usize) -> Vec<String> {
        match &value.shape {
            Shape::List(items) => items.iter().flat_map(|item| gather(item, cells)).collect(),
            Shape::Word(word) if word.len() != cells => vec![word.clone()],
            Shape::Word(text) | Shape::Text(text) => {
                let symbols = text.chars().filter(|c| !c.is_whitespace());
                symbols
                    .map(|symbol| symbol.to_lowercase().collect())
                    .collect()
            }
            Shape::Object(_) => Vec::new(),
        }
    }
    let expected = size.cell_count();
    let labels = gather(value, expected);
    let found = labels.len();
    if found != expected {
        return Err(Cause::RuleCells {
            key,
            found,
            expected,
        });
    }
    Ok(labels)
}

fn with_parity(rules: &Rules, value: &Value) -> Result<Rules, Cause> {
    let size = rules.size();
    let mut marked = Vec::new();
    for (cell, label) in size.cells().zip(labels(value, "parity", size)?) {
        match label.as_str() {
            "e" => marked.push((cell, Parity::Even)),
            "o" => marked.push((cell, Parity::Odd)),
            "." | "-" | "_" | "0" | "null" => {}
            other => {
                let (cell, found) = (cell.to_string(), quoted(other));
                return Err(Cause::ParityMark { cell, found });
            }
        }
    }
    rules.with_parity(marked).map_err(cause(size))
}

fn cages(value: &Value) -> Result<Vec<Cage>, Cause> {
    let read = |object: &Value| {
        // Anything more, such as an operation, makes it another kind of cage.
        let is_known = |field: &&Field| {
            matches!(
                field.name.key.as_str(),
                "sum" | "cells" | "color" | "colour"
            ) || field.name.is_ordinary()
                || field.value.switch() == Some(false)
        };
        let cage = cage(object, "sum")?;
        match object
            .fields()
            .unwrap_or_default()
            .iter()
            .find(|field| !is_known(field))
        {
            Some(other) => Err(Cause::OtherRule {
                name: other.label(),
            }),
            None => Ok(cage),
        }
    };
    each(value, "cages", read)
}
