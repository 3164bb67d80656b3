//! A player's puzzle as the engine's logic sees it.

use crate::Allowance;
use hamle_formats::sudoku::Puzzle;
use hamle_sudoku::{Budget, Logic, Position, Search};

/// A game in play as a puzzle. Its pencil marks count only if every empty cell has some, since a
/// few notes are reminders and not a list of all that is possible.
pub fn in_play(position: &Position) -> Puzzle {
    let mut cells = position
        .size()
        .cells()
        .filter(|&cell| position.filled().get(cell).is_none());
    if cells.all(|cell| position.marks(cell).is_some_and(|marks| !marks.is_empty())) {
        return position.clone().into();
    }
    let mut bare = Position::new(position.givens().clone());
    for cell in position.size().cells() {
        let entered = bare.enter(cell, position.entry(cell).unwrap_or(0));
        debug_assert!(entered.is_ok());
    }
    bare.into()
}

pub(super) fn logic(puzzle: &Puzzle, allowance: &Allowance) -> Logic {
    let is_over = || allowance.is_over();
    let position = puzzle.position();
    let search = Search::new().within(Budget::default().until(&is_over));
    if puzzle.marks_are_clues() {
        Logic::with_marks_as_clues(&position, search)
    } else {
        Logic::new(&position, search)
    }
}
