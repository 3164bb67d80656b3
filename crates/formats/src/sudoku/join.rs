//! Joins a puzzle with the progress or the answer that its record also holds.

use super::{Parsed, PuzzleRecord};
use crate::{Cause, Problem};

/// Enters the digits of `later` in the puzzle. `later` may repeat the givens or leave them out, but
/// if it changes one the result is `None`.
pub(super) fn carried_on(puzzle: &PuzzleRecord, later: &PuzzleRecord) -> Option<PuzzleRecord> {
    let mut position = puzzle.position();
    let later = Some(later.position()).filter(|later| later.size() == position.size())?;
    for cell in later.size().cells() {
        match (puzzle.givens().get(cell), later.filled().get(cell)) {
            (Some(given), Some(digit)) if given != digit => return None,
            (None, Some(digit)) => position.enter(cell, digit).ok()?,
            _ => {}
        }
    }
    Some(puzzle.clone().played_to(position))
}

pub(super) fn answered(puzzle: PuzzleRecord, answer: Parsed) -> Parsed {
    let answer = answer?;
    let [found, expected] = [&answer, &puzzle].map(|record| record.givens().size().cell_count());
    if found != expected {
        return Err(Problem::on_line(
            answer.line,
            Cause::CellCount { found, expected },
        ));
    }
    Ok(puzzle.answered(answer.position().filled().clone()))
}
