//! Checks whether session tokens are still valid. Every WebSocket asks before each message that it
//! sends, so the checks that are waiting are batched into one query.

use crate::connection_pool::{ConnectionPool, with_timeout};
use crate::database::Database;
use crate::error::Error;
use crate::sql::sql;
use std::collections::HashSet;
use tokio::sync::{mpsc, oneshot};

const MAX_BATCH: usize = 1024;

struct Check {
    token_hash: String,
    reply: oneshot::Sender<Result<bool, Error>>,
}

/// A handle on the task that runs the checks. The task ends when this is dropped.
pub(crate) struct SessionChecker(mpsc::Sender<Check>);

struct Worker {
    is_postgres: bool,
    pool: ConnectionPool,
}

impl SessionChecker {
    pub(crate) fn start(database: &Database) -> Self {
        let (sender, checks) = mpsc::channel(MAX_BATCH);
        let worker = Worker {
            is_postgres: database.is_postgres,
            pool: database.play_pool.clone(),
        };
        tokio::spawn(worker.run(checks));
        Self(sender)
    }

    /// The query always starts after this call does, so a token that was revoked earlier is refused.
    pub(crate) async fn is_valid(&self, token_hash: String) -> Result<bool, Error> {
        let (reply, result) = oneshot::channel();
        // A failed send drops `reply`, so the next line reports the failure.
        let _ = self.0.send(Check { token_hash, reply }).await;
        result.await.map_err(|_| Error::Busy)?
    }
}

impl Worker {
    async fn run(self, mut checks: mpsc::Receiver<Check>) {
        let mut batch = Vec::new();
        while checks.recv_many(&mut batch, MAX_BATCH).await > 0 {
            let valid_hashes = with_timeout(self.valid_hashes(&batch)).await;
            for Check { token_hash, reply } in batch.drain(..) {
                let is_valid = valid_hashes
                    .as_ref()
                    .map(|valid| valid.contains(&token_hash));
                let _ = reply.send(is_valid.map_err(Error::clone));
            }
        }
    }

    async fn valid_hashes(&self, batch: &[Check]) -> Result<HashSet<String>, Error> {
        let hashes: Vec<&str> = batch
            .iter()
            .map(|check| check.token_hash.as_str())
            .collect();
        let query = sqlx::query_scalar(sql!(
            self,
            "SELECT token_hash FROM sessions WHERE token_hash" IN_JSON_LIST " AND expires_at > " NOW
        ));
        let valid: Vec<String> = query
            .bind(serde_json::to_string(&hashes)?)
            .fetch_all(self.pool.acquire().await?.db())
            .await?;
        Ok(HashSet::from_iter(valid))
    }
}
