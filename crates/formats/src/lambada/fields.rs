//! What the fields of a record say of its boards.

use super::boards::empty_board;
use super::left_over::{self, may_be_lamps};
use super::target::target_named;
use crate::input::{Field, Header, Name, Record, Value};
use crate::text::{number, quoted};
use crate::{Cause, Problem};
use hamle_lambada::{Board, Cell, Size, Target};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Board,
    Target,
    Size,
    /// The presses, which are of no use to a solver.
    Solution,
    Other,
}

impl Role {
    pub(super) fn of(name: &Name) -> Self {
        if name.has_word_in("target goal hedef") {
            Self::Target
        } else if name.is_solution() || name.is_answer() || name.has_word_in("presses moves clicks output hamleler") {
            Self::Solution
        } else if name.has_word_in("size boyut") {
            Self::Size
        } else if name.has_word_in("board boards grid grids puzzle puzzles lamps lights lit matrix state initial start tahta lambalar bulmaca") && !name.is_origin() {
            Self::Board
        } else {
            Self::Other
        }
    }
}

/// Whether each row holds a board. Other headers only label the columns of a picture or a list.
pub(super) fn is_table(_: &Header, first_row: &Record) -> bool {
    let is_board =
        |field: &Field| Role::of(&field.name) == Role::Board && may_be_lamps(&field.value);
    first_row.fields.iter().any(is_board)
}

/// The fields that hold the record's boards. `level1` and `level2` both do, but of `input` and
/// `other` the second may be anything.
pub(super) fn of_boards(record: &Record) -> Vec<&Field> {
    let first_of = |role| {
        let is_lamps = |field: &Field| may_be_lamps(&field.value) || field.name.key == "lit";
        record.fields.iter().find(|field| {
            Role::of(&field.name) == role && is_lamps(field) && !field.name.is_bookkeeping()
        })
    };
    let Some(main) = first_of(Role::Board).or_else(|| first_of(Role::Other)) else {
        return Vec::new();
    };
    match main.name.stem() {
        None => vec![main],
        stem => record
            .fields
            .iter()
            .filter(|field| field.name.stem() == stem)
            .collect(),
    }
}

/// A target is a word, 1 or 0, or a board whose lamps are all alike.
pub(super) fn target(field: &Field) -> Result<Target, Box<Problem>> {
    let named = |text: &str| {
        let is_all = |lamps: &str| {
            text.chars()
                .all(|c| lamps.contains(c) || "/ \n".contains(c))
        };
        match Value::of_text(0, text).switch() {
            switch if switch == Some(true) || is_all("1#") => Some(Target::On),
            switch if switch == Some(false) || is_all("0.") => Some(Target::Off),
            _ => target_named(text.trim().rsplit([' ', '_', '-']).next()?),
        }
    };
    let mut targets = field.value.texts().into_iter().map(named);
    let first = targets.next().flatten();
    first
        .filter(|_| targets.all(|other| other == first))
        .ok_or_else(|| left_over::refusal(&field.label(), field.value.line))
}

pub(super) fn size(record: &Record) -> Result<Option<Size>, Cause> {
    let sides = |keys: &[&str]| -> Option<Vec<i64>> {
        let field = record
            .fields
            .iter()
            .find(|field| keys.contains(&field.name.key.as_str()))?;
        let parts = field
            .value
            .texts()
            .into_iter()
            .flat_map(|text| text.split(['x', 'X', '×']));
        parts.map(|part| Some(number(part.trim())?.value)).collect()
    };
    let width = sides(&["width", "w", "cols", "columns", "en"]);
    let both = width
        .zip(sides(&["height", "h", "rows", "boy"]))
        .map(|(width, height)| [width, height].concat());
    match both.or_else(|| sides(&["size", "boyut"])).as_deref() {
        Some(&[width, height] | &[width @ height]) => Ok(Some(empty_board(width, height)?.size())),
        _ => Ok(None),
    }
}

/// The lamps of `lambada generate --json`, if the field lists each as its x and its y.
pub(super) fn listed(field: &Field, size: Size) -> Option<Result<Board, Cause>> {
    let is_pair = |cell: &Value| cell.list().is_some_and(|pair| pair.len() == 2);
    if field.name.key != "lit" || !field.value.list()?.iter().all(is_pair) {
        return None;
    }
    let coordinate = |text| {
        number(text)
            .and_then(|found| found.value.try_into().ok())
            .unwrap_or(0)
    };
    let mut lit = Board::empty(size);
    for &[x, y] in field.value.texts().as_chunks().0 {
        if lit
            .insert(Cell {
                x: coordinate(x),
                y: coordinate(y),
            })
            .is_err()
        {
            let (width, height) = (size.width(), size.height());
            return Some(Err(Cause::OffBoard {
                x: quoted(x),
                y: quoted(y),
                width,
                height,
            }));
        }
    }
    Some(Ok(lit))
}
