//! Brings a database's tables up to date.

use crate::connections::in_time;
use crate::error::Error;
use crate::location::Location;
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, AssertSqlSafe, Connection, SqlSafeStr};

const MIGRATIONS: [(&str, &str); 2] = [
    ("start", include_str!("../migrations/1_start.sql")),
    ("indexes", include_str!("../migrations/2_indexes.sql")),
];

impl Location {
    /// Fails, and writes nothing, unless hamle has made its tables here.
    #[doc(hidden)]
    pub async fn check_is_ours(&self) -> Result<(), Error> {
        if matches!(self, Self::File(path) if !path.is_file()) {
            return Err(Error::ForeignDatabase);
        }
        let mut connection = in_time(AnyConnection::connect(&self.url()?)).await?;
        let applied = applied(&mut connection).await;
        connection.close().await?;
        if is_among(&migrations(&applied)[0], &applied) {
            Ok(())
        } else {
            Err(Error::ForeignDatabase)
        }
    }

    pub(crate) async fn migrate(&self) -> Result<(), Error> {
        let mut connection = in_time(AnyConnection::connect(&self.url()?)).await?;
        let applied = applied(&mut connection).await;
        if applied
            .iter()
            .any(|&(version, _)| version > MIGRATIONS.len() as i64)
        {
            connection.close().await?;
            return Err(Error::NewerDatabase);
        }
        if !self.is_postgres() {
            sqlx::query("PRAGMA journal_mode = WAL")
                .execute(&mut connection)
                .await?;
        }
        Migrator::with_migrations(migrations(&applied))
            .run_direct(None, &mut connection, false)
            .await?;
        Ok(connection.close().await?)
    }
}

/// Versions and checksums. A new database has no such table.
async fn applied(connection: &mut AnyConnection) -> Vec<(i64, Vec<u8>)> {
    let query = sqlx::query_as("SELECT version, checksum FROM _sqlx_migrations");
    query.fetch_all(connection).await.unwrap_or_default()
}

fn is_among(migration: &Migration, applied: &[(i64, Vec<u8>)]) -> bool {
    applied.iter().any(|(version, checksum)| {
        *version == migration.version && **checksum == *migration.checksum
    })
}

/// Their lines end in LF whatever the checkout has, but in CRLF where a build on Windows applied them so.
fn migrations(applied: &[(i64, Vec<u8>)]) -> Vec<Migration> {
    let migration = |(version, (name, text)): (i64, (&'static str, &str))| {
        let [usual, windows] = ["\n", "\r\n"].map(|ending| {
            let text = text.replace("\r\n", "\n").replace('\n', ending);
            let sql = AssertSqlSafe(text).into_sql_str();
            Migration::new(version, name.into(), MigrationType::Simple, sql, false)
        });
        if is_among(&windows, applied) {
            windows
        } else {
            usual
        }
    };
    (1..).zip(MIGRATIONS).map(migration).collect()
}
