use super::{Cells, cell_list, minimise};
use crate::words::LAMBADA;
use crate::{Allowance, Language, Status, Words, say};
use hamle_lambada::{Board, Outcome, Puzzle};
use schemars::JsonSchema;
use serde::{Serialize, Serializer};

/// What [`solve`] looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The fewest presses.
    Fewest,
    /// Any solution, which is quick at every size.
    Any,
}

/// The answer to `lambada solve`.
#[derive(Clone, Debug, JsonSchema)]
#[schemars(with = "Presses<'static>", rename = "Presses")]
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
    let words = LAMBADA.words(language);
    let nullity = puzzle.size().nullity();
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

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum PressesStatus {
    Minimal,
    BestFound,
    Unsolvable,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Presses<'a> {
    status: PressesStatus,
    /// Null if there is no solution.
    count: Option<usize>,
    presses: Cells<'a>,
    /// A solvable board of this size has 2 to this power solutions.
    nullity: usize,
    /// Lamps of which every press flips an even number, while an odd number are wrong.
    #[serde(skip_serializing_if = "Option::is_none")]
    witness: Option<Cells<'a>>,
}

impl SolveReport {
    pub(super) fn record(&self) -> Presses<'_> {
        let (status, witness) = match &self.outcome {
            Outcome::Minimal(_) => (PressesStatus::Minimal, None),
            Outcome::BestFound(_) => (PressesStatus::BestFound, None),
            Outcome::Unsolvable(witness) => (PressesStatus::Unsolvable, Some(Cells(Some(witness)))),
        };
        Presses {
            status,
            count: self.outcome.presses().map(Board::count),
            presses: Cells(self.outcome.presses()),
            nullity: self.nullity,
            witness,
        }
    }
}

impl Serialize for SolveReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.record().serialize(serializer)
    }
}
