//! Connections, migrations and transactions, for both databases.
//!
//! Writes that wait in line are committed together, so that they share one flush to disk. With
//! SQLite all do. PostgreSQL runs most in a task and a transaction of their own.

use crate::error::Error;
use crate::game::Game;
use crate::hub::Hub;
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{Any, AnyConnection, AnyPool, Connection, SqlSafeStr, Transaction};
use std::path::{Path, PathBuf};
use std::{pin::Pin, sync::Arc, time::Duration};
use tokio::sync::{mpsc, oneshot};

const MIGRATIONS: [(&str, &str); 1] = [("start", include_str!("../migrations/1_start.sql"))];
const PATIENCE: Duration = Duration::from_secs(5);

/// Where the data is.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Location {
    /// A SQLite file, for one node.
    File(PathBuf),
    /// The URL of a PostgreSQL database, which any number of nodes may share.
    Postgres(String),
}

impl Location {
    /// Fails, and writes nothing, unless hamle has made its tables here.
    pub async fn check_is_ours(&self) -> Result<(), Error> {
        if matches!(self, Self::File(path) if !path.is_file()) {
            return Err(Error::ForeignDatabase);
        }
        let mut connection = in_time(AnyConnection::connect(&self.url()?)).await?;
        let first = sqlx::query_scalar::<_, Vec<u8>>(
            "SELECT checksum FROM _sqlx_migrations WHERE version = 1",
        )
        .fetch_one(&mut connection)
        .await;
        connection.close().await?;
        match first {
            Ok(checksum) if *migrations()[0].checksum == checksum => Ok(()),
            _ => Err(Error::ForeignDatabase),
        }
    }

    fn url(&self) -> Result<String, Error> {
        sqlx::any::install_default_drivers();
        match self {
            Self::File(path) => sqlite_url(path),
            Self::Postgres(url) => Ok(url.clone()),
        }
    }
}

pub(crate) struct Database {
    pub(crate) is_postgres: bool,
    pub(crate) location: Location,
    pub(crate) pool: AnyPool,
    hub: Arc<Hub>,
    line: mpsc::Sender<Job>,
    /// The connection that serves the line.
    writer: AnyPool,
}

pub(crate) struct Tx {
    pub(crate) is_postgres: bool,
    inner: Transaction<'static, Any>,
    /// Announced after the commit.
    pub(crate) changed: Vec<Game>,
}

pub(crate) type Work<'a, T> = Pin<Box<dyn Future<Output = Result<T, Error>> + Send + 'a>>;
/// Does its work, and gives back what answers its caller after the commit.
type Job = Box<dyn for<'a> FnOnce(Result<&'a mut Tx, Error>) -> Work<'a, Answer> + Send>;
type Answer = Box<dyn FnOnce(Result<(), Error>) + Send>;

impl Tx {
    pub(crate) fn db(&mut self) -> &mut AnyConnection {
        &mut self.inner
    }
}

impl Database {
    pub(crate) async fn open(location: &Location, hub: Arc<Hub>) -> Result<Self, Error> {
        let url = location.url()?;
        let is_postgres = matches!(location, Location::Postgres(_));
        migrate(&url, is_postgres).await?;
        let options = || {
            // A connection that has been idle may have outlived its server.
            AnyPoolOptions::new()
                .acquire_timeout(PATIENCE / 2)
                .test_before_acquire(false)
                .before_acquire(|connection, age| {
                    Box::pin(async move {
                        Ok(age.idle_for < Duration::from_millis(500)
                            || connection.ping().await.is_ok())
                    })
                })
        };
        let pool = options()
            .max_connections(if is_postgres { 16 } else { 4 })
            .connect_lazy(&url)?;
        let durable = options()
            .max_connections(1)
            .after_connect(move |connection, _| {
                Box::pin(async move {
                    if !is_postgres {
                        sqlx::query("PRAGMA synchronous = FULL")
                            .execute(connection)
                            .await?;
                    }
                    Ok(())
                })
            });
        let writer = durable.connect_lazy(&url)?;
        let (line, mut jobs) = mpsc::channel(4096);
        tokio::spawn({
            // In PostgreSQL other nodes wait for a group's locks.
            let largest_group = if is_postgres { 32 } else { 256 };
            let hub = hub.clone();
            let writer = writer.clone();
            let mut group = Vec::new();
            async move {
                while jobs.recv_many(&mut group, largest_group).await > 0 {
                    commit(&writer, is_postgres, std::mem::take(&mut group), &hub).await;
                }
            }
        });
        Ok(Self {
            is_postgres,
            location: location.clone(),
            pool,
            hub,
            line,
            writer,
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
            let pool = self.pool.clone();
            let hub = self.hub.clone();
            tokio::spawn(async move { commit(&pool, true, vec![job], &hub).await });
        }
        in_time(async {
            answered
                .await
                .map_err(|error| Error::Storage(error.to_string()))?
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
            .execute(&self.pool)
            .await?;
        copy.as_file().sync_all()?;
        Ok(copy
            .persist_noclobber(to)
            .map(drop)
            .map_err(|failure| failure.error)?)
    }

    pub(crate) async fn close(&self) {
        let close = async {
            self.pool.close().await;
            self.writer.close().await;
            Ok::<_, Error>(())
        };
        let _ = in_time(close).await;
    }
}

/// A database that hangs must not hang its callers.
pub(crate) async fn in_time<T, E: Into<Error>>(
    work: impl Future<Output = Result<T, E>>,
) -> Result<T, Error> {
    let late = |_| Error::Storage("the database did not answer in time".to_owned());
    tokio::time::timeout(PATIENCE, work)
        .await
        .map_err(late)?
        .map_err(Into::into)
}

async fn commit(pool: &AnyPool, is_postgres: bool, jobs: Vec<Job>, hub: &Hub) {
    // In SQLite a plain BEGIN that reads and then writes fails at once if anyone else has written.
    let begun = pool
        .begin_with(if is_postgres {
            "BEGIN"
        } else {
            "BEGIN IMMEDIATE"
        })
        .await;
    let mut tx = begun
        .map(|inner| Tx {
            is_postgres,
            inner,
            changed: Vec::new(),
        })
        .map_err(Error::from);
    let mut answers = Vec::new();
    for job in jobs {
        match job(tx.as_mut().map_err(|error| error.clone())).await {
            Ok(answer) => answers.push(answer),
            Err(error) => tx = Err(error),
        }
    }
    let stored = match tx {
        Ok(Tx { inner, changed, .. }) => inner
            .commit()
            .await
            .map(|()| hub.announce(changed))
            .map_err(Error::from),
        Err(error) => Err(error),
    };
    answers
        .into_iter()
        .for_each(|answer| answer(stored.clone()));
}

/// Makes the file first, so that only its owner can read the password hashes.
fn sqlite_url(path: &Path) -> Result<String, Error> {
    let path = std::path::absolute(path)?;
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    let mut options = std::fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    // Closing a file drops the process's locks on it, so one that exists is left alone.
    if !path.exists() {
        options.append(true).create(true).open(&path)?;
    }
    Ok(format!(
        "sqlite:{}",
        percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC)
    ))
}

async fn migrate(url: &str, is_postgres: bool) -> Result<(), Error> {
    let mut connection = in_time(AnyConnection::connect(url)).await?;
    // A new database has no such table.
    let newest = sqlx::query_scalar::<_, i64>("SELECT MAX(version) FROM _sqlx_migrations")
        .fetch_one(&mut connection)
        .await;
    if newest.is_ok_and(|version| version > MIGRATIONS.len() as i64) {
        connection.close().await?;
        return Err(Error::NewerDatabase);
    }
    if !is_postgres {
        sqlx::query("PRAGMA journal_mode = WAL")
            .execute(&mut connection)
            .await?;
    }
    Migrator::with_migrations(migrations())
        .run_direct(None, &mut connection, false)
        .await?;
    Ok(connection.close().await?)
}

fn migrations() -> Vec<Migration> {
    let migration = |(version, (name, text)): (i64, (&'static str, &'static str))| {
        Migration::new(
            version,
            name.into(),
            MigrationType::Simple,
            text.into_sql_str(),
            false,
        )
    };
    (1..).zip(MIGRATIONS).map(migration).collect()
}
