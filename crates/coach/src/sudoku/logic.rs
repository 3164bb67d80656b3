//! A player's puzzle as the engine's logic sees it.

use hamle_formats::sudoku::Puzzle;
use hamle_sudoku::{Budget, Logic, Position, Search};

/// A game in play as a puzzle. A cell's pencil marks list all that is possible there, and a cell
/// with none may hold whatever does not clash. So a removal counts as soon as it is made.
pub fn in_play(position: &Position) -> Puzzle {
    let mut played = position.restarted();
    for cell in position.size().cells() {
        let mut written = played.enter(cell, position.entry(cell).unwrap_or(0));
        if let Some(marks) = position.marks(cell).filter(|marks| !marks.is_empty()) {
            written = written.and(played.mark(cell, marks));
        }
        debug_assert!(written.is_ok());
    }
    played.into()
}

/// It finds no more steps once `is_over` says so.
pub(super) fn logic<'a>(puzzle: &Puzzle, is_over: &'a (dyn Fn() -> bool + Sync)) -> Logic<'a> {
    let position = puzzle.position();
    let search = Search::new().within(Budget::default().until(is_over));
    if puzzle.marks_are_clues() {
        Logic::with_marks_as_clues(&position, search)
    } else {
        Logic::new(&position, search)
    }
}
