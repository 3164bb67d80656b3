use hamle_sudoku::{Difficulty, Hardest, Level};
use schemars::JsonSchema;
use serde::Serialize;

/// The fields of a report that say how hard a puzzle is.
#[derive(Clone, Copy, Debug, Default, Serialize, JsonSchema)]
#[schemars(description = "")]
pub(super) struct Grade {
    /// On the scale of the Sudoku Explainer; null for a variant.
    pub(super) rating: Option<f64>,
    /// Null if it is not known.
    pub(super) level: Option<Level>,
    /// The id of the hardest method, or for a variant of the hardest technique; null if it is not known.
    pub(super) hardest: Option<&'static str>,
}

impl From<Difficulty> for Grade {
    fn from(difficulty: Difficulty) -> Self {
        Self {
            rating: difficulty
                .rating()
                .map(|rating| f64::from(rating.tenths()) / 10.0),
            level: difficulty.level(),
            hardest: difficulty.hardest().map(Hardest::id),
        }
    }
}
