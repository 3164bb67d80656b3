//! Our own record: a JSON object with the puzzle and its rules.

use super::{cause, cell, cells, fpuzzles};
use crate::sudoku::keys::{PUZZLE_WORDS, Role};
use crate::sudoku::{Options, PuzzleRecord, Record, variant};
use crate::text::{fold, quoted};
use crate::{Cause, VariantName};
use hamle_sudoku::{Cage, Digits, Grid, Parity, Position, Rules, Size, Variant};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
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
        marks: all()
            .any(|cell| position.marks(cell).is_some())
            .then(|| all().map(marks).collect()),
    };
    serde_json::to_string(&written).unwrap_or_default()
}

/// Whether an object with this key, which is folded, is for [`read`].
pub(in crate::sudoku) fn is_key(key: &str) -> bool {
    matches!(
        key,
        "regions" | "diagonals" | "diagonal" | "parity" | "consecutive" | "cages" | "marks"
    )
}

/// Reads the grids of a JSON object as a classic record. They may be written in any way that a list
/// may write them, so the list scanner supplies this function.
type ReadGrids = fn(String, Options) -> Vec<Record>;

/// Reads the text of an object. Returns `None` if it holds nothing but a classic puzzle.
pub(in crate::sudoku) fn read(
    text: &str,
    options: &Options,
    read_grids: ReadGrids,
) -> Option<Result<PuzzleRecord, Cause>> {
    let object: Map<String, Value> = serde_json::from_str(text).ok()?;
    if fpuzzles::is_one(&object) {
        return Some(fpuzzles::read(object).map(PuzzleRecord::from));
    }
    let is_off = |value: &Value| value.is_null() || *value == false || *value == "" || *value == 0;
    let folded = object.into_iter().map(|(key, value)| (fold(&key), value));
    let fields = Fields(folded.filter(|(_, value)| !is_off(value)).collect());
    let says_diagonal = fields
        .declared()
        .any(|variant| variant == VariantName::Known(Variant::Diagonal));
    let has_rules = says_diagonal || fields.0.keys().any(|key| is_key(key) && key != "marks");
    let puzzle = match fields.puzzle(options, read_grids)? {
        Ok(puzzle) => puzzle,
        Err(cause) => return has_rules.then_some(Err(cause)),
    };
    let marks: Option<Vec<Vec<u8>>> = fields.get("marks").ok().flatten();
    let marks = marks.filter(|marks| marks.len() == puzzle.givens().size().cell_count());
    // What is wrong with the rules is of no interest where any rules are refused.
    let is_wanted = if has_rules {
        options.variants
    } else {
        marks.is_some()
    };
    is_wanted.then(|| {
        let rules = fields.rules(puzzle.givens().size(), says_diagonal)?;
        if let Some(variant) = fields
            .declared()
            .find(|&variant| !matches!(variant, VariantName::Known(known) if rules.has(known)))
        {
            return Err(Cause::Variant { variant });
        }
        with_marks(puzzle.under(rules), &marks.unwrap_or_default())
    })
}

fn with_marks(puzzle: PuzzleRecord, marks: &[Vec<u8>]) -> Result<PuzzleRecord, Cause> {
    let mut position = puzzle.position();
    let marked = position
        .size()
        .cells()
        .zip(marks)
        .filter(|(_, digits)| !digits.is_empty());
    for (cell, digits) in marked {
        let written = position.mark(cell, digits.iter().copied().collect());
        written.map_err(|_| Cause::BrokenRule {
            key: "marks".into(),
        })?;
    }
    Ok(puzzle.played_to(position))
}

/// The keys of an object that are in use, folded.
struct Fields(Map<String, Value>);

impl Fields {
    fn get<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>, Cause> {
        let value = self.0.get(key).map(T::deserialize);
        value
            .transpose()
            .map_err(|_| Cause::BrokenRule { key: key.into() })
    }

    /// The variants that keys other than ours speak of.
    fn declared(&self) -> impl Iterator<Item = VariantName> {
        let is_empty = |value: &Value| value.as_array().is_some_and(Vec::is_empty);
        let others = self
            .0
            .iter()
            .filter(move |(key, value)| (!is_key(key) || *key == "diagonal") && !is_empty(value));
        others.flat_map(|(key, value)| {
            let items = value
                .as_array()
                .map_or(std::slice::from_ref(value), Vec::as_slice);
            items
                .iter()
                .filter_map(|item| variant::declared_by(key, item.as_str().unwrap_or_default()))
        })
    }

    /// The givens, the entries and the answer, in any way that a classic record may write them.
    fn puzzle(
        &self,
        options: &Options,
        read_grids: ReadGrids,
    ) -> Option<Result<PuzzleRecord, Cause>> {
        let is_grid = |key: &str| PUZZLE_WORDS.contains(&key) || Role::of(key) != Role::Any;
        let grids = self.0.iter().filter(|(key, _)| is_grid(key));
        let text = Value::Object(
            grids
                .map(|(key, value)| (key.clone(), value.clone()))
                .collect(),
        )
        .to_string();
        let options = Options {
            variants: true,
            is_inner: true,
            ..options.clone()
        };
        read_grids(text, options)
            .into_iter()
            .find_map(|record| match record {
                Record::Puzzle(puzzle) => Some(Ok(puzzle)),
                Record::Invalid(problem) if problem.cause == Cause::NothingFound => None,
                Record::Invalid(problem) => Some(Err(problem.cause)),
                Record::Warning(_) => None,
            })
    }

    /// A label for each cell: characters, perhaps in rows, or numbers in lists.
    fn labels(&self, key: &'static str, size: Size) -> Result<Option<Vec<String>>, Cause> {
        fn gather(value: &Value) -> Vec<String> {
            match value {
                Value::Array(items) => items.iter().flat_map(gather).collect(),
                Value::String(text) => text
                    .chars()
                    .filter(|c| !c.is_whitespace())
                    .map(|c| c.to_lowercase().collect())
                    .collect(),
                other => vec![other.to_string()],
            }
        }
        let expected = size.cell_count();
        match self
            .0
            .get(key)
            .map(gather)
            .filter(|labels| !labels.is_empty())
        {
            Some(labels) if labels.len() != expected => Err(Cause::RuleCells {
                key,
                found: labels.len(),
                expected,
            }),
            labels => Ok(labels),
        }
    }

    fn rules(&self, size: Size, says_diagonal: bool) -> Result<Rules, Cause> {
        let mut rules = Rules::classic(size);
        if let Some(labels) = self.labels("regions", size)? {
            rules = rules.with_regions(&labels).map_err(cause(size))?;
        }
        if self.get("diagonals")?.unwrap_or(says_diagonal) {
            rules = rules.with_diagonals();
        }
        if let Some(labels) = self.labels("parity", size)? {
            let marked =
                size.cells()
                    .zip(&labels)
                    .filter_map(|(cell, label)| match label.as_str() {
                        "e" => Some(Ok((cell, Parity::Even))),
                        "o" => Some(Ok((cell, Parity::Odd))),
                        "." | "-" | "_" | "0" => None,
                        other => Some(Err(Cause::ParityMark {
                            cell: cell.to_string(),
                            found: quoted(other),
                        })),
                    });
            rules = rules
                .with_parity(marked.collect::<Result<Vec<_>, _>>()?)
                .map_err(cause(size))?;
        }
        if let Some(bars) = self.get::<Vec<[String; 2]>>("consecutive")? {
            let bars = bars
                .iter()
                .map(|[one, other]| Ok([cell(one)?, cell(other)?]));
            rules = rules
                .with_bars(bars.collect::<Result<Vec<_>, _>>()?)
                .map_err(cause(size))?;
        }
        let cages = self.get::<Vec<CageFields>>("cages")?.unwrap_or_default();
        let cages = cages.iter().map(|cage| {
            Ok(Cage {
                cells: cells(&cage.cells)?,
                sum: cage.sum,
            })
        });
        rules
            .with_cages(cages.collect::<Result<Vec<_>, _>>()?)
            .map_err(cause(size))
    }
}
