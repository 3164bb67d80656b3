use super::{Cells, cell_list, minimise};
use crate::words::LAMBADA;
use crate::{Allowance, Language, Status, Words, say};
use hamle_lambada::{Board, Outcome, Puzzle};
use serde::{Serialize, Serializer, ser::SerializeMap};

/// What [`solve`] looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The fewest presses.
    Fewest,
    /// Any solution, which is quick at every size.
    Any,
}

/// The answer to `lambada solve`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SolveReport {
    /// The presses, or the witness that there are none.
    pub outcome: Outcome,
    /// A solvable board of this size has 2^`nullity` solutions.
    pub nullity: usize,
    /// How the request ended.
    pub status: Status,
    /// The outcome in words, with the witness if there is one.
    pub text: String,
}

/// Solves a puzzle.
pub fn solve(
    puzzle: &Puzzle,
    goal: Goal,
    allowance: &Allowance,
    language: Language,
) -> SolveReport {
    let outcome = if goal == Goal::Any {
        puzzle.solve_any()
    } else {
        minimise(puzzle, allowance)
    };
    let (words, nullity) = (LAMBADA.words(language), puzzle.size().nullity());
    let (status, text) = match &outcome {
        Outcome::Minimal(presses) => (
            Status::Done,
            say!(words, "minimal", count = presses.count()),
        ),
        Outcome::BestFound(presses) if goal == Goal::Any => {
            (Status::Done, say!(words, "any", count = presses.count()))
        }
        Outcome::BestFound(presses) => (
            Status::Unproven,
            say!(
                words,
                "unproven",
                count = presses.count(),
                nullity = nullity
            ),
        ),
        Outcome::Unsolvable(witness) => {
            // Enough for any contest board.
            let cells = cell_list(witness, 27 * 27);
            (
                Status::No,
                format!("{}\n{cells}", witness_argument(puzzle, witness, words)),
            )
        }
    };
    SolveReport {
        outcome,
        nullity,
        status,
        text,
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

pub(super) fn serialize_outcome<M: SerializeMap>(
    outcome: &Outcome,
    nullity: usize,
    map: &mut M,
) -> Result<(), M::Error> {
    let status = match outcome {
        Outcome::Minimal(_) => "minimal",
        Outcome::BestFound(_) => "best-found",
        Outcome::Unsolvable(_) => "unsolvable",
    };
    map.serialize_entry("status", status)?;
    map.serialize_entry("count", &outcome.presses().map(Board::count))?;
    map.serialize_entry("presses", &Cells(outcome.presses()))?;
    map.serialize_entry("nullity", &nullity)?;
    match outcome {
        Outcome::Unsolvable(witness) => map.serialize_entry("witness", &Cells(Some(witness))),
        _ => Ok(()),
    }
}

impl Serialize for SolveReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        serialize_outcome(&self.outcome, self.nullity, &mut map)?;
        map.end()
    }
}
