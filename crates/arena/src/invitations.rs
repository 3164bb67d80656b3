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

/// The caller of any of these must hold the lock that [`Tx::heartbeat`] takes.
impl Tx {
    async fn lock_game(&mut self, id: &str) -> Result<Game, Error> {
        self.update_game(id, |_| Ok(())).await
    }

    async fn invite(&mut self, player: &Player, clock: Clock) -> Result<Game, Error> {
        self.require_unseated(player).await?;
        self.create_game([Some(player), None], Match::invitation(clock.now()), clock)
            .await
    }

    /// A player's own open invitation occupies their seat. Cancelling it lets two friends who have
    /// invited each other meet at either invitation.
    async fn cancel_open_invitation(&mut self, player: &Player) -> Result<(), Error> {
        if let Some(id) = self.game_of(player).await?
            && self.lock_game(&id).await?.is_open_invitation()
        {
            self.command(player, &id, Command::Resign).await?;
        }
        Ok(())
    }

    async fn join(&mut self, player: &Player, id: &str) -> Result<Game, Error> {
        let game = self.lock_game(id).await?;
        if game.seat(player).is_ok() {
            return Ok(game);
        }
        if !game.is_open_invitation() {
            return Err(Error::Seated);
        }
        self.cancel_open_invitation(player).await?;
        self.require_unseated(player).await?;
        self.take_seat(player, id).await?;
        let sit_down = |game: &mut Game| {
            game.players[1] = player.id.clone();
            game.names[1] = player.name.clone();
            game.state.welcome_friend(game.now());
            Ok(())
        };
        self.update_game(id, sit_down).await
    }

    async fn rematch(&mut self, player: &Player, id: &str, clock: Clock) -> Result<Game, Error> {
        let previous = self.lock_game(id).await?;
        let seat = previous.seat(player)?;
        if let Some(Rematch { game, .. }) = &previous.state.rematch
            && self.lock_game(game).await?.state.finish.is_none()
        {
            return self.join(player, game).await;
        }
        self.cancel_open_invitation(player).await?;
        let next = self.invite(player, clock).await?;
        let point_to_next = |previous: &mut Game| {
            let game = next.id.clone();
            previous.state.rematch = Some(Rematch { game, seat });
            Ok(())
        };
        self.update_game(id, point_to_next).await?;
        Ok(next)
    }
}

impl Arena {
    /// Creates an unrated game, which anyone who has its id can join for ten minutes.
    pub async fn invite(&self, player: &Player) -> Result<Snapshot, Error> {
        let player = player.clone();
        let game = self.node.database.write(move |tx| {
            Box::pin(async move {
                let clock = tx.heartbeat().await?;
                tx.invite(&player, clock).await
            })
        });
        Ok(game.await?.snapshot())
    }

    /// Accepts an invitation. If the player has an open invitation of their own, it is cancelled.
    pub async fn join(&self, player: &Player, id: &str) -> Result<Snapshot, Error> {
        let player = player.clone();
        let id = checked_game_id(id)?;
        let game = self.node.database.write(move |tx| {
            Box::pin(async move {
                tx.heartbeat().await?;
                tx.join(&player, &id).await
            })
        });
        Ok(game.await?.snapshot())
    }

    /// Asks for an unrated rematch of a game that has ended. The first player to ask creates an
    /// invitation, and the second accepts it.
    pub async fn rematch(&self, player: &Player, id: &str) -> Result<Snapshot, Error> {
        let player = player.clone();
        let id = checked_game_id(id)?;
        let game = self.node.database.write(move |tx| {
            Box::pin(async move {
                let clock = tx.heartbeat().await?;
                tx.rematch(&player, &id, clock).await
            })
        });
        Ok(game.await?.snapshot())
    }
}
