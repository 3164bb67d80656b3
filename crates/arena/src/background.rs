//! The background tasks of every node. They write the heartbeat, end games at their deadlines and
//! pair the queue. With PostgreSQL they also exchange news of changed games with the other nodes.

use crate::clock::HEARTBEAT_MS;
use crate::connection_pool::with_timeout;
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
/// Notifications can be lost, so watched games are also polled this often.
const POLL_INTERVAL: Duration = Duration::from_secs(1);
const RECONNECT_DELAY: Duration = Duration::from_millis(500);
/// A node that has written no heartbeat for this long, while games were live, counts as dead.
const NODE_TIMEOUT_MS: i64 = 2000;
/// A tick comes every [`HEARTBEAT_MS`], which is four times a second.
const TICKS_PER_CLEANUP: u64 = 4 * 60;
const TICKS_PER_PROBE: u64 = 4;
const TICKS_PER_PAIRING: u64 = 2;
/// Ending more games than this in one tick could make the next heartbeat late.
const MAX_EXPIRIES_PER_TICK: usize = 50;
/// A listener that has received nothing for this long checks that its connection is alive.
const LISTENER_IDLE_TIMEOUT: Duration = Duration::from_secs(15);

impl Tx {
    /// Checks that the database can be written, with an update that matches no row.
    async fn probe(&mut self) -> Result<(), Error> {
        sqlx::query("UPDATE clock SET beat_at = 0 WHERE beat_at < 0")
            .execute(self.db())
            .await?;
        Ok(())
    }

    /// Whether any node has written a heartbeat within the last two ticks.
    async fn is_any_node_alive(&mut self) -> bool {
        let query = sqlx::query_scalar(
            sql!(self, "SELECT COUNT(*) FROM nodes WHERE beat_at > " NOW " - $1"),
        );
        let count: Result<i64, _> = query.bind(2 * HEARTBEAT_MS).fetch_one(self.db()).await;
        !matches!(count, Ok(0))
    }

    /// Writes this node's heartbeat, removes dead nodes, pairs the queue, and returns the ids of the
    /// games whose time is up. `is_first` holds until one of this node's ticks has succeeded.
    async fn tick(
        &mut self,
        node_id: String,
        is_first: bool,
        tick: u64,
    ) -> Result<Vec<String>, Error> {
        // A node that starts and finds no other alive follows an outage, however short that was.
        let is_restart = is_first && !(self.is_postgres && self.is_any_node_alive().await);
        let mut clock = if is_restart {
            self.heartbeat_after_node_loss().await?
        } else {
            self.heartbeat().await?
        };
        sqlx::query(
            "INSERT INTO nodes VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET beat_at = $2",
        )
        .bind(node_id)
        .bind(clock.wall)
        .execute(self.db())
        .await?;
        let dead_nodes = sqlx::query("DELETE FROM nodes WHERE beat_at < $1")
            .bind(clock.wall - NODE_TIMEOUT_MS)
            .execute(self.db())
            .await?;
        if dead_nodes.rows_affected() > 0 && self.is_postgres {
            clock = self.heartbeat_after_node_loss().await?;
        }
        if tick.is_multiple_of(TICKS_PER_PAIRING) {
            self.pair(clock).await?;
        }
        self.games_due(clock.now()).await
    }
}

impl Arena {
    /// Runs the clocks, pairs the queue and follows other nodes' moves, until the future is dropped.
    /// Game time stands still while no node runs this.
    ///
    /// `report` is called with the error when the database starts to fail, and with `None` when it
    /// works again.
    pub async fn run_background_tasks(&self, report: impl Fn(Option<&Error>)) {
        let ticking = self.tick_forever(report);
        match &self.node.database.location {
            Location::Postgres(url) => {
                tokio::join!(
                    ticking,
                    self.notify_other_nodes(),
                    self.listen(url),
                    self.poll()
                );
            }
            Location::File(_) => ticking.await,
        }
    }

    async fn tick_forever(&self, report: impl Fn(Option<&Error>)) {
        let mut ticks = interval(Duration::from_millis(HEARTBEAT_MS as u64));
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut is_first = true;
        for tick in 0.. {
            ticks.tick().await;
            let failure = self.tick(is_first, tick).await.err();
            let is_healthy = failure.is_none();
            if is_healthy {
                is_first = false;
            }
            let was_healthy = self.node.is_healthy.swap(is_healthy, Relaxed);
            if was_healthy != is_healthy {
                report(failure.as_ref());
            }
        }
    }

    async fn tick(&self, is_first: bool, tick: u64) -> Result<(), Error> {
        let database = &self.node.database;
        let counts = sqlx::query_as(
            sql!(database, "SELECT (SELECT COUNT(*) FROM games WHERE deadline > 0), (SELECT COUNT(*) FROM queue), " NOW),
        );
        let (games, queued, wall): (i64, i64, i64) =
            with_timeout(counts.fetch_one(database.play_pool.acquire().await?.db())).await?;
        self.node.live_games.store(games.unsigned_abs(), Relaxed);
        if tick.is_multiple_of(TICKS_PER_CLEANUP) {
            database
                .write(move |tx| Box::pin(tx.delete_expired(wall)))
                .await?;
        }
        // With no game and nobody queued, no heartbeat is needed, which spares the disk.
        if games + queued == 0 {
            if tick.is_multiple_of(TICKS_PER_PROBE) || !self.is_healthy() {
                database.write(|tx| Box::pin(tx.probe())).await?;
            }
            return Ok(());
        }
        let node_id = self.node.id.clone();
        let due = database
            .write(move |tx| Box::pin(tx.tick(node_id, is_first, tick)))
            .await?;
        database.committer.jump_detector.record_heartbeat();
        for id in due.into_iter().take(MAX_EXPIRIES_PER_TICK) {
            let expire = |game: &mut Game| {
                game.state.expire(game.now());
                Ok(())
            };
            database
                .write(move |tx| Box::pin(async move { tx.update_game(&id, expire).await }))
                .await?;
        }
        Ok(())
    }

    /// Tells the other nodes which games have changed, as a list of `id:version`.
    ///
    /// NOTIFY takes a lock that all notifying commits share. So it is sent outside the games' own
    /// transactions, and for many games at a time.
    async fn notify_other_nodes(&self) {
        let (sender, mut changes) = mpsc::channel(10_000);
        if self.node.hub.notifications.set(sender).is_err() {
            // The background tasks have been started before on this node.
            return;
        }
        let mut batch = Vec::new();
        while changes.recv_many(&mut batch, 200).await > 0 {
            let entries: Vec<String> = batch
                .drain(..)
                .map(|(id, version)| format!("{id}:{version}"))
                .collect();
            let notify = sqlx::query("SELECT pg_notify($1, $2) IS NULL")
                .bind(CHANNEL)
                .bind(entries.join(","));
            if let Ok(mut connection) = self.node.database.play_pool.acquire().await {
                let _ = with_timeout(notify.execute(connection.db())).await;
            }
            sleep(Duration::from_millis(2)).await;
        }
    }

    /// Reloads the watched games that other nodes have changed. Polling catches whatever is missed
    /// while the connection is down.
    async fn listen(&self, url: &str) {
        loop {
            let _ = self.listen_until_disconnected(url).await;
            sleep(RECONNECT_DELAY).await;
        }
    }

    async fn listen_until_disconnected(&self, url: &str) -> Result<(), Error> {
        let mut listener = with_timeout(PgListener::connect(url)).await?;
        with_timeout(listener.listen(CHANNEL)).await?;
        while let Some(first) = next_notification(&mut listener).await? {
            let mut notifications = vec![first];
            notifications.extend(std::iter::from_fn(|| listener.next_buffered()));
            let stale_ids = notifications
                .iter()
                .flat_map(|notification| notification.payload().split(','))
                .filter_map(|entry| entry.split_once(':'))
                .filter(|(id, version)| self.node.hub.is_behind(id, version.parse().unwrap_or(0)))
                .map(|(id, _)| id.to_owned())
                .collect();
            self.refresh(stale_ids).await?;
        }
        Ok(())
    }

    async fn poll(&self) {
        loop {
            sleep(POLL_INTERVAL).await;
            let _ = self.refresh_stale_games().await;
        }
    }

    async fn refresh_stale_games(&self) -> Result<(), Error> {
        let ids = self.node.hub.watched_ids();
        if ids.is_empty() {
            return Ok(());
        }
        let query = sqlx::query_as(
            "SELECT id, version FROM games WHERE id = ANY(string_to_array($1, ','))",
        );
        let pool = &self.node.database.play_pool;
        let versions: Vec<(String, i64)> = with_timeout(
            query
                .bind(ids.join(","))
                .fetch_all(pool.acquire().await?.db()),
        )
        .await?;
        let stale = versions
            .into_iter()
            .filter(|(id, version)| self.node.hub.is_behind(id, *version));
        self.refresh(stale.map(|(id, _)| id).collect()).await
    }

    /// Loads these games and gives them to their watchers on this node.
    async fn refresh(&self, ids: Vec<String>) -> Result<(), Error> {
        if ids.is_empty() {
            return Ok(());
        }
        let database = &self.node.database;
        let query =
            select_games!(database, "WHERE id = ANY(string_to_array($1, ','))").bind(ids.join(","));
        let rows = with_timeout(query.fetch_all(database.play_pool.acquire().await?.db())).await?;
        for row in rows {
            self.node.hub.publish_locally(Game::from_row(&row)?);
        }
        Ok(())
    }
}

/// Returns `None` if the connection was lost.
async fn next_notification(listener: &mut PgListener) -> Result<Option<PgNotification>, Error> {
    loop {
        if let Ok(notification) = timeout(LISTENER_IDLE_TIMEOUT, listener.try_recv()).await {
            return Ok(notification?);
        }
        with_timeout(sqlx::Executor::execute(&mut *listener, "SELECT 1")).await?;
    }
}
