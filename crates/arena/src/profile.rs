//! A player's own profile and history.

use crate::connection_pool::with_timeout;
use crate::error::Error;
use crate::game::{Game, select_games};
use crate::node::Arena;
use crate::pairing::QUEUE_TIMEOUT_MS;
use crate::player::Player;
use crate::snapshot::Snapshot;
use crate::sql::sql;
use crate::standing::Standing;
use schemars::JsonSchema;
use serde::Serialize;

/// What a player sees of their own account.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Profile {
    /// The player's name and rating.
    #[serde(flatten)]
    pub standing: Standing,
    /// The id of the player's waiting or live game, if there is one.
    pub game: Option<String>,
    /// Whether the player is in the queue for a rated game.
    pub queued: bool,
}

/// A player's past games and rating changes.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct History {
    /// Up to 50 games that have ended, the newest first.
    pub games: Vec<Snapshot>,
    /// The last 500 changes of the rating, the oldest first.
    pub ratings: Vec<RatingPoint>,
}

/// How one game changed the player's rating.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct RatingPoint {
    /// The game's id.
    pub game: String,
    /// The rating before the game.
    pub before: f64,
    /// The rating after the game.
    pub after: f64,
}

type ProfileRow = (f64, f64, f64, i64, i64, String, i64);

impl Arena {
    /// Returns the player's profile. If they are queued, this also keeps their entry from timing out.
    pub async fn profile(&self, player: &Player) -> Result<Profile, Error> {
        let database = &self.node.database;
        // The last column is the time since the queue last heard from the player. For a player who
        // is not queued, it is far below zero.
        let query = sqlx::query_as(
            sql!(database, "SELECT rating, deviation, volatility, games_played, " NOW " - rated_at, COALESCE(game, ''), COALESCE(" NOW
            " - seen_at, -1000000) FROM players LEFT JOIN seats ON seats.player = id LEFT JOIN queue ON queue.player = id WHERE id = $1"),
        );
        let row = with_timeout(
            query
                .bind(&player.id)
                .fetch_optional(database.play_pool.acquire().await?.db()),
        )
        .await?
        .ok_or(Error::NotSignedIn)?;
        let (rating, deviation, volatility, games, idle_ms, game, unseen_ms): ProfileRow = row;
        // Clients ask often, so the entry is renewed only after a quarter of its lifetime.
        if (QUEUE_TIMEOUT_MS / 4..QUEUE_TIMEOUT_MS).contains(&unseen_ms) {
            let renew =
                sqlx::query(sql!(database, "UPDATE queue SET seen_at = " NOW " WHERE player = $1"))
                    .bind(player.id.clone());
            database
                .write(move |tx| Box::pin(async { Ok(renew.execute(tx.db()).await?) }))
                .await?;
        }
        Ok(Profile {
            standing: Standing::new(
                player.name.clone(),
                rating,
                deviation,
                volatility,
                games,
                idle_ms,
            ),
            game: if game.is_empty() { None } else { Some(game) },
            queued: (-QUEUE_TIMEOUT_MS..QUEUE_TIMEOUT_MS).contains(&unseen_ms),
        })
    }

    /// Returns the player's rating changes, and their ended games that were created before the time
    /// `before`, in milliseconds since 1970.
    pub async fn history(&self, player: &Player, before: i64) -> Result<History, Error> {
        let database = &self.node.database;
        // Each seat has its own index, which yields its fifty newest games. One query with OR would
        // sort all of the player's games.
        let games = select_games!(database, "WHERE id IN (
            SELECT id FROM (SELECT id FROM games WHERE player_a = $1 AND created_at < $2 AND deadline = 0 ORDER BY created_at DESC LIMIT 50) AS a
            UNION ALL
            SELECT id FROM (SELECT id FROM games WHERE player_b = $1 AND created_at < $2 AND deadline = 0 ORDER BY created_at DESC LIMIT 50) AS b
            ) ORDER BY created_at DESC LIMIT 50");
        let mut connection = database.lookup_pool.acquire().await?;
        let games = with_timeout(
            games
                .bind(&player.id)
                .bind(before)
                .fetch_all(connection.db()),
        )
        .await?;
        // BETWEEN makes PostgreSQL read the index in order. With `=` it plans for an average player,
        // and would sort all the rows of one who has played a lot.
        let points = sqlx::query_as(
            "SELECT game, rating_before, rating_after FROM rating_events WHERE player BETWEEN $1 AND $1 ORDER BY player DESC, number DESC LIMIT 500",
        );
        let points = with_timeout(points.bind(&player.id).fetch_all(connection.db())).await?;
        drop(connection);
        Ok(History {
            games: games
                .iter()
                .map(|row| Ok(Game::from_row(row)?.snapshot()))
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
