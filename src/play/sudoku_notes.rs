//! The notes that entries have taken in a Sudoku, so that erasing an entry can give them back.

use hamle_sudoku::{Cell, Digits, Grid, Position};
use std::collections::BTreeMap;

/// For each cell, the notes that it lacks only because of entries that are still on the board.
#[derive(Default)]
pub(super) struct TakenNotes(BTreeMap<Cell, Digits>);

/// The digits of `grid` that a cell sees.
fn seen_from(cell: Cell, grid: &Grid, position: &Position) -> Digits {
    let rules = position.rules();
    let peers = rules
        .size()
        .cells()
        .filter(|&other| rules.are_peers(cell, other));
    peers.filter_map(|peer| grid.get(peer)).collect()
}

/// The digits that the board keeps out of a cell's notes.
fn blocked_in(cell: Cell, position: &Position) -> Digits {
    match position.entry(cell) {
        Some(_) => Digits::all(position.size()),
        None => seen_from(cell, position.filled(), position),
    }
}

impl TakenNotes {
    /// Takes account of one move, which changed these cells.
    pub(super) fn follow(&mut self, cells: &[Cell], before: &Position, after: &Position) {
        let is_entry =
            |&cell: &Cell| after.entry(cell).is_some() && after.entry(cell) != before.entry(cell);
        let has_entry = cells.iter().any(is_entry);
        for &cell in cells {
            let [old, new] =
                [before, after].map(|position| position.marks(cell).unwrap_or_default());
            let possible = Digits::all(after.size()) - seen_from(cell, after.givens(), after);
            let blocked = blocked_in(cell, after);
            let taken = self.0.entry(cell).or_default();
            if has_entry {
                *taken = *taken | ((old - new) & blocked);
            } else if new.is_empty() {
                *taken = Digits::default();
            } else if (possible - blocked - new).is_empty() {
                // Notes that list all that fits would have had more but for the entries around them.
                *taken = *taken | (possible & blocked);
            }
            *taken = *taken - new;
        }
    }

    /// The notes that come back in `erased`, which is the present position less an entry.
    pub(super) fn returned_in(&self, erased: &Position) -> Vec<(Cell, Digits)> {
        let freed = |(&cell, &taken): (&Cell, &Digits)| (cell, taken - blocked_in(cell, erased));
        let all = self.0.iter().map(freed);
        all.filter(|(_, digits)| !digits.is_empty()).collect()
    }
}
