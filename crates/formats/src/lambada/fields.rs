//! What the fields of a record say of its boards.

use super::boards::empty_board;
use super::left_over::{self, may_be_lamps};
use super::target::{TARGET_NAMES, target_named};
use crate::input::{Field, Header, Name, Record, Tables, Value, is_listed};
use crate::text::{Line, number, quoted};
use crate::{Cause, Problem};
use hamle_lambada::{Board, Cell, Size, Target};

const BOARD_NAMES: &str = "board boards grid grids puzzle puzzles lamps lights lit matrix state \
    initial start tahta lambalar bulmaca";
const PRESS_NAMES: &str = "presses moves clicks output hamleler";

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
        if name.has_word_in(TARGET_NAMES) {
            Self::Target
        } else if name.is_solution() || name.is_answer() || name.has_word_in(PRESS_NAMES) {
            Self::Solution
        } else if name.has_word_in("size boyut") {
            Self::Size
        } else if name.has_word_in(BOARD_NAMES) && !name.is_origin() {
            Self::Board
        } else {
            Self::Other
        }
    }
}

pub(super) const TABLES: Tables = Tables {
    is_table,
    names_puzzle: |name| Role::of(name) == Role::Board,
};

/// Whether each row holds a board, or is a data frame's row of lamps. Other headers only label the
/// columns of a picture or a list.
fn is_table(header: &Header, first_row: &Record) -> bool {
    let is_labelled = header.separator != b' ' && numbered_cells(first_row).is_some();
    first_row.fields.iter().any(is_board) || header.numbers_cells_of(first_row) || is_labelled
}

fn is_board(field: &Field) -> bool {
    Role::of(&field.name) == Role::Board && may_be_lamps(&field.value)
}

/// The lamps of a row that has a number before it, under columns that count from `0` or from `A`.
pub(super) fn numbered_cells(record: &Record) -> Option<Vec<Line>> {
    let (label, cells) = record.fields.split_first()?;
    let is_frame = record.row.is_some()
        && label.name.key.is_empty()
        && label.value.number().is_some()
        && matches!(cells.first()?.name.key.as_str(), "0" | "a");
    let cell = |field: &Field| Line::new(record.line, field.value.texts().concat());
    is_frame.then(|| cells.iter().map(cell).collect())
}

/// The record's rows, if it is a data frame with a column of whole boards, and not of their rows.
pub(super) fn frame_rows(record: &Record) -> Option<Vec<Record>> {
    let rows = record.frame_rows()?;
    let has_id = rows[0].id().is_some();
    let is_whole = |field: &Field| is_board(field) && (has_id || has_rows(&field.value));
    rows[0].fields.iter().any(is_whole).then_some(rows)
}

fn has_rows(value: &Value) -> bool {
    match value.text() {
        Some(text) => text.contains(['/', '\n']),
        None => value
            .list()
            .is_some_and(|rows| rows.iter().all(|row| row.list().is_some())),
    }
}

/// The field `n`, if it and `m` are the unequal sides of a board that has no rows. Some people mean
/// the width by it, and some the height.
pub(super) fn unclear_side<'a>(record: &'a Record, board: &Field) -> Option<&'a Field> {
    let (n, m) = (record.field("n")?, record.field("m")?);
    let sides = [n.value.number()?, m.value.number()?];
    let rows = board.value.texts().len() as u64;
    (sides[0] != sides[1] && !has_rows(&board.value) && !sides.contains(&rows)).then_some(n)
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
    let sides = |keys: &str| -> Option<Vec<i64>> {
        let is_side = |field: &&Field| {
            let key = &field.name.key;
            let counts = ["num_", "n_", "n"].into_iter();
            let mut names = counts.filter_map(|count| key.strip_prefix(count));
            is_listed(key, keys) || names.any(|name| is_listed(name, keys))
        };
        let field = record.fields.iter().find(is_side)?;
        let parts = field
            .value
            .texts()
            .into_iter()
            .flat_map(|text| text.split(['x', 'X', '×']));
        parts.map(|part| Some(number(part.trim())?.value)).collect()
    };
    let width = sides("width w cols columns en");
    let both = width
        .zip(sides("height h rows boy"))
        .map(|(width, height)| [width, height].concat());
    match both.or_else(|| sides("size boyut")).as_deref() {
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
