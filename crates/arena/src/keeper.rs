//! What every node does in the background: the heartbeat, deadlines, pairing, and with PostgreSQL
//! hearing of other nodes' moves.

use crate::clock::BEAT_MS;
use crate::connections::in_time;
use crate::error::Error;
use crate::game::{Game, select_games};
use crate::location::Location;
use crate::node::Arena;
use crate::sql::sql;
use crate::transaction::Tx;
use sqlx::postgres::{PgListener, PgNotification};
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;
use tokio::sync::mpsc;
use tokio::time::{MissedTickBehavior, interval, sleep, timeout};

const CHANNEL: &str = "hamle_games";
const SECOND: Duration = Duration::from_secs(1);
/// A node that has been silent this long while games were live has died.
const SILENCE_MS: i64 = 2000;
const TICKS_PER_CLEANING: u64 = 4 * 60;
const TICKS_PER_PROBE: u64 = 4;
/// A listener that has heard nothing for this long checks that its connection still answers.
const LONGEST_HUSH: Duration = Duration::from_secs(15);

impl Tx {
    /// Takes the locks of a write, and changes nothing.
    async fn probe(&mut self) -> Result<(), Error> {
        sqlx::query("UPDATE clock SET beat_at = 0 WHERE beat_at < 0")
            .execute(self.db())
            .await?;
        Ok(())
    }

    /// Reports in, and returns the games whose time is up.
    async fn tick(
        &mut self,
        node: String,
        is_first: bool,
        tick: u64,
    ) -> Result<Vec<String>, Error> {
        // The first node back after a crash, however quick, finds no other that kept beating.
        let others = sqlx::query_scalar(
            sql!(self, "SELECT COUNT(*) FROM nodes WHERE beat_at > " NOW " - $1"),
        );
        let is_restart = is_first
            && (!self.is_postgres
                || others
                    .bind(2 * BEAT_MS)
                    .fetch_one(self.db())
                    .await
                    .is_ok_and(|n: i64| n == 0));
        let mut clock = self.beat(is_restart).await?;
        sqlx::query(
            "INSERT INTO nodes VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET beat_at = $2",
        )
        .bind(node)
        .bind(clock.wall)
        .execute(self.db())
        .await?;
        let lost = sqlx::query("DELETE FROM nodes WHERE beat_at < $1")
            .bind(clock.wall - SILENCE_MS)
            .execute(self.db())
            .await?;
        if lost.rows_affected() > 0 && self.is_postgres {
            clock = self.beat(true).await?;
        }
        if tick.is_multiple_of(2) {
            self.pair(clock).await?;
        }
        self.games_due(clock.now()).await
    }
}

impl Arena {
    /// Keeps the clocks, pairs the queue and follows other nodes, until it is dropped. Without it
    /// game time stands still. `report` hears when the database fails, and with `None` when it is back.
    pub async fn keep(&self, report: impl Fn(Option<&Error>)) {
        let ticking = async {
            let mut ticks = interval(Duration::from_millis(BEAT_MS as u64));
            let mut is_first = true;
            ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
            for tick in 0.. {
                ticks.tick().await;
                let failure = self.tick(is_first, tick).await.err();
                is_first &= failure.is_some();
                if self.0.is_healthy.swap(failure.is_none(), Relaxed) != failure.is_none() {
                    report(failure.as_ref());
                }
            }
        };
        match &self.0.database.location {
            Location::Postgres(url) => {
                _ = tokio::join!(
                    ticking,
                    self.tell_other_nodes(),
                    self.listen(url),
                    self.poll()
                )
            }
            Location::File(_) => ticking.await,
        }
    }

    async fn tick(&self, is_first: bool, tick: u64) -> Result<(), Error> {
        let database = &self.0.database;
        let counts = sqlx::query_as(
            sql!(database, "SELECT (SELECT COUNT(*) FROM games WHERE deadline > 0), (SELECT COUNT(*) FROM queue), " NOW),
        );
        let (games, queued, wall): (i64, i64, i64) =
            in_time(counts.fetch_one(database.for_play.lease().await?.db())).await?;
        self.0.live_games.store(games.unsigned_abs(), Relaxed);
        if tick.is_multiple_of(TICKS_PER_CLEANING) {
            database
                .write(move |tx| Box::pin(tx.forget_the_expired(wall)))
                .await?;
        }
        // An idle arena writes nothing.
        if games + queued == 0 {
            let is_due = tick.is_multiple_of(TICKS_PER_PROBE) || !self.is_healthy();
            return if is_due {
                database.write(|tx| Box::pin(tx.probe())).await
            } else {
                Ok(())
            };
        }
        let node = self.0.id.clone();
        let due = database
            .write(move |tx| Box::pin(tx.tick(node, is_first, tick)))
            .await?;
        database.committer.pulse.note();
        // Few enough at a time for the next beat not to be late.
        for id in due.into_iter().take(50) {
            let expire = |game: &mut Game| {
                game.state.expire(game.now());
                Ok(())
            };
            database
                .write(move |tx| Box::pin(async move { tx.change(&id, expire).await }))
                .await?;
        }
        Ok(())
    }

    /// Sent after the commit, and many at a time, since NOTIFY takes a lock that all commits share.
    async fn tell_other_nodes(&self) {
        let (outbox, mut waiting) = mpsc::channel(10_000);
        let mut batch = Vec::new();
        let is_only_keeper = self.0.hub.outbox.set(outbox).is_ok();
        while is_only_keeper && waiting.recv_many(&mut batch, 200).await > 0 {
            let hints: Vec<String> = batch
                .drain(..)
                .map(|(id, version)| format!("{id}:{version}"))
                .collect();
            let notify = sqlx::query("SELECT pg_notify($1, $2) IS NULL")
                .bind(CHANNEL)
                .bind(hints.join(","));
            if let Ok(mut lease) = self.0.database.for_play.lease().await {
                let _ = in_time(notify.execute(lease.db())).await;
            }
            sleep(Duration::from_millis(2)).await;
        }
    }

    async fn listen(&self, url: &str) {
        let listen = async || -> Result<(), Error> {
            let mut listener = in_time(PgListener::connect(url)).await?;
            in_time(listener.listen(CHANNEL)).await?;
            // `None` is a lost connection; polling covers what was missed.
            while let Some(first) = next_hint(&mut listener).await? {
                let all: Vec<_> = [first]
                    .into_iter()
                    .chain(std::iter::from_fn(|| listener.next_buffered()))
                    .collect();
                let hints = all
                    .iter()
                    .flat_map(|hint| hint.payload().split(','))
                    .filter_map(|hint| hint.split_once(':'));
                let stale = hints
                    .filter(|(id, version)| self.0.hub.lacks(id, version.parse().unwrap_or(0)));
                self.refresh(stale.map(|(id, _)| id.to_owned()).collect())
                    .await?;
            }
            Ok(())
        };
        loop {
            let _ = listen().await;
            sleep(SECOND / 2).await;
        }
    }

    async fn poll(&self) {
        loop {
            sleep(SECOND).await;
            let _ = self.refresh_the_stale().await;
        }
    }

    async fn refresh_the_stale(&self) -> Result<(), Error> {
        let ids = self.0.hub.ids();
        if ids.is_empty() {
            return Ok(());
        }
        let query = sqlx::query_as(
            "SELECT id, version FROM games WHERE id = ANY(string_to_array($1, ','))",
        );
        let connections = &self.0.database.for_play;
        let versions: Vec<(String, i64)> = in_time(
            query
                .bind(ids.join(","))
                .fetch_all(connections.lease().await?.db()),
        )
        .await?;
        let stale = versions
            .into_iter()
            .filter(|(id, version)| self.0.hub.lacks(id, *version));
        self.refresh(stale.map(|(id, _)| id).collect()).await
    }

    async fn refresh(&self, ids: Vec<String>) -> Result<(), Error> {
        let database = &self.0.database;
        if !ids.is_empty() {
            let query = select_games!(database, "WHERE id = ANY(string_to_array($1, ','))")
                .bind(ids.join(","));
            let rows = in_time(query.fetch_all(database.for_play.lease().await?.db())).await?;
            for row in rows {
                self.0.hub.show(Game::read(&row)?);
            }
        }
        Ok(())
    }
}

async fn next_hint(listener: &mut PgListener) -> Result<Option<PgNotification>, Error> {
    loop {
        match timeout(LONGEST_HUSH, listener.try_recv()).await {
            Ok(hint) => return Ok(hint?),
            Err(_) => _ = in_time(sqlx::Executor::execute(&mut *listener, "SELECT 1")).await?,
        }
    }
}
