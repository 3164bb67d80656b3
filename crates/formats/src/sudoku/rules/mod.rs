//! The rules of variants, in our record and in other people's formats.

pub(super) mod fpuzzles;
pub(super) mod fpuzzles_writer;
pub(super) mod jsudoku;
pub(super) mod misdrawn;
pub(super) mod record;
pub(super) mod regions;
pub(super) mod walls;

use crate::Cause;
use crate::input::Value;
use crate::text::quoted;
use hamle_sudoku::{Cage, Cell, Rules, RulesError, Size};

/// Reads the name of a cell, such as `r4c2` or `R4C2`.
fn cell(name: &str) -> Result<Cell, Cause> {
    let numbers = name
        .trim()
        .strip_prefix(['r', 'R'])
        .and_then(|rest| rest.split_once(['c', 'C']));
    let cell = numbers.and_then(|(row, col)| Cell::new(row.parse().ok()?, col.parse().ok()?));
    cell.ok_or_else(|| Cause::NoSuchCell {
        found: quoted(name),
    })
}

fn broken(key: &str) -> Cause {
    Cause::BrokenRule { key: key.into() }
}

/// The cells in a list of their names, which is part of the field `key`.
fn cells(names: Option<&Value>, key: &str) -> Result<Vec<Cell>, Cause> {
    let names = names.and_then(Value::list).ok_or_else(|| broken(key))?;
    let named = |name: &Value| cell(name.text().ok_or_else(|| broken(key))?);
    names.iter().map(named).collect()
}

/// The two cells of a bar.
fn bar(names: Option<&Value>, key: &str) -> Result<[Cell; 2], Cause> {
    cells(names, key)?.try_into().map_err(|_| broken(key))
}

/// A cage, as an object with its `cells` and with its sum under the key `sum`.
fn cage(object: &Value, sum: &str) -> Result<Cage, Cause> {
    let cells = cells(object.get("cells"), "cages")?;
    let sum = object
        .get(sum)
        .and_then(Value::number)
        .and_then(|sum| sum.try_into().ok());
    let cell = cells.iter().min().map(Cell::to_string).unwrap_or_default();
    let sum = sum.ok_or(Cause::CageWithoutSum { cell })?;
    Ok(Cage { cells, sum })
}

/// Says what is wrong with rules for a grid of this size.
pub(super) fn cause(size: Size) -> impl Fn(RulesError) -> Cause {
    move |error| match error {
        RulesError::CellCount(found) => Cause::RuleCells {
            key: "regions",
            found,
            expected: size.cell_count(),
        },
        RulesError::RegionSize(cell, found) => Cause::RegionSize {
            cell: cell.to_string(),
            found,
            expected: size.side(),
        },
        RulesError::Outside(cell) => Cause::NoSuchCell {
            found: cell.to_string(),
        },
        RulesError::EvenAndOdd(cell) => Cause::EvenAndOdd {
            cell: cell.to_string(),
        },
        RulesError::NotNeighbours([one, other]) => Cause::NotNeighbours {
            one: one.to_string(),
            other: other.to_string(),
        },
        RulesError::CagesOverlap(cell) => Cause::CagesOverlap {
            cell: cell.to_string(),
        },
        RulesError::CageSize(cell, found) => Cause::CageSize {
            cell: cell.to_string(),
            found,
            most: size.side(),
        },
        RulesError::CageSum(cell, sum, possible) => Cause::CageSum {
            cell: cell.to_string(),
            sum,
            least: *possible.start(),
            most: *possible.end(),
        },
        RulesError::EmptyCage => broken("cages"),
        RulesError::OtherSize(rules_size, givens_size) => Cause::CellCount {
            found: givens_size.cell_count(),
            expected: rules_size.cell_count(),
        },
    }
}

/// Boxes that stand upright, such as 3 rows by 2 columns, are regions to the solver.
pub(super) fn tall_boxes(size: Size) -> Result<Rules, Cause> {
    let corner = |cell: Cell| {
        (
            cell.row_index() / size.box_width(),
            cell.col_index() / size.box_height(),
        )
    };
    let corners: Vec<_> = size.cells().map(corner).collect();
    Rules::classic(size)
        .with_regions(&corners)
        .map_err(cause(size))
}
