//! The best fifty, at a cost that does not grow with the accounts.
//!
//! A rating turns provisional by itself as its player stays away, so no one order of the rows is
//! right for long. An index groups the established players by the period in which that will happen,
//! and the best of each coming period are merged.

use crate::clock::DAY_MS;
use crate::connections::in_time;
use crate::database::Database;
use crate::error::Error;
use crate::sql::sql;
use crate::standing::{Standing, standing};
use std::collections::HashSet;
use std::time::Instant;
use tokio::sync::Mutex;

const LENGTH: usize = 50;
const PERIOD_MS: i64 = 16 * DAY_MS;
/// A rating of the usual volatility stays established for at most 112 days.
const PERIODS: i64 = 9;

/// The best who are established at the time `$1`, among those whose period compares so with `$2`.
/// The period's expression is that of the index `established_players`, letter for letter.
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
/// Hardly anyone is here. The sum keeps the planner from looking for them among all, by rating.
const OF_LATER_PERIODS: &str = best_of_periods!(">=", "rating + 0");
/// With fewer than fifty established, these hold the best of the others.
const OF_ALL: &str =
    "SELECT name, rating, deviation, volatility, games_played, rated_at FROM players
    WHERE games_played > 0 ORDER BY rating DESC LIMIT 50";

/// The latest reading, with the moment at which it began.
#[derive(Default)]
pub(crate) struct Leaderboard(Mutex<Option<(Instant, Reading)>>);

type Reading = Result<Vec<Standing>, Error>;

impl Leaderboard {
    pub(crate) async fn get(&self, database: &Database) -> Result<Vec<Standing>, Error> {
        // All who ask during one reading share the next, so that none gets an old answer.
        let asked = Instant::now();
        let mut latest = self.0.lock().await;
        if let Some((_, standings)) = latest.as_ref().filter(|(began, _)| *began > asked) {
            return standings.clone();
        }
        let reading = (Instant::now(), in_time(Self::read(database)).await);
        latest.insert(reading).1.clone()
    }

    async fn read(database: &Database) -> Result<Vec<Standing>, Error> {
        let mut lease = database.for_pages.lease().await?;
        let now: i64 = sqlx::query_scalar(sql!(database, "SELECT " NOW))
            .fetch_one(lease.db())
            .await?;
        let mut rows: Vec<(String, f64, f64, f64, i64, i64)> = Vec::new();
        // Rounding may put a rating that lapses today into the period before.
        let first = (now - 2 * DAY_MS) / PERIOD_MS;
        for period in first..=first + PERIODS {
            let statement = if period < first + PERIODS {
                OF_ONE_PERIOD
            } else {
                OF_LATER_PERIODS
            };
            let query = sqlx::query_as(statement).bind(now).bind(period);
            rows.extend(query.fetch_all(lease.db()).await?);
        }
        if rows.len() < LENGTH {
            rows.extend(sqlx::query_as(OF_ALL).fetch_all(lease.db()).await?);
        }
        let mut standings: Vec<Standing> = rows
            .into_iter()
            .map(|(name, rating, deviation, volatility, games, rated_at)| {
                standing(name, rating, deviation, volatility, games, now - rated_at)
            })
            .collect();
        standings.sort_by(|a, b| {
            a.provisional
                .cmp(&b.provisional)
                .then(b.rating.total_cmp(&a.rating))
        });
        let mut names = HashSet::new();
        standings.retain(|standing| names.insert(standing.name.clone()));
        standings.truncate(LENGTH);
        Ok(standings)
    }
}
