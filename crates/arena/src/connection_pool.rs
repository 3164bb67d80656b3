//! Pools of database connections, with a timeout on everything that can block.
//!
//! sqlx sets no TCP keep-alive and has no timeout for a query, and by default PostgreSQL waits for
//! a silent client as long as TCP does. So both ends get their limits here.

use crate::error::Error;
use crate::location::Location;
use sqlx::any::AnyPoolOptions;
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool, Connection};
use std::time::Duration;
use tokio::time::timeout;

const DATABASE_TIMEOUT: Duration = Duration::from_secs(5);
const PING_TIMEOUT: Duration = Duration::from_millis(500);

/// PostgreSQL ends a frozen node's transaction after four seconds, which frees its locks. That
/// node's other connections may be waiting for the same locks. The statement timeout cancels those,
/// or else each in turn would hold the locks for another four seconds.
const POSTGRES_SETTINGS: &str =
    "SET idle_in_transaction_session_timeout = '4s'; SET statement_timeout = '4s';
    SET tcp_user_timeout = '10s'; SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 2;
    SET tcp_keepalives_count = 3";
/// On macOS a write is sure to be on the disk only with `fullfsync`. Other systems ignore it.
const SQLITE_SETTINGS: &str = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON";

#[derive(Clone)]
pub(crate) struct ConnectionPool(AnyPool);

impl ConnectionPool {
    pub(crate) fn new(location: &Location, max_connections: u32) -> Result<Self, Error> {
        let settings = if location.is_postgres() {
            POSTGRES_SETTINGS
        } else {
            SQLITE_SETTINGS
        };
        let options = AnyPoolOptions::new()
            .max_connections(max_connections)
            .acquire_timeout(DATABASE_TIMEOUT / 2)
            .after_connect(move |connection, _| {
                Box::pin(async move {
                    sqlx::Executor::execute(connection, settings)
                        .await
                        .map(drop)
                })
            })
            .test_before_acquire(false)
            // The server may have gone away while a connection was idle, so it is pinged first.
            .before_acquire(|connection, metadata| {
                Box::pin(async move {
                    let was_just_used = metadata.idle_for < Duration::from_millis(500);
                    Ok(was_just_used
                        || matches!(timeout(PING_TIMEOUT, connection.ping()).await, Ok(Ok(()))))
                })
            });
        Ok(Self(options.connect_lazy(&location.url()?)?))
    }

    pub(crate) async fn acquire(&self) -> Result<PooledConnection, Error> {
        Ok(PooledConnection {
            connection: self.0.acquire().await?,
            is_in_transaction: false,
        })
    }

    pub(crate) async fn close(&self) {
        self.0.close().await;
    }
}

/// A connection that returns to its pool when dropped, unless it is dead or in a transaction.
pub(crate) struct PooledConnection {
    connection: PoolConnection<Any>,
    is_in_transaction: bool,
}

impl PooledConnection {
    pub(crate) fn db(&mut self) -> &mut AnyConnection {
        &mut self.connection
    }

    pub(crate) async fn begin(&mut self, statement: &'static str) -> Result<(), Error> {
        self.is_in_transaction = true;
        sqlx::Executor::execute(self.db(), statement).await?;
        Ok(())
    }

    pub(crate) async fn commit(&mut self) -> Result<(), Error> {
        sqlx::Executor::execute(self.db(), "COMMIT").await?;
        self.is_in_transaction = false;
        Ok(())
    }
}

impl Drop for PooledConnection {
    fn drop(&mut self) {
        if self.is_in_transaction {
            // Closing the connection rolls the transaction back, whatever state it is in.
            self.connection.close_on_drop();
        } else if let Ok(runtime) = tokio::runtime::Handle::try_current() {
            // sqlx pings a returned connection with no timeout, so a dead one would occupy its
            // slot in the pool for ever.
            let returning = self.connection.return_to_pool();
            runtime.spawn(async { timeout(2 * PING_TIMEOUT, returning).await });
        }
    }
}

/// Fails `work` after [`DATABASE_TIMEOUT`], so that a hanging database does not hang its callers.
pub(crate) async fn with_timeout<T, E: Into<Error>>(
    work: impl Future<Output = Result<T, E>>,
) -> Result<T, Error> {
    let timed_out = |_| Error::Storage("the database did not answer in time".to_owned());
    timeout(DATABASE_TIMEOUT, work)
        .await
        .map_err(timed_out)?
        .map_err(Into::into)
}
