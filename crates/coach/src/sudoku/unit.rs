//! A unit as JSON has it.

use hamle_sudoku::Unit;
use schemars::JsonSchema;
use serde::Serialize;

/// A unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[schemars(rename = "Unit")]
pub struct UnitReport {
    kind: UnitKind,
    /// From 1. Regions count by their first cells, and the diagonal from the top left is the first.
    number: usize,
}

/// The kind of a unit. In a jigsaw, a box is a region.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum UnitKind {
    Row,
    Column,
    Box,
    Diagonal,
}

impl From<Unit> for UnitReport {
    fn from(unit: Unit) -> Self {
        let kind = match unit {
            Unit::Row(_) => UnitKind::Row,
            Unit::Column(_) => UnitKind::Column,
            Unit::Box(_) => UnitKind::Box,
            Unit::Diagonal(_) => UnitKind::Diagonal,
        };
        Self {
            kind,
            number: unit.number(),
        }
    }
}
