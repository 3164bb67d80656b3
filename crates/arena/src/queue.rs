//! Joining and leaving the queue for rated games.

use crate::error::Error;
use crate::node::Arena;
use crate::player::Player;

impl Arena {
    /// Joins the queue, unless the player has a game. [`Arena::profile`] keeps the entry alive.
    pub async fn queue(&self, player: &Player) -> Result<(), Error> {
        let player = player.clone();
        let queued = self.0.database.write_in_line(move |tx| {
            Box::pin(async move {
                let clock = match tx.joined_at {
                    Some(clock) => clock,
                    None => tx.beat(false).await?,
                };
                tx.require_free(&player).await?;
                sqlx::query("INSERT INTO queue VALUES ($1, $2, $2) ON CONFLICT (player) DO UPDATE SET seen_at = $2")
                    .bind(&player.id).bind(clock.wall).execute(tx.db()).await?;
                tx.joined_at = Some(clock);
                Ok(())
            })
        });
        queued.await.or_else(|error| {
            if error == Error::Seated {
                Ok(())
            } else {
                Err(error)
            }
        })
    }

    /// Leaves the queue. A game that was already found stays.
    pub async fn unqueue(&self, player: &Player) -> Result<(), Error> {
        let player = player.clone();
        let left = self.0.database.write_in_line(move |tx| {
            Box::pin(async move {
                tx.beat(false).await?;
                tx.unqueue(&player).await
            })
        });
        left.await
    }
}
