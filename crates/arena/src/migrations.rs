//! Brings a database's tables up to date.

use crate::connection_pool::with_timeout;
use crate::error::Error;
use crate::location::Location;
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, AssertSqlSafe, Connection, SqlSafeStr};

const MIGRATIONS: [(&str, &str); 2] = [
    ("start", include_str!("../migrations/1_start.sql")),
    ("indexes", include_str!("../migrations/2_indexes.sql")),
];

impl Location {
    /// Checks that hamle created this database, without writing to it.
    pub async fn check_is_ours(&self) -> Result<(), Error> {
        if matches!(self, Self::File(path) if !path.is_file()) {
            return Err(Error::ForeignDatabase);
        }
        let mut connection = with_timeout(AnyConnection::connect(&self.url()?)).await?;
        let applied = applied_migrations(&mut connection).await;
        connection.close().await?;
        if is_applied(&migrations(&applied)[0], &applied) {
            Ok(())
        } else {
            Err(Error::ForeignDatabase)
        }
    }

    pub(crate) async fn migrate(&self) -> Result<(), Error> {
        let mut connection = with_timeout(AnyConnection::connect(&self.url()?)).await?;
        let applied = applied_migrations(&mut connection).await;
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

/// The version and checksum of each migration that has been applied. A new database lacks the table,
/// so a failed query counts as none.
async fn applied_migrations(connection: &mut AnyConnection) -> Vec<(i64, Vec<u8>)> {
    let query = sqlx::query_as("SELECT version, checksum FROM _sqlx_migrations");
    query.fetch_all(connection).await.unwrap_or_default()
}

fn is_applied(migration: &Migration, applied: &[(i64, Vec<u8>)]) -> bool {
    applied.iter().any(|(version, checksum)| {
        *version == migration.version && **checksum == *migration.checksum
    })
}

/// The migrations, with the line endings that this database expects.
///
/// A checksum depends on the line endings, and a checkout on Windows may have CRLF. So the text is
/// normalized to LF, unless the database has recorded the checksum of the CRLF text.
fn migrations(applied: &[(i64, Vec<u8>)]) -> Vec<Migration> {
    let migration = |(version, (name, text)): (i64, (&'static str, &str))| {
        let [unix, windows] = ["\n", "\r\n"].map(|ending| {
            let text = text.replace("\r\n", "\n").replace('\n', ending);
            let sql = AssertSqlSafe(text).into_sql_str();
            Migration::new(version, name.into(), MigrationType::Simple, sql, false)
        });
        if is_applied(&windows, applied) {
            windows
        } else {
            unix
        }
    };
    (1..).zip(MIGRATIONS).map(migration).collect()
}
