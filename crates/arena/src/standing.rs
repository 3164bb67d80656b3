//! A player's rating as other people see it.

use crate::ratings::{PROVISIONAL_DEVIATION, after_absence};
use schemars::JsonSchema;
use serde::Serialize;
use skillratings::glicko2::Glicko2Rating;

/// A line of the leaderboard.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Standing {
    /// The player's name.
    pub name: String,
    /// 1500 at first.
    pub rating: f64,
    /// Whether the rating is still, or again, uncertain.
    pub provisional: bool,
    /// The number of rated games finished.
    pub games_played: i64,
}

pub(crate) fn standing(
    name: String,
    rating: f64,
    deviation: f64,
    volatility: f64,
    games_played: i64,
    idle: i64,
) -> Standing {
    let deviation = after_absence(
        Glicko2Rating {
            rating,
            deviation,
            volatility,
        },
        idle,
    )
    .deviation;
    Standing {
        name,
        rating,
        provisional: deviation > PROVISIONAL_DEVIATION,
        games_played,
    }
}
