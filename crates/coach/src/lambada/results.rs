//! What a search has found, in a sentence.

use crate::words::LAMBADA;
use crate::{Language, Words, say};
use hamle_lambada::{Board, GenerateError, Outcome, Puzzle, Size};

/// The witness of any board of the contest, which goes up to 27×27, is listed in full.
const MOST_IN_A_WITNESS: usize = 27 * 27;

/// What was searched for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The fewest presses.
    Fewest,
    /// Any solution, which is quick at every size.
    Any,
}

/// The outcome in words, with the witness on a second line if there is one. `nullity` is that of the
/// puzzle's size.
pub fn describe_outcome(
    puzzle: &Puzzle,
    outcome: &Outcome,
    goal: Goal,
    nullity: usize,
    language: Language,
) -> String {
    let words = LAMBADA.words(language);
    match outcome {
        Outcome::Minimal(presses) => say!(words, "minimal", count = presses.count()),
        Outcome::BestFound(presses) if goal == Goal::Any => {
            say!(words, "any", count = presses.count())
        }
        Outcome::BestFound(presses) => say!(
            words,
            "unproven",
            count = presses.count(),
            nullity = nullity
        ),
        Outcome::Unsolvable(witness) => {
            let cells = cell_list(witness, MOST_IN_A_WITNESS);
            format!("{}\n{cells}", witness_argument(puzzle, witness, words))
        }
    }
}

/// Why no board of this size was made.
pub fn describe_refusal(error: &GenerateError, size: Size, language: Language) -> String {
    let words = LAMBADA.words(language);
    let size = format!("{}×{}", size.width(), size.height());
    match *error {
        GenerateError::AlwaysSolvable => say!(words, "always-solvable", size = size),
        GenerateError::TooManyPresses(most) => {
            say!(words, "too-many-presses", size = size, most = most)
        }
        GenerateError::NotFound(best) => say!(words, "board-not-found", size = size, best = best),
    }
}

pub(super) fn witness_argument(puzzle: &Puzzle, witness: &Board, words: Words) -> String {
    let wrong = puzzle.wrong_lamps();
    say!(
        words,
        "unsolvable",
        lamps = witness.count(),
        wrong = witness.cells().filter(|&cell| wrong.contains(cell)).count()
    )
}

/// Such as `(1,1) (3,2) …`, for a sentence.
pub fn cell_list(board: &Board, most: usize) -> String {
    let mut cells: Vec<String> = board
        .cells()
        .take(most + 1)
        .map(|cell| format!("({},{})", cell.x, cell.y))
        .collect();
    if let Some(extra) = cells.get_mut(most) {
        *extra = "…".to_owned();
    }
    cells.join(" ")
}
