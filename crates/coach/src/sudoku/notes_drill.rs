//! The exercise in writing candidates.

use super::voice::Voice;
use crate::say;
use hamle_sudoku::{Cell, Digits, Position, Selector, Technique, Unit};

/// So many empty cells give enough to write, and can still be checked at a glance.
const BEST_LENGTH: usize = 5;

/// A row whose candidates are worth writing, since one of its cells turns out to have just one.
#[derive(Clone, Debug)]
pub struct NotesDrill {
    /// The row.
    pub line: Unit,
    /// Its empty cells, each with the digits that the board leaves to it.
    pub cells: Vec<(Cell, Digits)>,
}

impl NotesDrill {
    /// `None` if no cell of the position has a single candidate.
    pub fn of(position: &Position) -> Option<Self> {
        let size = position.size();
        let candidates = position.clone().without_marks().candidates();
        let in_row = |row: usize| {
            let cells = size.cells().zip(candidates.iter().copied());
            let is_open = |&(cell, _): &(Cell, Digits)| {
                cell.row() == row && position.filled().get(cell).is_none()
            };
            Self {
                line: Unit::Row(row),
                cells: cells.filter(is_open).collect(),
            }
        };
        (1..=size.side())
            .map(in_row)
            .filter(|drill| drill.cells.iter().any(|(_, digits)| digits.len() == 1))
            .min_by_key(|drill| drill.cells.len().abs_diff(BEST_LENGTH))
    }

    /// What the learner is asked to do.
    pub fn task(&self, voice: Voice) -> String {
        say!(
            voice.words(),
            "notes-task",
            unit = voice.lines(&[self.line])
        )
    }

    /// Such as `r7c1: 358`, for each cell.
    pub fn answers(&self, voice: Voice) -> Vec<String> {
        let answer = |&(cell, digits): &(Cell, Digits)| {
            let symbols: String = digits.iter().map(|digit| voice.symbol(digit)).collect();
            format!("{}: {symbols}", voice.cell(cell))
        };
        self.cells.iter().map(answer).collect()
    }
}

/// The technique that a puzzle must need for this one to be practised on it. Writing candidates is no step
/// of a solution, so it is practised where a cell with one candidate has to be found.
pub fn practised_on(selector: Selector) -> Selector {
    match selector.technique() {
        Technique::Candidates => Technique::NakedSingle.into(),
        _ => selector,
    }
}
