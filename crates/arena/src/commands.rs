//! What a player can do with a game.

use crate::connections::in_time;
use crate::error::Error;
use crate::game::{Game, select_games};
use crate::hub::Watch;
use crate::ids::checked_game_id;
use crate::node::Arena;
use crate::player::Player;
use crate::rules::Command;
use crate::snapshot::Snapshot;
use crate::sql::sql;
use hamle_nim::Move;
use std::time::Duration;

impl Arena {
    async fn load(&self, id: &str) -> Result<Game, Error> {
        let database = &self.0.database;
        let row = in_time(
            select_games!(database, "WHERE id = $1")
                .bind(checked_game_id(id)?)
                .fetch_optional(database.for_play.lease().await?.db()),
        )
        .await?;
        Game::read(&row.ok_or(Error::NotFound)?)
    }

    /// A game of this player's, or an invitation that is still open.
    pub async fn game(&self, player: &Player, id: &str) -> Result<Snapshot, Error> {
        let game = self.load(id).await?;
        match game.seat(player) {
            Ok(_) => Ok(game.snapshot()),
            Err(_) if game.is_open_invitation() => Ok(game.snapshot()),
            Err(_) if game.names[1].is_empty() => Err(Error::Lapsed),
            Err(error) => Err(error),
        }
    }

    /// Follows a game of this player's.
    pub async fn watch(&self, player: &Player, id: &str) -> Result<Watch, Error> {
        // Subscribing first leaves no moment in which a change could be missed.
        let watch = Watch::subscribe(self.0.hub.clone(), id);
        let game = self.load(id).await?;
        game.seat(player)?;
        Ok(watch.starting_at(game))
    }

    async fn command(
        &self,
        player: &Player,
        id: &str,
        command: Command,
    ) -> Result<Snapshot, Error> {
        let player = player.clone();
        let id = checked_game_id(id)?;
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
        chosen: Move,
        lag: Duration,
    ) -> Result<Snapshot, Error> {
        let lag = i64::try_from(lag.as_millis()).unwrap_or(i64::MAX);
        self.command(player, id, Command::Move { ply, chosen, lag })
            .await
    }
}
