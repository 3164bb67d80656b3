//! The result of reading the first rows of a block.

use crate::sudoku::Parsed;

/// What the first rows of a block turned out to be.
pub(super) struct Step {
    pub(super) rows_used: usize,
    pub(super) record: Option<Parsed>,
}

impl Step {
    pub(super) fn of(rows_used: usize, record: Parsed) -> Self {
        Self {
            rows_used,
            record: Some(record),
        }
    }

    pub(super) fn skip(rows_used: usize) -> Self {
        Self {
            rows_used,
            record: None,
        }
    }
}
