//! Computes Glicko-2 ratings, with every game as a rating period of its own.

use crate::clock::DAY_MS;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

/// A rating is provisional while its deviation is above this.
pub(crate) const PROVISIONAL_DEVIATION: f64 = 110.0;
const CONFIG: Glicko2Config = Glicko2Config {
    tau: 0.5,
    convergence_tolerance: 0.000_001,
};

/// A player's rating before and after one game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct RatingChange {
    /// The rating before the game.
    pub before: f64,
    /// The rating after the game.
    pub after: f64,
}

/// Widens the deviation, up to the 350 of a new player. Each idle day counts as one rating period
/// without games.
pub(crate) fn after_absence(rating: Glicko2Rating, idle_ms: i64) -> Glicko2Rating {
    (0..(idle_ms / DAY_MS).min(2000)).fold(rating, |rating, _| decay_deviation(&rating))
}

/// Both ratings after a game, by seat.
pub(crate) fn after_game(before: [Glicko2Rating; 2], winner: usize) -> [Glicko2Rating; 2] {
    let outcome = [Outcomes::WIN, Outcomes::LOSS][winner];
    glicko2(&before[0], &before[1], &outcome, &CONFIG).into()
}

#[test]
fn glickman_s_example_and_absence() {
    let player = |rating, deviation| Glicko2Rating {
        rating,
        deviation,
        volatility: 0.06,
    };
    let games = [
        (player(1400.0, 30.0), Outcomes::WIN),
        (player(1550.0, 100.0), Outcomes::LOSS),
        (player(1700.0, 300.0), Outcomes::LOSS),
    ];
    let after =
        skillratings::glicko2::glicko2_rating_period(&player(1500.0, 200.0), &games, &CONFIG);
    assert_eq!(
        format!(
            "{:.2} {:.2} {:.6}",
            after.rating, after.deviation, after.volatility
        ),
        "1464.05 151.52 0.059996"
    );
    let deviations = [0, 100, 9999].map(|days| {
        after_absence(player(1500.0, 60.0), days * DAY_MS)
            .deviation
            .round()
    });
    assert_eq!(deviations, [60.0, 120.0, 350.0]);
}
