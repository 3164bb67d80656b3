//! Glicko-2, with every game as a rating period of its own.

use crate::{Error, RatingChange, database::Tx, games::Game};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

pub(crate) const DAY_MS: i64 = 86_400_000;
pub(crate) const PROVISIONAL_DEVIATION: f64 = 110.0;
const CONFIG: Glicko2Config = Glicko2Config {
    tau: 0.5,
    convergence_tolerance: 0.000_001,
};

/// Each idle day widens the deviation by a period, up to the 350 of a new player.
pub(crate) fn after_absence(rating: Glicko2Rating, idle_ms: i64) -> Glicko2Rating {
    (0..(idle_ms / DAY_MS).min(2000)).fold(rating, |rating, _| decay_deviation(&rating))
}

impl Tx {
    pub(crate) async fn rate(
        &mut self,
        game: &Game,
        winner: usize,
        wall: i64,
    ) -> Result<[RatingChange; 2], Error> {
        let (ids, mut before, mut played) = (&game.players, [Glicko2Rating::new(); 2], [0i64; 2]);
        // In the order of their ids, so that two transactions cannot wait for each other.
        for seat in if ids[0] < ids[1] { [0, 1] } else { [1, 0] } {
            let query = sqlx::query_as(
                sql!(self, "SELECT rating, deviation, volatility, games_played, rated_at FROM players WHERE id = $1" LOCK),
            );
            let (rating, deviation, volatility, games, rated_at): (_, _, _, _, i64) =
                query.bind(&ids[seat]).fetch_one(self.db()).await?;
            (before[seat], played[seat]) = (
                after_absence(
                    Glicko2Rating {
                        rating,
                        deviation,
                        volatility,
                    },
                    wall - rated_at,
                ),
                games,
            );
        }
        let after: [Glicko2Rating; 2] = glicko2(
            &before[0],
            &before[1],
            &[Outcomes::WIN, Outcomes::LOSS][winner],
            &CONFIG,
        )
        .into();
        for (
            seat,
            Glicko2Rating {
                rating,
                deviation,
                volatility,
            },
        ) in after.into_iter().enumerate()
        {
            sqlx::query("UPDATE players SET rating = $1, deviation = $2, volatility = $3, games_played = $4, rated_at = $5 WHERE id = $6")
                .bind(rating).bind(deviation).bind(volatility).bind(played[seat] + 1).bind(wall).bind(&ids[seat])
                .execute(self.db()).await?;
            sqlx::query("INSERT INTO rating_events VALUES ($1, $2, $3, $4, $5, $6, $7)")
                .bind(&game.id)
                .bind(&ids[seat])
                .bind(&ids[1 - seat])
                .bind(played[seat] + 1)
                .bind(wall)
                .bind(before[seat].rating)
                .bind(rating)
                .execute(self.db())
                .await?;
        }
        Ok([0, 1].map(|seat| RatingChange {
            before: before[seat].rating,
            after: after[seat].rating,
        }))
    }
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
