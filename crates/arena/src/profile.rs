//! What players can look up.

use crate::connections::in_time;
use crate::error::Error;
use crate::game::{Game, select_games};
use crate::node::Arena;
use crate::pairing::QUEUE_MS;
use crate::player::Player;
use crate::snapshot::Snapshot;
use crate::sql::sql;
use crate::standing::{Standing, standing};
use schemars::JsonSchema;
use serde::Serialize;

/// What a player sees of their own account.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Profile {
    /// Their line of the leaderboard.
    #[serde(flatten)]
    pub standing: Standing,
    /// The id of their waiting or live game.
    pub game: Option<String>,
    /// Whether they are in the queue.
    pub queued: bool,
}

/// A player's past.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct History {
    /// Up to 50 games that have ended, the newest first.
    pub games: Vec<Snapshot>,
    /// The last 500 changes of the rating, the oldest first.
    pub ratings: Vec<RatingPoint>,
}

/// One change of a rating.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RatingPoint {
    /// The game's id.
    pub game: String,
    /// Before it.
    pub before: f64,
    /// After it.
    pub after: f64,
}

impl Arena {
    /// Asking also keeps the player's place in the queue.
    pub async fn profile(&self, player: &Player) -> Result<Profile, Error> {
        let database = &self.0.database;
        let query = sqlx::query_as(
            sql!(database, "SELECT rating, deviation, volatility, games_played, " NOW " - rated_at, COALESCE(game, ''), COALESCE(" NOW
            " - seen_at, -1000000) FROM players LEFT JOIN seats ON seats.player = id LEFT JOIN queue ON queue.player = id WHERE id = $1"),
        );
        let row = in_time(
            query
                .bind(&player.id)
                .fetch_optional(database.for_play.lease().await?.db()),
        )
        .await?
        .ok_or(Error::NotSignedIn)?;
        let (rating, deviation, volatility, games, idle, game, unseen): (
            _,
            _,
            _,
            _,
            _,
            String,
            i64,
        ) = row;
        if (QUEUE_MS / 4..QUEUE_MS).contains(&unseen) {
            let touch =
                sqlx::query(sql!(database, "UPDATE queue SET seen_at = " NOW " WHERE player = $1"))
                    .bind(player.id.clone());
            database
                .write(move |tx| Box::pin(async { Ok(touch.execute(tx.db()).await?) }))
                .await?;
        }
        Ok(Profile {
            standing: standing(
                player.name.clone(),
                rating,
                deviation,
                volatility,
                games,
                idle,
            ),
            game: Some(game).filter(|id| !id.is_empty()),
            queued: (-QUEUE_MS..QUEUE_MS).contains(&unseen),
        })
    }

    /// The games that were made before this time, and the course of the rating.
    pub async fn history(&self, player: &Player, before: i64) -> Result<History, Error> {
        let database = &self.0.database;
        // Each seat's index gives its fifty newest; with OR, all of the player's games would be sorted.
        let games = select_games!(database, "WHERE id IN (
            SELECT id FROM (SELECT id FROM games WHERE player_a = $1 AND created_at < $2 AND deadline = 0 ORDER BY created_at DESC LIMIT 50) AS a
            UNION ALL
            SELECT id FROM (SELECT id FROM games WHERE player_b = $1 AND created_at < $2 AND deadline = 0 ORDER BY created_at DESC LIMIT 50) AS b
            ) ORDER BY created_at DESC LIMIT 50");
        let mut lease = database.for_pages.lease().await?;
        let games = in_time(games.bind(&player.id).bind(before).fetch_all(lease.db())).await?;
        // With `=`, PostgreSQL plans for the average player, and would sort all of a veteran's rows.
        let points = sqlx::query_as(
            "SELECT game, rating_before, rating_after FROM rating_events WHERE player BETWEEN $1 AND $1 ORDER BY player DESC, number DESC LIMIT 500",
        );
        let points = in_time(points.bind(&player.id).fetch_all(lease.db())).await?;
        drop(lease);
        Ok(History {
            games: games
                .iter()
                .map(|row| Ok(Game::read(row)?.snapshot()))
                .collect::<Result<_, Error>>()?,
            ratings: points
                .into_iter()
                .rev()
                .map(|(game, before, after)| RatingPoint {
                    game,
                    before,
                    after,
                })
                .collect(),
        })
    }
}
