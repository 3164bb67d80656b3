use super::{Cells, target_id, with_search};
use crate::words::LAMBADA;
use crate::{Allowance, Language, Status, ids, say};
use hamle_lambada::{GenerateError, Puzzle, Size, Target, Wish};
use schemars::JsonSchema;
use serde::{Serialize, Serializer};

/// The answer to `lambada generate`.
#[derive(Clone, Debug, JsonSchema)]
#[schemars(with = "Board<'static>", rename = "GeneratedBoard")]
#[non_exhaustive]
pub struct Generated {
    /// The new puzzle.
    pub puzzle: Puzzle,
    /// The seed that makes it again.
    pub seed: u64,
}

/// A puzzle that serialises as a generated one does, without a seed.
#[derive(Clone, Debug, JsonSchema)]
#[schemars(with = "Board<'static>", rename = "Board")]
pub struct BoardReport(pub Puzzle);

/// Why a wish was not met.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Refusal {
    /// [`Status::No`] if it cannot be, and [`Status::Unproven`] if the search gave up.
    pub status: Status,
    /// The reason in words.
    pub text: String,
}

/// Makes a puzzle.
pub fn generate(
    size: Size,
    target: Target,
    wish: Wish,
    seed: u64,
    allowance: &Allowance,
    language: Language,
) -> Result<Generated, Refusal> {
    let puzzle = with_search(allowance, |search| {
        search.generate(size, target, wish, seed)
    })
    .map_err(|error| {
        let words = LAMBADA.words(language);
        let size = format!("{}×{}", size.width(), size.height());
        let (status, text) = match error {
            GenerateError::AlwaysSolvable => {
                (Status::No, say!(words, "always-solvable", size = size))
            }
            GenerateError::TooManyPresses(most) => (
                Status::No,
                say!(words, "too-many-presses", size = size, most = most),
            ),
            GenerateError::NotFound(best) => (
                Status::Unproven,
                say!(words, "board-not-found", size = size, best = best),
            ),
            other => (Status::No, other.to_string()),
        };
        Refusal { status, text }
    })?;
    Ok(Generated { puzzle, seed })
}

#[derive(Serialize, JsonSchema)]
struct Board<'a> {
    width: usize,
    height: usize,
    #[schemars(with = "ids::Target")]
    target: &'static str,
    lit: Cells<'a>,
    /// The seed that makes a generated board again.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
}

impl<'a> Board<'a> {
    fn of(puzzle: &'a Puzzle, seed: Option<u64>) -> Self {
        Self {
            width: puzzle.size().width(),
            height: puzzle.size().height(),
            target: target_id(puzzle.target()),
            lit: Cells(Some(puzzle.lit())),
            seed,
        }
    }
}

impl Serialize for Generated {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Board::of(&self.puzzle, Some(self.seed)).serialize(serializer)
    }
}

impl Serialize for BoardReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Board::of(&self.0, None).serialize(serializer)
    }
}

impl Serialize for Refusal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let status = if self.status == Status::No {
            "impossible"
        } else {
            "not-found"
        };
        serializer.collect_map([("status", status), ("error", &self.text)])
    }
}
