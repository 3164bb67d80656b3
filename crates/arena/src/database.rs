//! Transactions, for both databases.
//!
//! Writes that wait in line are committed together, so that they share one flush to disk. With
//! SQLite all do. PostgreSQL runs most in a task and a transaction of their own.

use crate::clock::Pulse;
use crate::connections::{Connections, in_time};
use crate::error::Error;
use crate::hub::Hub;
use crate::location::Location;
use crate::transaction::Tx;
use std::path::Path;
use std::{pin::Pin, sync::Arc};
use tokio::sync::{mpsc, oneshot};

pub(crate) struct Database {
    pub(crate) is_postgres: bool,
    pub(crate) location: Location,
    /// For tokens, games and clocks.
    pub(crate) for_play: Connections,
    /// For what people look up, so that no move waits for that.
    pub(crate) for_pages: Connections,
    /// The connection that serves the line.
    for_line: Connections,
    line: mpsc::Sender<Job>,
    pub(crate) committer: Committer,
}

/// What every transaction of a node needs.
#[derive(Clone)]
pub(crate) struct Committer {
    is_postgres: bool,
    hub: Arc<Hub>,
    pub(crate) pulse: Arc<Pulse>,
}

pub(crate) type Work<'a, T> = Pin<Box<dyn Future<Output = Result<T, Error>> + Send + 'a>>;
/// Does its work, and gives back what answers its caller after the commit.
type Job = Box<dyn for<'a> FnOnce(Result<&'a mut Tx, Error>) -> Work<'a, Answer> + Send>;
type Answer = Box<dyn FnOnce(Result<(), Error>) + Send>;

impl Database {
    pub(crate) async fn open(location: &Location, hub: Arc<Hub>) -> Result<Self, Error> {
        location.migrate().await?;
        let is_postgres = location.is_postgres();
        let committer = Committer {
            is_postgres,
            hub,
            pulse: Arc::default(),
        };
        let for_line = Connections::new(location, 1)?;
        let (line, jobs) = mpsc::channel(4096);
        tokio::spawn(committer.clone().serve_line(for_line.clone(), jobs));
        Ok(Self {
            is_postgres,
            location: location.clone(),
            for_play: Connections::new(location, if is_postgres { 16 } else { 4 })?,
            for_pages: Connections::new(location, 2)?,
            for_line,
            line,
            committer,
        })
    }

    /// Runs `work` in a transaction, to its end even if the caller leaves. Only
    /// [`Error::Storage`] rolls it back; what is written before any other error stays.
    pub(crate) async fn write<T: Send + 'static>(
        &self,
        work: impl for<'a> FnOnce(&'a mut Tx) -> Work<'a, T> + Send + 'static,
    ) -> Result<T, Error> {
        self.submit(!self.is_postgres, work).await
    }

    /// As `write`, for frequent work that takes the lock of the heartbeat. Waiting for that side by
    /// side would use up the connections that moves need.
    pub(crate) async fn write_in_line<T: Send + 'static>(
        &self,
        work: impl for<'a> FnOnce(&'a mut Tx) -> Work<'a, T> + Send + 'static,
    ) -> Result<T, Error> {
        self.submit(true, work).await
    }

    async fn submit<T: Send + 'static>(
        &self,
        in_line: bool,
        work: impl for<'a> FnOnce(&'a mut Tx) -> Work<'a, T> + Send + 'static,
    ) -> Result<T, Error> {
        let (answer, answered) = oneshot::channel();
        let job: Job =
            Box::new(|tx| {
                Box::pin(async {
                    let result = match tx {
                        Ok(tx) => work(tx).await,
                        Err(error) => Err(error),
                    };
                    match result {
                        Err(error @ Error::Storage(_)) => {
                            let _ = answer.send(Err(error.clone()));
                            Err(error)
                        }
                        result => Ok(Box::new(|stored: Result<(), Error>| {
                            _ = answer.send(stored.and(result))
                        }) as Answer),
                    }
                })
            });
        if in_line {
            self.line.try_send(job).map_err(|_| Error::Busy)?;
        } else {
            let (committer, connections) = (self.committer.clone(), self.for_play.clone());
            tokio::spawn(async move { committer.commit(&connections, vec![job]).await });
        }
        in_time(async {
            answered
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
            .execute(self.for_pages.lease().await?.db())
            .await?;
        copy.as_file().sync_all()?;
        Ok(copy
            .persist_noclobber(to)
            .map(drop)
            .map_err(|failure| failure.error)?)
    }

    pub(crate) async fn close(&self) {
        let close = async {
            for connections in [&self.for_pages, &self.for_play, &self.for_line] {
                connections.close().await;
            }
            Ok::<_, Error>(())
        };
        let _ = in_time(close).await;
    }
}

impl Committer {
    async fn serve_line(self, connections: Connections, mut jobs: mpsc::Receiver<Job>) {
        // In PostgreSQL other nodes wait for a group's locks.
        let largest_group = if self.is_postgres { 32 } else { 256 };
        let mut group = Vec::new();
        while jobs.recv_many(&mut group, largest_group).await > 0 {
            self.commit(&connections, std::mem::take(&mut group)).await;
        }
    }

    async fn commit(&self, connections: &Connections, jobs: Vec<Job>) {
        let transaction = self.transact(connections, jobs);
        // Only a network can lose an answer. Giving up closes the connection and tells the callers.
        let _ = if self.is_postgres {
            in_time(transaction).await
        } else {
            transaction.await
        };
    }

    async fn transact(&self, connections: &Connections, jobs: Vec<Job>) -> Result<(), Error> {
        let mut tx = self.begin(connections).await;
        let mut answers = Vec::new();
        for job in jobs {
            match job(tx.as_mut().map_err(|error| error.clone())).await {
                Ok(answer) => answers.push(answer),
                Err(error) => tx = Err(error),
            }
        }
        let stored = match tx {
            Ok(tx) => self.finish(tx).await,
            Err(error) => Err(error),
        };
        answers
            .into_iter()
            .for_each(|answer| answer(stored.clone()));
        stored
    }

    async fn finish(&self, mut tx: Tx) -> Result<(), Error> {
        if let Some(clock) = tx.joined_at {
            tx.pair(clock).await?;
        }
        tx.lease.commit().await?;
        self.hub.announce(tx.changed);
        Ok(())
    }

    async fn begin(&self, connections: &Connections) -> Result<Tx, Error> {
        let mut lease = connections.lease().await?;
        // In SQLite a plain BEGIN that reads and then writes fails at once if anyone else has written.
        lease
            .begin(if self.is_postgres {
                "BEGIN"
            } else {
                "BEGIN IMMEDIATE"
            })
            .await?;
        Ok(Tx {
            is_postgres: self.is_postgres,
            lease,
            pulse: self.pulse.clone(),
            changed: Vec::new(),
            joined_at: None,
        })
    }
}
