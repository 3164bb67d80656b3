//! Joins a puzzle with another grid of its record: progress, an answer, or a map of regions.

use super::keys::Role;
use super::remarks::Remarks;
use super::rules::regions;
use super::{Options, Parsed, PuzzleRecord, cells};
use crate::input::Value;
use crate::{Cause, Problem};
use hamle_sudoku::Grid;

/// Adds a grid that was found under this role. One that has no part to play is left over, and a
/// message calls it `name`.
pub(super) fn join(
    puzzle: PuzzleRecord,
    other: &PuzzleRecord,
    (role, name): (Role, &str),
    options: &Options,
) -> Parsed {
    let grid = other.position().filled().clone();
    let givens = puzzle.givens();
    if grid.size() != givens.size() && role.is_answer() && options.with_answers {
        let [found, expected] = [&grid, givens].map(|grid| grid.size().cell_count());
        return Err(Problem::on_line(
            other.line,
            Cause::CellCount { found, expected },
        ));
    }
    if grid.size() == givens.size() && !role.is_answer() && regions::is_map(grid.digits()) {
        return join_map(puzzle, grid.digits(), name);
    }
    let is_solution = role.is_answer() || role != Role::Progress && is_like_solution(&grid, givens);
    // Beside a player's entries, the solution is only the key.
    let is_key = role == Role::Solution && puzzle.position().filled() != givens;
    if is_solution && !is_key && options.with_answers && puzzle.answer().is_none() {
        return Ok(puzzle.answered(grid));
    }
    if is_solution {
        return Ok(puzzle.with_stored_solution(grid));
    }
    // A grid of no known meaning must at least repeat the givens, or it could be anything.
    let is_later = role == Role::Progress || role.names_puzzle() && givens.is_part_of(&grid);
    if grid == *givens {
        Ok(puzzle)
    } else if is_later && let Some(played) = carried_on(&puzzle, &grid) {
        Ok(played)
    } else {
        Ok(puzzle.remarked(&Remarks::left_over(name, other.line)))
    }
}

/// A map under a name that is not known may be the regions, or something else. It is read only
/// where it is needed, and stays left over in case that does not help.
pub(super) fn join_map(puzzle: PuzzleRecord, labels: &[u8], name: &str) -> Parsed {
    let left_over = Remarks::left_over(name, puzzle.line);
    if cells::is_unique(puzzle.givens()) {
        return Ok(puzzle.remarked(&left_over));
    }
    Ok(regions::apply(puzzle, labels)?.remarked(&left_over.quiet()))
}

/// Whether the value only says which cells are given, or which are empty.
pub(super) fn is_mask(value: &Value, givens: &Grid) -> bool {
    let switches: Option<Vec<bool>> = match value.texts()[..] {
        [text] if text.len() == givens.digits().len() => text
            .bytes()
            .map(|byte| b"01".contains(&byte).then_some(byte == b'1'))
            .collect(),
        ref texts if texts.len() == givens.digits().len() => texts
            .iter()
            .map(|&text| Value::of_text(0, text).switch())
            .collect(),
        _ => None,
    };
    let marks = |mark: bool| {
        givens
            .digits()
            .iter()
            .map(move |&digit| (digit != 0) == mark)
    };
    switches.is_some_and(|switches| {
        [true, false]
            .into_iter()
            .any(|mark| marks(mark).eq(switches.iter().copied()))
    })
}

/// Whether the grid is full and has most of the givens. A wrong answer may have changed a few.
fn is_like_solution(grid: &Grid, givens: &Grid) -> bool {
    let pairs = givens.digits().iter().zip(grid.digits());
    let changed = pairs.filter(|&(&given, &digit)| given != 0 && given != digit);
    grid.size() == givens.size()
        && !grid.digits().contains(&0)
        && 4 * changed.count() <= givens.clue_count()
}

/// Enters the digits of `later` in the puzzle. It may repeat the givens or leave them out, but if it
/// changes one the result is `None`.
fn carried_on(puzzle: &PuzzleRecord, later: &Grid) -> Option<PuzzleRecord> {
    let mut position = puzzle.position();
    if later.size() != position.size() {
        return None;
    }
    for cell in later.size().cells() {
        match (puzzle.givens().get(cell), later.get(cell)) {
            (Some(given), Some(digit)) if given != digit => return None,
            (None, Some(digit)) => position.enter(cell, digit).ok()?,
            _ => {}
        }
    }
    Some(puzzle.clone().played_to(position))
}
