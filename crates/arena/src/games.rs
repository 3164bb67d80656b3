//! Stored games, and the commands on them.

use crate::clock::Clock;
use crate::database::{Tx, in_time};
use crate::rules::{Command, Match};
use crate::{Arena, Error, Player, Snapshot, Status, Take, random_id};
use sqlx::{Row, any::AnyRow};
use std::time::{Duration, Instant};

/// Selects games with the clock; the rest of the statement follows.
macro_rules! select_games {
    ($on:expr, $($rest:tt)*) => {
        sqlx::query(sql!($on, "SELECT id, player_a, player_b, name_a, name_b, created_at, version, state, " NOW
            ", beat_at, paused_ms FROM games CROSS JOIN clock " $($rest)*))
    };
}
pub(crate) use select_games;

#[derive(Clone)]
pub(crate) struct Game {
    pub(crate) id: String,
    pub(crate) players: [String; 2],
    pub(crate) names: [String; 2],
    pub(crate) created_at: i64,
    pub(crate) version: i64,
    pub(crate) state: Match,
    /// As it was read, and when.
    clock: (Clock, Instant),
}

impl Game {
    pub(crate) fn read(row: &AnyRow) -> Result<Self, Error> {
        Ok(Self {
            id: row.try_get(0)?,
            players: [row.try_get(1)?, row.try_get(2)?],
            names: [row.try_get(3)?, row.try_get(4)?],
            created_at: row.try_get(5)?,
            version: row.try_get(6)?,
            state: serde_json::from_str(&row.try_get::<String, _>(7)?)?,
            clock: (
                Clock {
                    wall: row.try_get(8)?,
                    beat_at: row.try_get(9)?,
                    paused: row.try_get(10)?,
                },
                Instant::now(),
            ),
        })
    }

    pub(crate) fn now(&self) -> i64 {
        self.clock.0.now() + self.clock.1.elapsed().as_millis() as i64
    }

    pub(crate) fn seat(&self, player: &Player) -> Result<usize, Error> {
        self.players
            .iter()
            .position(|id| *id == player.id)
            .ok_or(Error::NotYours)
    }

    fn is_open_invitation(&self) -> bool {
        self.names[1].is_empty() && self.state.status == Status::Waiting
    }
}

/// Anything else could not be a game's, and PostgreSQL refuses some texts outright.
fn checked(id: &str) -> Result<String, Error> {
    (id.len() <= 64 && id.bytes().all(|byte| byte.is_ascii_hexdigit()))
        .then(|| id.to_owned())
        .ok_or(Error::NotFound)
}

impl Tx {
    /// Needs the lock of [`Tx::beat`], whose clock this is.
    pub(crate) async fn create(
        &mut self,
        players: [Option<&Player>; 2],
        state: Match,
        clock: Clock,
    ) -> Result<Game, Error> {
        let field = |of: fn(&Player) -> &String| {
            players.map(|player| player.map(of).cloned().unwrap_or_default())
        };
        let (id, ids, names) = (
            random_id(12)?,
            field(|player| &player.id),
            field(|player| &player.name),
        );
        sqlx::query("INSERT INTO games VALUES ($1, $2, $3, $4, $5, $6, 1, $7, $8)")
            .bind(&id)
            .bind(&ids[0])
            .bind(&ids[1])
            .bind(&names[0])
            .bind(&names[1])
            .bind(clock.wall)
            .bind(state.deadline().unwrap_or(0))
            .bind(serde_json::to_string(&state)?)
            .execute(self.db())
            .await?;
        for player in players.into_iter().flatten() {
            self.seat(player, &id).await?;
        }
        Ok(Game {
            id,
            players: ids,
            names,
            created_at: clock.wall,
            version: 1,
            state,
            clock: (clock, Instant::now()),
        })
    }

    async fn seat(&mut self, player: &Player, game: &str) -> Result<(), Error> {
        sqlx::query("INSERT INTO seats VALUES ($1, $2)")
            .bind(&player.id)
            .bind(game)
            .execute(self.db())
            .await?;
        self.unqueue(player).await
    }

    pub(crate) async fn game_of(&mut self, player: &Player) -> Result<Option<String>, Error> {
        Ok(
            sqlx::query_scalar("SELECT game FROM seats WHERE player = $1")
                .bind(&player.id)
                .fetch_optional(self.db())
                .await?,
        )
    }

    pub(crate) async fn games_due(&mut self, now: i64) -> Result<Vec<String>, Error> {
        let query = sqlx::query_scalar(
            "SELECT id FROM games WHERE deadline > 0 AND deadline <= $1 ORDER BY id",
        );
        Ok(query.bind(now).fetch_all(self.db()).await?)
    }

    /// Locks a game and stores whatever `change` does to it, even if that then refuses. A game
    /// that ends here frees its seats and is rated here.
    pub(crate) async fn change(
        &mut self,
        id: &str,
        change: impl FnOnce(&mut Game) -> Result<(), Error>,
    ) -> Result<Game, Error> {
        let query = select_games!(self, "WHERE id = $1" LOCK_GAMES).bind(id);
        let before = Game::read(
            &query
                .fetch_optional(self.db())
                .await?
                .ok_or(Error::NotFound)?,
        )?;
        let mut game = before.clone();
        let verdict = change(&mut game);
        if (&game.state, &game.players) != (&before.state, &before.players) {
            if before.state.deadline().is_some() && game.state.deadline().is_none() {
                sqlx::query("DELETE FROM seats WHERE player IN ($1, $2)")
                    .bind(&game.players[0])
                    .bind(&game.players[1])
                    .execute(self.db())
                    .await?;
                if let Some(winner) = game.state.winner.filter(|_| game.state.rated) {
                    game.state.ratings = Some(self.rate(&game, winner, game.clock.0.wall).await?);
                }
            }
            game.version += 1;
            sqlx::query("UPDATE games SET player_b = $1, name_b = $2, version = $3, deadline = $4, state = $5 WHERE id = $6")
                .bind(&game.players[1]).bind(&game.names[1]).bind(game.version)
                .bind(game.state.deadline().unwrap_or(0)).bind(serde_json::to_string(&game.state)?).bind(id)
                .execute(self.db()).await?;
            self.changed.push(game.clone());
        }
        verdict.map(|()| game)
    }

    pub(crate) async fn command(
        &mut self,
        player: &Player,
        id: &str,
        command: Command,
    ) -> Result<Game, Error> {
        self.change(id, |game| {
            let (seat, now) = (game.seat(player)?, game.now());
            game.state.apply(seat, command, now)
        })
        .await
    }
}

impl Arena {
    pub(crate) async fn load(&self, id: &str) -> Result<Game, Error> {
        let database = &self.0.database;
        let row = in_time(
            select_games!(database, "WHERE id = $1")
                .bind(checked(id)?)
                .fetch_optional(&database.pool),
        )
        .await?;
        Game::read(&row.ok_or(Error::NotFound)?)
    }

    /// A game of this player's, or an invitation that is still open.
    pub async fn game(&self, player: &Player, id: &str) -> Result<Snapshot, Error> {
        let game = self.load(id).await?;
        if game.is_open_invitation() {
            Ok(game.snapshot())
        } else {
            game.seat(player).map(|_| game.snapshot())
        }
    }

    async fn command(
        &self,
        player: &Player,
        id: &str,
        command: Command,
    ) -> Result<Snapshot, Error> {
        let (player, id) = (player.clone(), checked(id)?);
        let game = self
            .0
            .database
            .write(move |tx| Box::pin(async move { tx.command(&player, &id, command).await }));
        Ok(game.await?.snapshot())
    }

    /// Confirms. When both have, the game is drawn and the clock starts.
    pub async fn ready(&self, player: &Player, id: &str) -> Result<Snapshot, Error> {
        self.command(player, id, Command::Ready(getrandom::u64()?))
            .await
    }

    /// Loses a live game, and aborts a waiting one.
    pub async fn resign(&self, player: &Player, id: &str) -> Result<Snapshot, Error> {
        self.command(player, id, Command::Resign).await
    }

    /// Makes the move with the number `ply`, from 1. Repeating it is harmless. Up to 0.3 seconds
    /// of `lag`, which the caller must have measured itself, are refunded.
    pub async fn play(
        &self,
        player: &Player,
        id: &str,
        ply: u64,
        chosen: Take,
        lag: Duration,
    ) -> Result<Snapshot, Error> {
        let lag = i64::try_from(lag.as_millis()).unwrap_or(i64::MAX);
        self.command(player, id, Command::Move { ply, chosen, lag })
            .await
    }

    /// An unrated game that waits ten minutes for anyone who has its id.
    pub async fn invite(&self, player: &Player) -> Result<Snapshot, Error> {
        let player = player.clone();
        let game = self.0.database.write(move |tx| {
            Box::pin(async move {
                let clock = tx.beat(false).await?;
                tx.require_free(&player).await?;
                tx.create([Some(&player), None], Match::invitation(clock.now()), clock)
                    .await
            })
        });
        Ok(game.await?.snapshot())
    }

    /// Takes an invitation.
    pub async fn join(&self, player: &Player, id: &str) -> Result<Snapshot, Error> {
        let (player, id) = (player.clone(), checked(id)?);
        let game = self.0.database.write(move |tx| {
            Box::pin(async move {
                tx.beat(false).await?;
                let (is_free, mut is_new) = (tx.require_free(&player).await, false);
                let game = tx.change(&id, |game| {
                    is_new = game.seat(&player).is_err();
                    if is_new {
                        is_free
                            .and(game.is_open_invitation().then_some(()).ok_or(Error::Seated))?;
                        (game.players[1], game.names[1]) = (player.id.clone(), player.name.clone());
                    }
                    Ok(())
                });
                let game = game.await?;
                if is_new {
                    tx.seat(&player, &id).await?;
                }
                Ok(game)
            })
        });
        Ok(game.await?.snapshot())
    }
}
