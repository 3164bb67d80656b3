//! Records each player's one unfinished game, which is called their seat. Taking a seat removes a
//! player from the queue.

use crate::error::Error;
use crate::player::Player;
use crate::transaction::Tx;

impl Tx {
    pub(crate) async fn take_seat(&mut self, player: &Player, game: &str) -> Result<(), Error> {
        sqlx::query("INSERT INTO seats VALUES ($1, $2)")
            .bind(&player.id)
            .bind(game)
            .execute(self.db())
            .await?;
        self.unqueue(player).await
    }

    pub(crate) async fn game_of(&mut self, player: &Player) -> Result<Option<String>, Error> {
        let query = sqlx::query_scalar("SELECT game FROM seats WHERE player = $1");
        Ok(query.bind(&player.id).fetch_optional(self.db()).await?)
    }

    /// Fails if the player has an unfinished game, or if the account has been deleted since its
    /// token was checked.
    pub(crate) async fn require_unseated(&mut self, player: &Player) -> Result<(), Error> {
        let query = sqlx::query_scalar(
            "SELECT (SELECT COUNT(*) FROM seats WHERE player = $1) FROM players WHERE id = $1",
        );
        match query.bind(&player.id).fetch_optional(self.db()).await? {
            Some(0i64) => Ok(()),
            Some(_) => Err(Error::Seated),
            None => Err(Error::NotSignedIn),
        }
    }

    pub(crate) async fn unqueue(&mut self, player: &Player) -> Result<(), Error> {
        sqlx::query("DELETE FROM queue WHERE player = $1")
            .bind(&player.id)
            .execute(self.db())
            .await?;
        Ok(())
    }
}
