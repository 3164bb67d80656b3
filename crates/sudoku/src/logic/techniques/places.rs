//! Where each digit may still go, which is how pencil marks are first written.

use crate::logic::board::Board;
use crate::logic::{Pattern, Step, Technique};

pub(super) fn find(board: &Board) -> Vec<Step> {
    let step = |digit| Step {
        technique: Technique::Candidates,
        placements: Vec::new(),
        eliminations: Vec::new(),
        pattern: Pattern::Places {
            digit,
            cells: board.cells(board.places(digit)),
            copies: board.cells(board.placed_cells(digit)),
        },
        then: None,
    };
    board
        .all_digits()
        .filter(|&digit| !board.places(digit).is_empty())
        .map(step)
        .collect()
}
