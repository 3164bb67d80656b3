//! What a player can do with a game.

use crate::connection_pool::with_timeout;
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
        let database = &self.node.database;
        let row = with_timeout(
            select_games!(database, "WHERE id = $1")
                .bind(checked_game_id(id)?)
                .fetch_optional(database.play_pool.acquire().await?.db()),
        )
        .await?;
        Game::from_row(&row.ok_or(Error::NotFound)?)
    }

    /// Returns one of this player's games, or anybody's invitation that is still open.
    pub async fn game(&self, player: &Player, id: &str) -> Result<Snapshot, Error> {
        let game = self.load(id).await?;
        if game.seat(player).is_err() {
            game.require_not_lapsed()?;
            if game.has_second_player() {
                return Err(Error::NotYours);
            }
        }
        let mut snapshot = game.snapshot();
        // The request lasts as long as the invitation that it made is open.
        if let Some(rematch) = &game.state.rematch
            && self.load(&rematch.game).await?.is_open_invitation()
        {
            snapshot.rematch_by = Some(game.names[rematch.seat].clone());
        }
        Ok(snapshot)
    }

    /// Returns whether an invitation can be accepted, or fails if it has lapsed. Anyone may ask.
    pub async fn is_invitation_open(&self, id: &str) -> Result<bool, Error> {
        let game = self.load(id).await?;
        game.require_not_lapsed()?;
        Ok(game.is_open_invitation())
    }

    /// Subscribes to the changes of one of this player's games.
    pub async fn watch(&self, player: &Player, id: &str) -> Result<Watch, Error> {
        // Subscribing before loading ensures that no change between the two is missed.
        let watch = Watch::subscribe(self.node.hub.clone(), id);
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
            .node
            .database
            .write(move |tx| Box::pin(async move { tx.command(&player, &id, command).await }));
        Ok(game.await?.snapshot())
    }

    /// Marks the player as ready. Once both are, the position is chosen at random and the clock starts.
    pub async fn ready(&self, player: &Player, id: &str) -> Result<Snapshot, Error> {
        self.command(player, id, Command::Ready(getrandom::u64()?))
            .await
    }

    /// Gives up a live game, or aborts one that has not started.
    pub async fn resign(&self, player: &Player, id: &str) -> Result<Snapshot, Error> {
        self.command(player, id, Command::Resign).await
    }

    /// Makes a move. `ply` is its number among both players' moves, from 1, so that sending it
    /// twice is harmless.
    ///
    /// Up to 0.3 seconds of `lag` are refunded to the player's clock. The caller must have measured
    /// the lag itself, since a client could claim any.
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
