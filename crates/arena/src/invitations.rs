//! Unrated games between friends.

use crate::clock::Clock;
use crate::error::Error;
use crate::game::Game;
use crate::ids::checked_game_id;
use crate::node::Arena;
use crate::player::Player;
use crate::rules::{Command, Match, Rematch};
use crate::snapshot::Snapshot;
use crate::transaction::Tx;

/// All of these need the lock of [`Tx::beat`].
impl Tx {
    async fn locked(&mut self, id: &str) -> Result<Game, Error> {
        self.change(id, |_| Ok(())).await
    }

    async fn invite(&mut self, player: &Player, clock: Clock) -> Result<Game, Error> {
        self.require_free(player).await?;
        self.create([Some(player), None], Match::invitation(clock.now()), clock)
            .await
    }

    /// Two friends who have each made an invitation can then meet at either.
    async fn cancel_open_invitation(&mut self, player: &Player) -> Result<(), Error> {
        if let Some(id) = self.game_of(player).await?
            && self.locked(&id).await?.is_open_invitation()
        {
            self.command(player, &id, Command::Resign).await?;
        }
        Ok(())
    }

    async fn join(&mut self, player: &Player, id: &str) -> Result<Game, Error> {
        let game = self.locked(id).await?;
        if game.seat(player).is_ok() {
            return Ok(game);
        }
        if !game.is_open_invitation() {
            return Err(Error::Seated);
        }
        self.cancel_open_invitation(player).await?;
        self.require_free(player).await?;
        self.seat(player, id).await?;
        let sit_down = |game: &mut Game| {
            game.players[1] = player.id.clone();
            game.names[1] = player.name.clone();
            Ok(())
        };
        self.change(id, sit_down).await
    }

    async fn rematch(&mut self, player: &Player, id: &str, clock: Clock) -> Result<Game, Error> {
        let last = self.locked(id).await?;
        let seat = last.seat(player)?;
        if let Some(Rematch { game, .. }) = &last.state.rematch
            && self.locked(game).await?.state.finish.is_none()
        {
            return self.join(player, game).await;
        }
        self.cancel_open_invitation(player).await?;
        let next = self.invite(player, clock).await?;
        let point_to_next = |last: &mut Game| {
            let game = next.id.clone();
            last.state.rematch = Some(Rematch { game, seat });
            Ok(())
        };
        self.change(id, point_to_next).await?;
        Ok(next)
    }
}

impl Arena {
    /// An unrated game that waits ten minutes for anyone who has its id.
    pub async fn invite(&self, player: &Player) -> Result<Snapshot, Error> {
        let player = player.clone();
        let game = self.0.database.write(move |tx| {
            Box::pin(async move {
                let clock = tx.beat(false).await?;
                tx.invite(&player, clock).await
            })
        });
        Ok(game.await?.snapshot())
    }

    /// Takes an invitation. One of the player's own that nobody has taken is cancelled.
    pub async fn join(&self, player: &Player, id: &str) -> Result<Snapshot, Error> {
        let player = player.clone();
        let id = checked_game_id(id)?;
        let game = self.0.database.write(move |tx| {
            Box::pin(async move {
                tx.beat(false).await?;
                tx.join(&player, &id).await
            })
        });
        Ok(game.await?.snapshot())
    }

    /// Another, unrated game for the players of one that has ended. The first to ask makes an
    /// invitation, and the second takes it.
    pub async fn rematch(&self, player: &Player, id: &str) -> Result<Snapshot, Error> {
        let player = player.clone();
        let id = checked_game_id(id)?;
        let game = self.0.database.write(move |tx| {
            Box::pin(async move {
                let clock = tx.beat(false).await?;
                tx.rematch(&player, &id, clock).await
            })
        });
        Ok(game.await?.snapshot())
    }
}
