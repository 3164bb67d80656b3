//! A game as it is stored.

use crate::clock::Clock;
use crate::error::Error;
use crate::player::Player;
use crate::rules::{Match, Status};
use sqlx::Row;
use sqlx::any::AnyRow;
use std::time::Instant;

/// Builds a query for the columns that [`Game::from_row`] reads. The arguments are those of `sql!`,
/// and give the rest of the statement, from `WHERE` on.
macro_rules! select_games {
    ($database:expr, $($rest:tt)*) => {
        sqlx::query(sql!($database, "SELECT id, player_a, player_b, name_a, name_b, created_at, version, state, " NOW
            ", beat_at, paused_ms FROM games CROSS JOIN clock " $($rest)*))
    };
}
pub(crate) use select_games;

#[derive(Clone)]
pub(crate) struct Game {
    pub(crate) id: String,
    /// The players' ids, by seat. An id is empty if the seat is free or the account was deleted.
    pub(crate) players: [String; 2],
    pub(crate) names: [String; 2],
    pub(crate) created_at: i64,
    pub(crate) version: i64,
    pub(crate) state: Match,
    /// The clock as it stood at `read_at`.
    pub(crate) clock: Clock,
    pub(crate) read_at: Instant,
}

impl Game {
    pub(crate) fn from_row(row: &AnyRow) -> Result<Self, Error> {
        Ok(Self {
            id: row.try_get(0)?,
            players: [row.try_get(1)?, row.try_get(2)?],
            names: [row.try_get(3)?, row.try_get(4)?],
            created_at: row.try_get(5)?,
            version: row.try_get(6)?,
            state: serde_json::from_str(&row.try_get::<String, _>(7)?)?,
            clock: Clock {
                wall: row.try_get(8)?,
                beat_at: row.try_get(9)?,
                paused: row.try_get(10)?,
            },
            read_at: Instant::now(),
        })
    }

    /// The present game time, estimated without asking the database again.
    pub(crate) fn now(&self) -> i64 {
        self.clock.now() + self.read_at.elapsed().as_millis() as i64
    }

    pub(crate) fn seat(&self, player: &Player) -> Result<usize, Error> {
        self.players
            .iter()
            .position(|id| *id == player.id)
            .ok_or(Error::NotYours)
    }

    /// This goes by the name, because a deleted account loses its id but keeps a placeholder name.
    pub(crate) fn has_second_player(&self) -> bool {
        !self.names[1].is_empty()
    }

    pub(crate) fn require_not_lapsed(&self) -> Result<(), Error> {
        if !self.has_second_player() && !self.is_open_invitation() {
            return Err(Error::Lapsed);
        }
        Ok(())
    }

    pub(crate) fn is_open_invitation(&self) -> bool {
        !self.has_second_player() && self.state.status == Status::Waiting
    }
}
