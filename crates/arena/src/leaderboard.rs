//! Finds the fifty best players, at a cost that does not grow with the number of accounts.
//!
//! Established ratings rank above provisional ones. But a rating turns provisional by itself while
//! its player stays away, so no stored order of the rows stays right for long. Instead, the index
//! `established_players` groups players by the 16-day period in which their rating will turn
//! provisional. This module reads the best of the present period and of each coming one, and
//! merges them.

use crate::clock::DAY_MS;
use crate::connection_pool::with_timeout;
use crate::database::Database;
use crate::error::Error;
use crate::sql::sql;
use crate::standing::Standing;
use std::collections::HashSet;
use std::time::Instant;
use tokio::sync::Mutex;

const LENGTH: usize = 50;
const PERIOD_MS: i64 = 16 * DAY_MS;
/// A rating of the usual volatility stays established for at most 112 days.
const PERIODS: i64 = 9;

/// Selects the best players whose rating is still established at the time `$1`, and whose period is
/// `$comparison` to `$2`.
///
/// Each idle day adds `173.7178² × volatility²` to the square of a deviation; 30177.874 is that
/// factor, and 12100 is the square of the highest established deviation. The expression for the
/// period must match the index's exactly, or the database will not use the index.
macro_rules! best_of_periods {
    ($comparison:literal, $order:literal) => {
        concat!(
            "SELECT name, rating, deviation, volatility, games_played, rated_at FROM players ",
            "WHERE games_played > 0 AND deviation <= 110 AND CAST((rated_at / 86400000 + (12100 - deviation * deviation) ",
            "/ (30177.874 * volatility * volatility + 0.001)) / 16 AS BIGINT) ", $comparison, " $2 ",
            "AND deviation * deviation + ($1 - rated_at) / 86400000 * 30177.874 * volatility * volatility <= 12100 ",
            "ORDER BY ", $order, " DESC LIMIT 50"
        )
    };
}

const OF_ONE_PERIOD: &str = best_of_periods!("=", "rating");
/// Only players of unusually low volatility are found here. Ordering by `rating + 0` keeps the query
/// planner from scanning all players by rating in search of them.
const OF_LATER_PERIODS: &str = best_of_periods!(">=", "rating + 0");
/// This fills the list with provisional ratings when fewer than fifty are established.
const OF_ALL: &str =
    "SELECT name, rating, deviation, volatility, games_played, rated_at FROM players
    WHERE games_played > 0 ORDER BY rating DESC LIMIT 50";

/// Lets concurrent requests share one read of the database.
#[derive(Default)]
pub(crate) struct Leaderboard {
    last_read: Mutex<Option<Read>>,
}

struct Read {
    started_at: Instant,
    standings: Result<Vec<Standing>, Error>,
}

impl Leaderboard {
    pub(crate) async fn get(&self, database: &Database) -> Result<Vec<Standing>, Error> {
        let requested_at = Instant::now();
        let mut last_read = self.last_read.lock().await;
        // A read is shared only if it started after this request, so that no result is out of date.
        if let Some(read) = &*last_read
            && read.started_at > requested_at
        {
            return read.standings.clone();
        }
        let started_at = Instant::now();
        let standings = with_timeout(Self::read(database)).await;
        *last_read = Some(Read {
            started_at,
            standings: standings.clone(),
        });
        standings
    }

    async fn read(database: &Database) -> Result<Vec<Standing>, Error> {
        let mut connection = database.lookup_pool.acquire().await?;
        let now: i64 = sqlx::query_scalar(sql!(database, "SELECT " NOW))
            .fetch_one(connection.db())
            .await?;
        let mut rows: Vec<(String, f64, f64, f64, i64, i64)> = Vec::new();
        // Rounding may put a rating that turns provisional today into the previous period.
        let first = (now - 2 * DAY_MS) / PERIOD_MS;
        for period in first..=first + PERIODS {
            let statement = if period < first + PERIODS {
                OF_ONE_PERIOD
            } else {
                OF_LATER_PERIODS
            };
            let query = sqlx::query_as(statement).bind(now).bind(period);
            rows.extend(query.fetch_all(connection.db()).await?);
        }
        if rows.len() < LENGTH {
            rows.extend(sqlx::query_as(OF_ALL).fetch_all(connection.db()).await?);
        }
        let mut standings: Vec<Standing> = rows
            .into_iter()
            .map(|(name, rating, deviation, volatility, games, rated_at)| {
                Standing::new(name, rating, deviation, volatility, games, now - rated_at)
            })
            .collect();
        standings.sort_by(|a, b| {
            a.provisional
                .cmp(&b.provisional)
                .then(b.rating.total_cmp(&a.rating))
        });
        // The query for all players can return some that the others have found already.
        let mut names = HashSet::new();
        standings.retain(|standing| names.insert(standing.name.clone()));
        standings.truncate(LENGTH);
        Ok(standings)
    }
}
