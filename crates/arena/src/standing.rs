//! A player's rating as other people see it.

use crate::ratings::{PROVISIONAL_DEVIATION, after_absence};
use schemars::JsonSchema;
use serde::Serialize;
use skillratings::glicko2::Glicko2Rating;

/// A player's name and rating, as the leaderboard shows them.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Standing {
    /// The player's name.
    pub name: String,
    /// The player's Glicko-2 rating. A new account starts at 1500.
    pub rating: f64,
    /// Whether the rating is uncertain, because the player has played too few rated games lately.
    pub provisional: bool,
    /// The number of rated games that the player has finished.
    pub games_played: i64,
}

impl Standing {
    /// Takes a player's stored rating, and the time since their last rated game.
    pub(crate) fn new(
        name: String,
        rating: f64,
        deviation: f64,
        volatility: f64,
        games_played: i64,
        idle_ms: i64,
    ) -> Self {
        let stored = Glicko2Rating {
            rating,
            deviation,
            volatility,
        };
        let deviation = after_absence(stored, idle_ms).deviation;
        Self {
            name,
            rating,
            provisional: deviation > PROVISIONAL_DEVIATION,
            games_played,
        }
    }
}
