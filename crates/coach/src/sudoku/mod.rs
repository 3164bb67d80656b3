//! Sudoku requests.

mod check;
mod explain;
mod find;
mod generate;
mod hint;
mod key_step;
mod lessons;
mod picture;
mod rate;
mod reasons;
mod solve;
mod step;
mod svg;
mod voice;

pub use check::{CheckReport, check};
pub use explain::{Detail, Explanation, StepList, explain, steps};
pub use find::{find_level, find_ratings, find_selector};
pub use generate::{GeneratedReport, Unmet, generate};
pub use hint::{Depth, Hint, hint};
pub use key_step::{KeyStep, key_step};
pub use lessons::{Lesson, lesson};
pub use rate::{RateReport, rate};
pub use solve::{CountReport, Proof, SolveReport, SolveStatus, count, solve};
pub use step::{LinkReport, Mark, Place, StepReport, UnitReport};
pub use voice::{Notation, Voice};

use crate::{Allowance, Status, say, wrapped};
use hamle_formats::sudoku::Puzzle;
use hamle_sudoku::{Budget, Logic, Position, Search, Verdict};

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

fn logic(puzzle: &Puzzle, allowance: &Allowance) -> Logic {
    let is_over = || allowance.is_over();
    let (position, search) = (
        puzzle.position(),
        Search::new().within(Budget::default().until(&is_over)),
    );
    if puzzle.marks_are_clues() {
        Logic::with_marks_as_clues(&position, search)
    } else {
        Logic::new(&position, search)
    }
}

fn status_id(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Unique => "unique",
        Verdict::None => "none",
        Verdict::Multiple => "multiple",
        Verdict::Solvable | Verdict::Unknown => "unknown",
    }
}

/// Why a puzzle cannot be taught: the id of its status, how the request ends, and the reason.
fn flaw(puzzle: &Puzzle, logic: &Logic, voice: Voice) -> Option<(&'static str, Status, String)> {
    let words = voice.words();
    Some(match logic.solutions().verdict() {
        Verdict::Unique => return None,
        Verdict::None => {
            let reason = voice
                .clashes(puzzle.givens())
                .unwrap_or_else(|| say!(words, "no-solution-hidden"));
            (
                "none",
                Status::No,
                format!("{} {reason}", say!(words, "no-solution")),
            )
        }
        Verdict::Multiple => {
            let choice = logic.free_choice().map(|[one, other]| {
                say!(
                    words,
                    "free-choice",
                    cell = voice.cell(one.cell),
                    one = voice.digit(one.digit),
                    other = voice.digit(other.digit)
                )
            });
            (
                "multiple",
                Status::No,
                [say!(words, "several-solutions")]
                    .into_iter()
                    .chain(choice)
                    .collect::<Vec<_>>()
                    .join(" "),
            )
        }
        Verdict::Solvable | Verdict::Unknown => {
            ("unknown", Status::Unproven, say!(words, "time-ran-out"))
        }
    })
}
