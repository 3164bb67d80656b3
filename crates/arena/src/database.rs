//! Runs transactions on SQLite or PostgreSQL.
//!
//! Writes that wait in the write queue are committed in batches, so that they share one flush to
//! disk. SQLite has a single writer, so there every write is queued. With PostgreSQL most writes
//! get a task and a transaction of their own.

use crate::clock::JumpDetector;
use crate::connection_pool::{ConnectionPool, with_timeout};
use crate::error::Error;
use crate::hub::Hub;
use crate::location::Location;
use crate::transaction::Tx;
use std::path::Path;
use std::pin::Pin;
use std::sync::Arc;
use tokio::sync::{mpsc, oneshot};

pub(crate) struct Database {
    pub(crate) is_postgres: bool,
    pub(crate) location: Location,
    /// Serves sessions, games and clocks.
    pub(crate) play_pool: ConnectionPool,
    /// Serves the leaderboard, histories and backups, so that no move waits for those.
    pub(crate) lookup_pool: ConnectionPool,
    /// Holds the one connection that runs queued writes.
    queue_pool: ConnectionPool,
    write_queue: mpsc::Sender<Job>,
    pub(crate) committer: Committer,
}

/// Runs jobs in a transaction, commits it, and announces the games that changed.
#[derive(Clone)]
pub(crate) struct Committer {
    is_postgres: bool,
    hub: Arc<Hub>,
    pub(crate) jump_detector: Arc<JumpDetector>,
}

pub(crate) type DbFuture<'a, T> = Pin<Box<dyn Future<Output = Result<T, Error>> + Send + 'a>>;
/// One write. It gets the transaction, or the error that ended it. It returns a [`Reply`], or an
/// error if the transaction must be rolled back.
type Job = Box<dyn for<'a> FnOnce(Result<&'a mut Tx, Error>) -> DbFuture<'a, Reply> + Send>;
/// Sends a job's result to its caller, once the outcome of the commit is known.
type Reply = Box<dyn FnOnce(Result<(), Error>) + Send>;

impl Database {
    pub(crate) async fn open(location: &Location, hub: Arc<Hub>) -> Result<Self, Error> {
        location.migrate().await?;
        let is_postgres = location.is_postgres();
        let committer = Committer {
            is_postgres,
            hub,
            jump_detector: Arc::default(),
        };
        let queue_pool = ConnectionPool::new(location, 1)?;
        let (write_queue, jobs) = mpsc::channel(4096);
        tokio::spawn(committer.clone().run_queue(queue_pool.clone(), jobs));
        Ok(Self {
            is_postgres,
            location: location.clone(),
            play_pool: ConnectionPool::new(location, if is_postgres { 16 } else { 4 })?,
            lookup_pool: ConnectionPool::new(location, 2)?,
            queue_pool,
            write_queue,
            committer,
        })
    }

    /// Runs `work` in a transaction, which goes on even if the caller stops waiting. Only
    /// [`Error::Storage`] rolls it back; what was written before any other error is committed.
    pub(crate) async fn write<T: Send + 'static>(
        &self,
        work: impl for<'a> FnOnce(&'a mut Tx) -> DbFuture<'a, T> + Send + 'static,
    ) -> Result<T, Error> {
        self.submit(!self.is_postgres, work).await
    }

    /// Like [`Self::write`], but always through the write queue. It is for frequent work that locks
    /// the `clock` row: waiting for that lock in parallel would use up the connections that moves need.
    pub(crate) async fn write_queued<T: Send + 'static>(
        &self,
        work: impl for<'a> FnOnce(&'a mut Tx) -> DbFuture<'a, T> + Send + 'static,
    ) -> Result<T, Error> {
        self.submit(true, work).await
    }

    async fn submit<T: Send + 'static>(
        &self,
        is_queued: bool,
        work: impl for<'a> FnOnce(&'a mut Tx) -> DbFuture<'a, T> + Send + 'static,
    ) -> Result<T, Error> {
        let (reply, result) = oneshot::channel();
        let job: Job = Box::new(|tx| {
            Box::pin(async {
                let outcome = match tx {
                    Ok(tx) => work(tx).await,
                    Err(error) => Err(error),
                };
                if let Err(error @ Error::Storage(_)) = outcome {
                    let _ = reply.send(Err(error.clone()));
                    return Err(error);
                }
                let after_commit: Reply = Box::new(|committed| {
                    let _ = reply.send(committed.and(outcome));
                });
                Ok(after_commit)
            })
        });
        if is_queued {
            self.write_queue.try_send(job).map_err(|_| Error::Busy)?;
        } else {
            let (committer, pool) = (self.committer.clone(), self.play_pool.clone());
            tokio::spawn(async move { committer.commit(&pool, vec![job]).await });
        }
        with_timeout(async {
            result
                .await
                .map_err(|_| Error::Storage("the transaction was given up".to_owned()))?
        })
        .await
    }

    pub(crate) async fn back_up(&self, to: &Path) -> Result<(), Error> {
        let folder = to
            .parent()
            .filter(|folder| *folder != Path::new(""))
            .unwrap_or(Path::new("."));
        let copy = tempfile::NamedTempFile::new_in(folder)?;
        sqlx::query("VACUUM INTO $1")
            .bind(copy.path().to_string_lossy().into_owned())
            .execute(self.lookup_pool.acquire().await?.db())
            .await?;
        copy.as_file().sync_all()?;
        copy.persist_noclobber(to)
            .map_err(|failure| failure.error)?;
        Ok(())
    }

    pub(crate) async fn close(&self) {
        let close = async {
            for pool in [&self.lookup_pool, &self.play_pool, &self.queue_pool] {
                pool.close().await;
            }
            Ok::<_, Error>(())
        };
        let _ = with_timeout(close).await;
    }
}

impl Committer {
    async fn run_queue(self, pool: ConnectionPool, mut jobs: mpsc::Receiver<Job>) {
        // PostgreSQL's batches are smaller, because other nodes wait for the locks that one holds.
        let max_batch = if self.is_postgres { 32 } else { 256 };
        let mut batch = Vec::new();
        while jobs.recv_many(&mut batch, max_batch).await > 0 {
            self.commit(&pool, std::mem::take(&mut batch)).await;
        }
    }

    async fn commit(&self, pool: &ConnectionPool, jobs: Vec<Job>) {
        let transaction = self.transact(pool, jobs);
        // Only PostgreSQL needs a timeout, because a network can lose a reply. Dropping the
        // transaction closes its connection and its callers' channels, so they learn of the failure.
        let _ = if self.is_postgres {
            with_timeout(transaction).await
        } else {
            transaction.await
        };
    }

    async fn transact(&self, pool: &ConnectionPool, jobs: Vec<Job>) -> Result<(), Error> {
        let mut tx = self.begin(pool).await;
        let mut replies = Vec::new();
        for job in jobs {
            match job(tx.as_mut().map_err(|error| error.clone())).await {
                Ok(reply) => replies.push(reply),
                Err(error) => tx = Err(error),
            }
        }
        let committed = match tx {
            Ok(tx) => self.finish(tx).await,
            Err(error) => Err(error),
        };
        for reply in replies {
            reply(committed.clone());
        }
        committed
    }

    async fn finish(&self, mut tx: Tx) -> Result<(), Error> {
        if let Some(clock) = tx.pending_pairing {
            tx.pair(clock).await?;
        }
        tx.connection.commit().await?;
        self.hub.announce(tx.changed);
        Ok(())
    }

    async fn begin(&self, pool: &ConnectionPool) -> Result<Tx, Error> {
        let mut connection = pool.acquire().await?;
        // In SQLite, a transaction that starts as a reader fails when it writes, if anyone else has
        // written meanwhile. IMMEDIATE takes the write lock at the start.
        let statement = if self.is_postgres {
            "BEGIN"
        } else {
            "BEGIN IMMEDIATE"
        };
        connection.begin(statement).await?;
        Ok(Tx {
            is_postgres: self.is_postgres,
            connection,
            jump_detector: self.jump_detector.clone(),
            changed: Vec::new(),
            pending_pairing: None,
        })
    }
}
