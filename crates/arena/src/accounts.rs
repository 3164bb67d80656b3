//! Names, passwords and tokens. Only hashes of the last two are stored.

use crate::clock::DAY_MS;
use crate::connections::in_time;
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

const FREE_ATTEMPTS: i64 = 5;
/// Short, since anyone can make a name wait.
const LONGEST_WAIT_MS: i64 = 60_000;

fn digest(token: &str) -> String {
    hex::encode(Sha256::digest(token))
}

/// The same letters are the same password on every keyboard.
fn bytes(password: &str) -> Vec<u8> {
    password.nfkc().collect::<String>().into_bytes()
}

impl Tx {
    async fn open_session(&mut self, player: &str) -> Result<String, Error> {
        let token = random_id(32)?;
        sqlx::query(sql!(self, "INSERT INTO sessions VALUES ($1, $2, " NOW " + $3)"))
            .bind(digest(&token))
            .bind(player)
            .bind(Arena::SESSION.as_millis() as i64)
            .execute(self.db())
            .await?;
        Ok(token)
    }

    /// Counts an attempt before its password is checked, so that parallel guesses wait too.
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
        // A longer wait is from before the clock was set back.
        if attempts >= FREE_ATTEMPTS && (1..=LONGEST_WAIT_MS).contains(&(next_at - now)) {
            return Err(Error::TooManyAttempts(
                (next_at - now).unsigned_abs().div_ceil(1000),
            ));
        }
        let wait = (2000 << (attempts + 1 - FREE_ATTEMPTS).clamp(0, 10)).min(LONGEST_WAIT_MS);
        sqlx::query("UPDATE login_attempts SET attempts = $1, next_at = $2 WHERE name_key = $3")
            .bind(attempts + 1)
            .bind(now + wait)
            .bind(key)
            .execute(self.db())
            .await?;
        Ok(())
    }

    async fn forget_attempts(&mut self, key: &str) -> Result<(), Error> {
        Ok(
            sqlx::query("DELETE FROM login_attempts WHERE name_key = $1")
                .bind(key)
                .execute(self.db())
                .await
                .map(drop)?,
        )
    }

    /// A few at a time, since moves wait in the same line.
    pub(crate) async fn forget_the_expired(&mut self, wall: i64) -> Result<(), Error> {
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
    /// How long a token lasts.
    pub const SESSION: Duration = Duration::from_secs(30 * 24 * 3600);

    async fn hash(&self, password: &str) -> Result<String, Error> {
        (8..=256)
            .contains(&password.chars().count())
            .then_some(())
            .ok_or(Error::BadPassword)?;
        let password = bytes(password);
        let hashed = self.0.hashers.run(move || passwords::hash(&password));
        hashed
            .await
            .ok_or(Error::Busy)?
            .map_err(|error| Error::Storage(error.to_string()))
    }

    /// Makes an account, and gives a token for it.
    pub async fn sign_up(&self, name: &str, password: &str) -> Result<String, Error> {
        let name = names::tidy(name)?;
        let hash = self.hash(password).await?;
        let id = random_id(12)?;
        let token = self.0.database.write(move |tx| {
            Box::pin(async move {
                let insert = sqlx::query(sql!(tx, "INSERT INTO players VALUES ($1, $2, $3, $4, 1500, 350, 0.06, 0, " NOW ") ON CONFLICT DO NOTHING"));
                match insert.bind(&id).bind(&name).bind(names::key(&name)).bind(hash).execute(tx.db()).await?.rows_affected() {
                    0 => Err(Error::NameTaken),
                    _ => tx.open_session(&id).await,
                }
            })
        });
        token.await
    }

    /// Gives a new token. After five wrong passwords for a name, each try has to wait longer.
    pub async fn sign_in(&self, name: &str, password: &str) -> Result<String, Error> {
        let key = names::key(&names::tidy(name).map_err(|_| Error::WrongLogin)?);
        let account = self.0.database.write({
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
        // Names are public, so there is nothing to hide by hashing for an unknown one.
        let (id, hash): (String, String) = account.await?;
        let password = bytes(password);
        let stored = hash.clone();
        let verified = self
            .0
            .hashers
            .run(move || passwords::matches(&password, &stored))
            .await;
        if !verified
            .ok_or(Error::Busy)?
            .map_err(|error| Error::Storage(error.to_string()))?
        {
            return Err(Error::WrongLogin);
        }
        let token = self.0.database.write(move |tx| {
            Box::pin(async move {
                // The password may have been reset meanwhile.
                let query = sqlx::query(
                    sql!(tx, "SELECT id FROM players WHERE id = $1 AND password_hash = $2" LOCK),
                );
                query
                    .bind(&id)
                    .bind(hash)
                    .fetch_optional(tx.db())
                    .await?
                    .ok_or(Error::WrongLogin)?;
                tx.forget_attempts(&key).await?;
                tx.open_session(&id).await
            })
        });
        token.await
    }

    /// The owner of a token.
    pub async fn player(&self, token: &str) -> Result<Player, Error> {
        let database = &self.0.database;
        let query = sqlx::query_as(
            sql!(database, "SELECT id, name FROM sessions JOIN players ON id = player WHERE token_hash = $1 AND expires_at > " NOW),
        );
        let found = in_time(
            query
                .bind(digest(token))
                .fetch_optional(database.for_play.lease().await?.db()),
        )
        .await?;
        found
            .map(|(id, name)| Player { id, name })
            .ok_or(Error::NotSignedIn)
    }

    /// Whether [`Arena::player`] would know the token. Many calls at once cost about as much as one.
    #[doc(hidden)]
    pub async fn is_signed_in(&self, token: &str) -> Result<bool, Error> {
        self.0.doorkeeper.holds(digest(token)).await
    }

    /// Ends a token.
    pub async fn sign_out(&self, token: &str) -> Result<(), Error> {
        let delete = sqlx::query("DELETE FROM sessions WHERE token_hash = $1").bind(digest(token));
        self.0
            .database
            .write(move |tx| Box::pin(async { Ok(delete.execute(tx.db()).await.map(drop)?) }))
            .await
    }

    /// Gives the account a new random password, which is returned, and ends its tokens.
    pub async fn reset_password(&self, name: &str) -> Result<String, Error> {
        let key = names::key(&names::tidy(name).map_err(|_| Error::NotFound)?);
        let password = random_id(8)?;
        let hash = self.hash(&password).await?;
        let reset = self.0.database.write(move |tx| {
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
                tx.forget_attempts(&key).await
            })
        });
        reset.await.map(|()| password)
    }

    /// Resigns any live game and removes the account. Opponents keep their games, without its name.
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
        let deleted = self.0.database.write(move |tx| {
            Box::pin(async move {
                tx.beat(false).await?;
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
