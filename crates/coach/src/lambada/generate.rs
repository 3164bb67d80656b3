use super::{Cells, target_id, with_search};
use crate::words::LAMBADA;
use crate::{Allowance, Language, Status, say};
use hamle_lambada::{GenerateError, Puzzle, Size, Target, Wish};
use serde::{Serialize, Serializer, ser::SerializeMap};

/// The answer to `lambada generate`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Generated {
    /// The new puzzle.
    pub puzzle: Puzzle,
    /// The seed that makes it again.
    pub seed: u64,
}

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
        let (words, size) = (
            LAMBADA.words(language),
            format!("{}×{}", size.width(), size.height()),
        );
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

impl Serialize for Generated {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("width", &self.puzzle.size().width())?;
        map.serialize_entry("height", &self.puzzle.size().height())?;
        map.serialize_entry("target", target_id(self.puzzle.target()))?;
        map.serialize_entry("lit", &Cells(Some(self.puzzle.lit())))?;
        map.serialize_entry("seed", &self.seed)?;
        map.end()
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
