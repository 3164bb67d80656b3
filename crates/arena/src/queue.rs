//! Joining and leaving the queue for rated games.

use crate::error::Error;
use crate::node::Arena;
use crate::player::Player;

impl Arena {
    /// Joins the queue, unless the player has a game. The entry times out after 45 seconds, unless
    /// [`Arena::profile`] is called meanwhile.
    pub async fn queue(&self, player: &Player) -> Result<(), Error> {
        let player = player.clone();
        let queued = self.node.database.write_queued(move |tx| {
            Box::pin(async move {
                let clock = match tx.pending_pairing {
                    Some(clock) => clock,
                    None => tx.heartbeat().await?,
                };
                tx.require_unseated(&player).await?;
                sqlx::query("INSERT INTO queue VALUES ($1, $2, $2) ON CONFLICT (player) DO UPDATE SET seen_at = $2")
                    .bind(&player.id).bind(clock.wall).execute(tx.db()).await?;
                tx.pending_pairing = Some(clock);
                Ok(())
            })
        });
        match queued.await {
            Err(Error::Seated) => Ok(()),
            result => result,
        }
    }

    /// Leaves the queue. If the player has been paired already, that game stands.
    pub async fn unqueue(&self, player: &Player) -> Result<(), Error> {
        let player = player.clone();
        let left = self.node.database.write_queued(move |tx| {
            Box::pin(async move {
                tx.heartbeat().await?;
                tx.unqueue(&player).await
            })
        });
        left.await
    }
}
