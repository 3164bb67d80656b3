//! The rules of variants, in our record and in other people's formats.

pub(super) mod forum;
pub(super) mod fpuzzles;
pub(super) mod record;
pub(super) mod walls;

use crate::Cause;
use crate::text::quoted;
use hamle_sudoku::{Cell, Rules, RulesError, Size};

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

fn cells(names: &[String]) -> Result<Vec<Cell>, Cause> {
    names.iter().map(|name| cell(name)).collect()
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
        RulesError::EmptyCage => Cause::BrokenRule {
            key: "cages".into(),
        },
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
