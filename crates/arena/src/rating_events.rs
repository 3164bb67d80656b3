//! Updates the players' ratings after a game, and records each change for their histories.

use crate::error::Error;
use crate::game::Game;
use crate::ratings::{RatingChange, after_absence, after_game};
use crate::sql::sql;
use crate::transaction::Tx;
use skillratings::glicko2::Glicko2Rating;

impl Tx {
    /// `winner` is a seat, and `wall` is the time of the result in milliseconds since 1970.
    pub(crate) async fn rate(
        &mut self,
        game: &Game,
        winner: usize,
        wall: i64,
    ) -> Result<[RatingChange; 2], Error> {
        let ids = &game.players;
        let mut before = [Glicko2Rating::new(); 2];
        let mut games_played = [0i64; 2];
        // The rows are locked in the order of their ids, so that two transactions cannot deadlock.
        for seat in if ids[0] < ids[1] { [0, 1] } else { [1, 0] } {
            let query = sqlx::query_as(
                sql!(self, "SELECT rating, deviation, volatility, games_played, rated_at FROM players WHERE id = $1" LOCK),
            );
            let (rating, deviation, volatility, games, rated_at): (_, _, _, _, i64) =
                query.bind(&ids[seat]).fetch_one(self.db()).await?;
            let stored = Glicko2Rating {
                rating,
                deviation,
                volatility,
            };
            before[seat] = after_absence(stored, wall - rated_at);
            games_played[seat] = games;
        }
        let after = after_game(before, winner);
        for seat in [0, 1] {
            let Glicko2Rating {
                rating,
                deviation,
                volatility,
            } = after[seat];
            sqlx::query("UPDATE players SET rating = $1, deviation = $2, volatility = $3, games_played = $4, rated_at = $5 WHERE id = $6")
                .bind(rating).bind(deviation).bind(volatility).bind(games_played[seat] + 1).bind(wall).bind(&ids[seat])
                .execute(self.db()).await?;
            sqlx::query("INSERT INTO rating_events VALUES ($1, $2, $3, $4, $5, $6, $7)")
                .bind(&game.id)
                .bind(&ids[seat])
                .bind(&ids[1 - seat])
                .bind(games_played[seat] + 1)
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
