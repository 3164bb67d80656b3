use hamle_sudoku::{Candidate, Cell, Mistake};
use schemars::JsonSchema;
use serde::Serialize;

/// A player's mistake in one cell.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct Slip {
    kind: SlipKind,
    /// The cell.
    #[serde(flatten)]
    pub cell: Cell,
    /// The wrong entry; or at depth 4 the erased candidate.
    #[serde(skip_serializing_if = "Option::is_none")]
    digit: Option<u8>,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum SlipKind {
    WrongEntry,
    ErasedCandidate,
}

impl Slip {
    /// An erased candidate is its cell's answer, so it is named only with `tells_answer`.
    pub(super) fn new(mistake: Mistake, tells_answer: bool) -> Self {
        match mistake {
            Mistake::WrongEntry(Candidate { cell, digit }) => Self {
                kind: SlipKind::WrongEntry,
                cell,
                digit: Some(digit),
            },
            Mistake::ErasedCandidate(Candidate { cell, digit }) => Self {
                kind: SlipKind::ErasedCandidate,
                cell,
                digit: tells_answer.then_some(digit),
            },
        }
    }
}
