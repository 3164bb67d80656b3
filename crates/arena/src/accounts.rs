//! Accounts and sessions. Passwords and session tokens are stored only as hashes.

use crate::clock::DAY_MS;
use crate::connection_pool::with_timeout;
use crate::error::Error;
use crate::ids::random_id;
use crate::node::Arena;
use crate::player::Player;
use crate::rules::Command;
use crate::sql::sql;
use crate::transaction::Tx;
use crate::{names, passwords};
use sha2::{Digest, Sha256};
use std::time::Duration;
use unicode_normalization::UnicodeNormalization;

/// After this many failed sign-ins for a name, each further one has to wait.
const FREE_ATTEMPTS: i64 = 5;
/// The wait is kept short, because anyone can impose it on another person's account by guessing.
const LONGEST_WAIT_MS: i64 = 60_000;

fn hash_token(token: &str) -> String {
    hex::encode(Sha256::digest(token))
}

/// Keyboards encode accented letters in different ways, so a password is normalized before hashing.
fn password_bytes(password: &str) -> Vec<u8> {
    password.nfkc().collect::<String>().into_bytes()
}

impl Tx {
    async fn open_session(&mut self, player: &str) -> Result<String, Error> {
        let token = random_id(32)?;
        sqlx::query(sql!(self, "INSERT INTO sessions VALUES ($1, $2, " NOW " + $3)"))
            .bind(hash_token(&token))
            .bind(player)
            .bind(Arena::SESSION_LIFETIME.as_millis() as i64)
            .execute(self.db())
            .await?;
        Ok(token)
    }

    /// Counts a sign-in attempt, or refuses it if it comes too soon. This runs before the password
    /// is checked, so that guesses made in parallel are slowed down too.
    async fn count_attempt(&mut self, key: &str) -> Result<(), Error> {
        sqlx::query("INSERT INTO login_attempts VALUES ($1, 0, 0) ON CONFLICT DO NOTHING")
            .bind(key)
            .execute(self.db())
            .await?;
        let query = sqlx::query_as(
            sql!(self, "SELECT attempts, next_at, " NOW " FROM login_attempts WHERE name_key = $1" LOCK),
        );
        let (attempts, next_at, now): (i64, i64, i64) =
            query.bind(key).fetch_one(self.db()).await?;
        let remaining_ms = next_at - now;
        // A wait beyond the maximum was stored before the system clock was set back, and is ignored.
        if attempts >= FREE_ATTEMPTS && (1..=LONGEST_WAIT_MS).contains(&remaining_ms) {
            let seconds = remaining_ms.unsigned_abs().div_ceil(1000);
            return Err(Error::TooManyAttempts(seconds));
        }
        // The wait starts at two seconds and doubles with each attempt.
        let wait = (2000 << (attempts + 1 - FREE_ATTEMPTS).clamp(0, 10)).min(LONGEST_WAIT_MS);
        sqlx::query("UPDATE login_attempts SET attempts = $1, next_at = $2 WHERE name_key = $3")
            .bind(attempts + 1)
            .bind(now + wait)
            .bind(key)
            .execute(self.db())
            .await?;
        Ok(())
    }

    async fn clear_attempts(&mut self, key: &str) -> Result<(), Error> {
        sqlx::query("DELETE FROM login_attempts WHERE name_key = $1")
            .bind(key)
            .execute(self.db())
            .await?;
        Ok(())
    }

    /// Deletes expired sessions and old sign-in attempts. It takes only 200 of each, because with
    /// SQLite every move waits while it runs.
    pub(crate) async fn delete_expired(&mut self, wall: i64) -> Result<(), Error> {
        sqlx::query("DELETE FROM sessions WHERE token_hash IN (SELECT token_hash FROM sessions WHERE expires_at < $1 ORDER BY expires_at LIMIT 200)")
            .bind(wall)
            .execute(self.db())
            .await?;
        sqlx::query("DELETE FROM login_attempts WHERE name_key IN (SELECT name_key FROM login_attempts WHERE next_at < $1 ORDER BY next_at LIMIT 200)")
            .bind(wall - DAY_MS)
            .execute(self.db())
            .await?;
        Ok(())
    }
}

impl Arena {
    /// How long a session token stays valid.
    pub const SESSION_LIFETIME: Duration = Duration::from_secs(30 * 24 * 3600);

    async fn hash_new_password(&self, password: &str) -> Result<String, Error> {
        if !(8..=256).contains(&password.chars().count()) {
            return Err(Error::BadPassword);
        }
        let password = password_bytes(password);
        let hashing = self.node.hashers.run(move || passwords::hash(&password));
        let hash = hashing.await.ok_or(Error::Busy)?;
        hash.map_err(|error| Error::Storage(error.to_string()))
    }

    async fn verify_password(&self, password: &str, hash: String) -> Result<bool, Error> {
        let password = password_bytes(password);
        let checking = self
            .node
            .hashers
            .run(move || passwords::matches(&password, &hash));
        let matches = checking.await.ok_or(Error::Busy)?;
        matches.map_err(|error| Error::Storage(error.to_string()))
    }

    /// Creates an account, and returns a session token for it.
    pub async fn sign_up(&self, name: &str, password: &str) -> Result<String, Error> {
        let name = names::normalize(name)?;
        let hash = self.hash_new_password(password).await?;
        let id = random_id(12)?;
        let token = self.node.database.write(move |tx| {
            Box::pin(async move {
                let insert = sqlx::query(sql!(tx, "INSERT INTO players VALUES ($1, $2, $3, $4, 1500, 350, 0.06, 0, " NOW ") ON CONFLICT DO NOTHING"));
                let inserted = insert
                    .bind(&id)
                    .bind(&name)
                    .bind(names::key(&name))
                    .bind(hash)
                    .execute(tx.db())
                    .await?;
                if inserted.rows_affected() == 0 {
                    return Err(Error::NameTaken);
                }
                tx.open_session(&id).await
            })
        });
        token.await
    }

    /// Returns a new session token. After five wrong passwords for a name, each attempt has to
    /// wait longer.
    pub async fn sign_in(&self, name: &str, password: &str) -> Result<String, Error> {
        let key = names::key(&names::normalize(name).map_err(|_| Error::WrongLogin)?);
        let account = self.node.database.write({
            let key = key.clone();
            move |tx| {
                Box::pin(async move {
                    tx.count_attempt(&key).await?;
                    let query =
                        sqlx::query_as("SELECT id, password_hash FROM players WHERE name_key = $1");
                    query
                        .bind(key)
                        .fetch_optional(tx.db())
                        .await?
                        .ok_or(Error::WrongLogin)
                })
            }
        });
        // An unknown name fails sooner than a wrong password. That reveals nothing, as names are public.
        let (id, hash): (String, String) = account.await?;
        if !self.verify_password(password, hash.clone()).await? {
            return Err(Error::WrongLogin);
        }
        let token = self.node.database.write(move |tx| {
            Box::pin(async move {
                // The password may have been reset while it was being checked.
                let query = sqlx::query(
                    sql!(tx, "SELECT id FROM players WHERE id = $1 AND password_hash = $2" LOCK),
                );
                query
                    .bind(&id)
                    .bind(hash)
                    .fetch_optional(tx.db())
                    .await?
                    .ok_or(Error::WrongLogin)?;
                tx.clear_attempts(&key).await?;
                tx.open_session(&id).await
            })
        });
        token.await
    }

    /// Looks up the player who owns a session token.
    pub async fn player(&self, token: &str) -> Result<Player, Error> {
        let database = &self.node.database;
        let query = sqlx::query_as(
            sql!(database, "SELECT id, name FROM sessions JOIN players ON id = player WHERE token_hash = $1 AND expires_at > " NOW),
        );
        let found = with_timeout(
            query
                .bind(hash_token(token))
                .fetch_optional(database.play_pool.acquire().await?.db()),
        )
        .await?;
        found
            .map(|(id, name)| Player { id, name })
            .ok_or(Error::NotSignedIn)
    }

    /// Whether a session token is still valid. Unlike [`Arena::player`], concurrent calls share one
    /// query.
    pub async fn is_signed_in(&self, token: &str) -> Result<bool, Error> {
        self.node.session_checker.is_valid(hash_token(token)).await
    }

    /// Revokes a session token.
    pub async fn sign_out(&self, token: &str) -> Result<(), Error> {
        let delete =
            sqlx::query("DELETE FROM sessions WHERE token_hash = $1").bind(hash_token(token));
        self.node
            .database
            .write(move |tx| Box::pin(async { Ok(delete.execute(tx.db()).await?) }))
            .await?;
        Ok(())
    }

    /// Gives the account a new random password, which is returned, and revokes its sessions.
    pub async fn reset_password(&self, name: &str) -> Result<String, Error> {
        let key = names::key(&names::normalize(name).map_err(|_| Error::NotFound)?);
        let password = random_id(8)?;
        let hash = self.hash_new_password(&password).await?;
        let reset = self.node.database.write(move |tx| {
            Box::pin(async move {
                let update = sqlx::query_scalar(
                    "UPDATE players SET password_hash = $1 WHERE name_key = $2 RETURNING id",
                );
                let id: String = update
                    .bind(hash)
                    .bind(&key)
                    .fetch_optional(tx.db())
                    .await?
                    .ok_or(Error::NotFound)?;
                sqlx::query("DELETE FROM sessions WHERE player = $1")
                    .bind(id)
                    .execute(tx.db())
                    .await?;
                tx.clear_attempts(&key).await
            })
        });
        reset.await?;
        Ok(password)
    }

    /// Resigns any live game and removes the account. Its games stay in the opponents' histories,
    /// with `?1` or `?2` in place of its name.
    pub async fn delete_account(&self, player: &Player) -> Result<(), Error> {
        const STATEMENTS: [&str; 6] = [
            "UPDATE games SET player_a = '', name_a = '?1', version = version + 1 WHERE player_a = $1",
            "UPDATE games SET player_b = '', name_b = '?2', version = version + 1 WHERE player_b = $1",
            "DELETE FROM rating_events WHERE player = $1",
            "DELETE FROM queue WHERE player = $1",
            "DELETE FROM players WHERE id = $1",
            "DELETE FROM sessions WHERE player = $1",
        ];
        let player = player.clone();
        let deleted = self.node.database.write(move |tx| {
            Box::pin(async move {
                tx.heartbeat().await?;
                if let Some(game) = tx.game_of(&player).await? {
                    tx.command(&player, &game, Command::Resign).await?;
                }
                for statement in STATEMENTS {
                    sqlx::query(statement)
                        .bind(&player.id)
                        .execute(tx.db())
                        .await?;
                }
                Ok(())
            })
        });
        deleted.await
    }
}
