//! The JSON of f-puzzles, and the links of f-puzzles and SudokuPad that hold it packed.

use super::{cause, cell, cells};
use crate::limits::LONGEST_LINK;
use crate::sudoku::{Parsed, PuzzleRecord, variant};
use crate::text::{Line, fold, quoted};
use crate::{Cause, VariantName};
use hamle_sudoku::{Cage, Cell, Grid, Parity, Position, Rules, Size, Variant};
use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use std::ops::Not;

/// The keys that hold no rule. Drawings are not among them, since they stand for rules told in words.
const REMARKS: [&str; 8] = [
    "title",
    "author",
    "ruleset",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "successMessage",
];

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
struct Board {
    size: usize,
    grid: Vec<Vec<Square>>,
    #[serde(rename = "diagonal+", skip_serializing_if = "Not::not")]
    rising: bool,
    #[serde(rename = "diagonal-", skip_serializing_if = "Not::not")]
    falling: bool,
    #[serde(skip_serializing_if = "Not::not")]
    nonconsecutive: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    odd: Vec<Mark>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    even: Vec<Mark>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    difference: Vec<Group>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    killercage: Vec<Group>,
    #[serde(flatten)]
    others: Map<String, Value>,
}

#[derive(Default, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
struct Square {
    #[serde(skip_serializing_if = "Value::is_null")]
    value: Value,
    #[serde(skip_serializing_if = "Not::not")]
    given: bool,
    /// From 0; by default the cell's box. `null` takes the cell out of every region.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "present")]
    region: Option<Value>,
    #[serde(skip_serializing)]
    given_pencil_marks: Value,
}

fn present<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(deserializer).map(Some)
}

#[derive(Deserialize, Serialize)]
struct Mark {
    cell: String,
}

#[derive(Deserialize, Serialize)]
struct Group {
    cells: Vec<String>,
    #[serde(default, skip_serializing_if = "Value::is_null")]
    value: Value,
}

/// Numbers are written with and without quotes.
fn number(value: &Value) -> Option<u32> {
    value
        .as_u64()
        .and_then(|number| number.try_into().ok())
        .or_else(|| value.as_str()?.trim().parse().ok())
}

fn is_used(value: &Value) -> bool {
    !value.is_null()
        && *value != false
        && *value != ""
        && !value.as_array().is_some_and(Vec::is_empty)
}

pub(super) fn is_one(object: &Map<String, Value>) -> bool {
    object
        .get("grid")
        .is_some_and(|grid| grid[0][0].is_object())
        && object.contains_key("size")
}

pub(super) fn read(object: Map<String, Value>) -> Result<Position, Cause> {
    let broken = || Cause::BrokenRule { key: "grid".into() };
    let board: Board =
        serde_json::from_value(Value::Object(object)).map_err(|_| Cause::BrokenFpuzzles)?;
    let size = Size::with_side(board.size).ok_or(Cause::UnsupportedSize { side: board.size })?;
    if board.grid.len() != board.size || board.grid.iter().any(|row| row.len() != board.size) {
        return Err(broken());
    }
    board.refuse_other_rules()?;
    let mut givens = Grid::empty(size);
    let mut filled = Grid::empty(size);
    for (cell, square) in size
        .cells()
        .zip(board.squares())
        .filter(|(_, square)| is_used(&square.value))
    {
        let digit = number(&square.value).and_then(|digit| digit.try_into().ok());
        let grid = if square.given {
            &mut givens
        } else {
            &mut filled
        };
        digit
            .and_then(|digit| grid.set(cell, digit).ok())
            .ok_or_else(|| Cause::Symbol {
                found: quoted(&square.value.to_string()),
                highest: board.size,
            })?;
    }
    let mut position = Position::new(givens)
        .with_rules(board.rules(size)?)
        .map_err(|_| broken())?;
    for (cell, &digit) in size.cells().zip(filled.digits()) {
        position.enter(cell, digit).map_err(|_| broken())?;
    }
    Ok(position)
}

impl Board {
    fn squares(&self) -> impl Iterator<Item = &Square> {
        self.grid.iter().flatten()
    }

    fn refuse_other_rules(&self) -> Result<(), Cause> {
        let mut others = self
            .others
            .iter()
            .filter(|(key, value)| !REMARKS.contains(&key.as_str()) && is_used(value));
        if let Some((key, _)) = others.next() {
            let known = variant::by_key(&fold(key)).map(|variant| Cause::Variant { variant });
            return Err(known.unwrap_or_else(|| Cause::OtherRule { name: quoted(key) }));
        }
        let is_bar = |group: &Group| !is_used(&group.value) || number(&group.value) == Some(1);
        if self.rising != self.falling {
            Err(Cause::OneDiagonal)
        } else if self
            .squares()
            .any(|square| is_used(&square.given_pencil_marks))
        {
            Err(Cause::OtherRule {
                name: "givenPencilMarks".into(),
            })
        } else if !self.difference.iter().all(is_bar) {
            Err(Cause::OtherRule {
                name: "difference".into(),
            })
        } else if !self.difference.is_empty() && !self.nonconsecutive {
            Err(Cause::Variant {
                variant: VariantName::Kropki,
            })
        } else {
            Ok(())
        }
    }

    fn rules(&self, size: Size) -> Result<Rules, Cause> {
        let boxes = Rules::classic(size);
        let region = |(cell, square): (Cell, &Square)| {
            square
                .region
                .as_ref()
                .map_or(Some(boxes.region_of(cell) as u32 - 1), number)
        };
        let regions: Vec<_> = size.cells().zip(self.squares()).map(region).collect();
        let mut rules = boxes.with_regions(&regions).map_err(cause(size))?;
        if self.rising {
            rules = rules.with_diagonals();
        }
        if self.nonconsecutive {
            let bar = |group: &Group| {
                cells(&group.cells)?
                    .try_into()
                    .map_err(|_| Cause::BrokenRule {
                        key: "difference".into(),
                    })
            };
            let bars = self
                .difference
                .iter()
                .map(bar)
                .collect::<Result<Vec<_>, _>>()?;
            rules = rules.with_bars(bars).map_err(cause(size))?;
        }
        let marks = [(&self.odd, Parity::Odd), (&self.even, Parity::Even)];
        let marked = marks.iter().flat_map(|&(marks, parity)| {
            marks
                .iter()
                .map(move |mark| Ok((cell(&mark.cell)?, parity)))
        });
        rules = rules
            .with_parity(marked.collect::<Result<Vec<_>, _>>()?)
            .map_err(cause(size))?;
        let cage = |group: &Group| {
            let cells = cells(&group.cells)?;
            let first = || cells.iter().min().map(Cell::to_string).unwrap_or_default();
            let sum =
                number(&group.value).ok_or_else(|| Cause::CageWithoutSum { cell: first() })?;
            Ok(Cage { cells, sum })
        };
        rules
            .with_cages(
                self.killercage
                    .iter()
                    .map(cage)
                    .collect::<Result<Vec<_>, _>>()?,
            )
            .map_err(cause(size))
    }
}

/// Reads the line if it is a link to either site, or what such a link holds.
pub(in crate::sudoku) fn read_link(line: &Line) -> Option<Parsed> {
    let text = line.text.trim().trim_matches(['"', '<', '>', ',']);
    // Every board starts with these characters once it is compressed.
    let packed = match text.find("N4Ig") {
        Some(at) if at == 0 && text.len() > 40 && !text.contains(',') => text,
        Some(at)
            if ["load=", "fpuz", "fpuzzles"]
                .iter()
                .any(|lead| text[..at].ends_with(lead)) =>
        {
            &text[at..]
        }
        _ if text.contains("://") && is_site(text) => {
            let is_long = text.len() > 150;
            return Some(Err(line.whole_problem(if is_long {
                Cause::BrokenFpuzzles
            } else {
                Cause::ShortLink
            })));
        }
        _ => return None,
    };
    let packed = packed
        .split(['?', '&', '#', '\t'])
        .next()
        .unwrap_or_default();
    let puzzle = unpacked(packed)
        .and_then(read)
        .map(|position| PuzzleRecord::in_play(line.number, position));
    Some(puzzle.map_err(|cause| line.whole_problem(cause)))
}

fn is_site(link: &str) -> bool {
    [
        "f-puzzles.com/",
        "sudokupad.",
        "crackingthecryptic.com/",
        "cracking-the-cryptic.web.app/",
    ]
    .iter()
    .any(|site| link.contains(site))
}

fn unpacked(packed: &str) -> Result<Map<String, Value>, Cause> {
    if packed.len() > LONGEST_LINK {
        return Err(Cause::LineTooLong { most: LONGEST_LINK });
    }
    // A query string turns each plus into a space.
    let base64 = percent_decode_str(packed)
        .decode_utf8_lossy()
        .replace(' ', "+");
    let text =
        lz_str::decompress_from_base64(&base64).and_then(|wide| String::from_utf16(&wide).ok());
    text.and_then(|text| serde_json::from_str(&text).ok())
        .ok_or(Cause::BrokenFpuzzles)
}

pub(in crate::sudoku) fn write(position: &Position) -> String {
    let size = position.size();
    let rules = position.rules();
    let name = |cell: &Cell| cell.to_string().to_uppercase();
    let square = |cell| Square {
        value: position.filled().get(cell).into(),
        given: position.givens().get(cell).is_some(),
        region: Some(rules.region_of(cell))
            .filter(|&region| region != Rules::classic(size).region_of(cell))
            .map(|region| (region - 1).into()),
        ..Square::default()
    };
    let all: Vec<Cell> = size.cells().collect();
    let marks = |parity| {
        all.iter()
            .filter(|&&cell| rules.parity_of(cell) == Some(parity))
            .map(|cell| Mark { cell: name(cell) })
            .collect()
    };
    let group = |cells: &[Cell], value| Group {
        cells: cells.iter().map(name).collect(),
        value,
    };
    let board = Board {
        size: size.side(),
        grid: all
            .chunks(size.side())
            .map(|row| row.iter().copied().map(square).collect())
            .collect(),
        rising: rules.has(Variant::Diagonal),
        falling: rules.has(Variant::Diagonal),
        nonconsecutive: rules.has(Variant::Consecutive),
        odd: marks(Parity::Odd),
        even: marks(Parity::Even),
        difference: rules
            .bars()
            .iter()
            .map(|bar| group(bar, Value::Null))
            .collect(),
        killercage: rules
            .cages()
            .iter()
            .map(|cage| group(&cage.cells, cage.sum.to_string().into()))
            .collect(),
        others: Map::new(),
    };
    serde_json::to_string(&board).unwrap_or_default()
}

pub(in crate::sudoku) fn write_link(position: &Position) -> String {
    format!(
        "https://f-puzzles.com/?load={}",
        lz_str::compress_to_base64(&write(position))
    )
}
