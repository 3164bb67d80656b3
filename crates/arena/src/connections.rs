//! Pools of connections, in which nothing waits for ever.
//!
//! sqlx sets no keep-alive and has no time-out for an answer, and by default PostgreSQL waits for a
//! silent client as long as TCP does. So both ends get their limits here.

use crate::error::Error;
use crate::location::Location;
use sqlx::any::AnyPoolOptions;
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool, Connection};
use std::time::Duration;
use tokio::time::timeout;

const PATIENCE: Duration = Duration::from_secs(5);
const SLOWEST_PING: Duration = Duration::from_millis(500);

/// A frozen node loses its locks after four seconds. Its other connections may be waiting for the
/// same locks; the limit on statements keeps them from taking their turns one after another.
const POSTGRES_SETTINGS: &str =
    "SET idle_in_transaction_session_timeout = '4s'; SET statement_timeout = '4s';
    SET tcp_user_timeout = '10s'; SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 2;
    SET tcp_keepalives_count = 3";
const SQLITE_SETTINGS: &str = "PRAGMA synchronous = FULL";

#[derive(Clone)]
pub(crate) struct Connections(AnyPool);

impl Connections {
    pub(crate) fn new(location: &Location, most: u32) -> Result<Self, Error> {
        let settings = if location.is_postgres() {
            POSTGRES_SETTINGS
        } else {
            SQLITE_SETTINGS
        };
        let options = AnyPoolOptions::new()
            .max_connections(most)
            .acquire_timeout(PATIENCE / 2)
            .after_connect(move |connection, _| {
                Box::pin(async move {
                    sqlx::Executor::execute(connection, settings)
                        .await
                        .map(drop)
                })
            })
            .test_before_acquire(false)
            // A connection that has been idle may have outlived its server.
            .before_acquire(|connection, age| {
                Box::pin(async move {
                    let is_fresh = age.idle_for < Duration::from_millis(500);
                    Ok(is_fresh
                        || matches!(timeout(SLOWEST_PING, connection.ping()).await, Ok(Ok(()))))
                })
            });
        Ok(Self(options.connect_lazy(&location.url()?)?))
    }

    pub(crate) async fn lease(&self) -> Result<Lease, Error> {
        Ok(Lease {
            connection: self.0.acquire().await?,
            is_in_transaction: false,
        })
    }

    pub(crate) async fn close(&self) {
        self.0.close().await;
    }
}

/// A connection that goes back to its pool when this is dropped, if it still answers.
pub(crate) struct Lease {
    connection: PoolConnection<Any>,
    is_in_transaction: bool,
}

impl Lease {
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

impl Drop for Lease {
    fn drop(&mut self) {
        if self.is_in_transaction {
            // That rolls it back, whatever state it is in.
            self.connection.close_on_drop();
        } else if let Ok(runtime) = tokio::runtime::Handle::try_current() {
            // Left to itself, the pool would wait for a ping without end, and lose the place.
            let returning = self.connection.return_to_pool();
            runtime.spawn(async { timeout(2 * SLOWEST_PING, returning).await });
        }
    }
}

/// A database that hangs must not hang its callers.
pub(crate) async fn in_time<T, E: Into<Error>>(
    work: impl Future<Output = Result<T, E>>,
) -> Result<T, Error> {
    let late = |_| Error::Storage("the database did not answer in time".to_owned());
    timeout(PATIENCE, work)
        .await
        .map_err(late)?
        .map_err(Into::into)
}
