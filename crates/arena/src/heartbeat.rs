//! The beat that keeps game time running, and credits an outage when it resumes.

use crate::clock::Clock;
use crate::error::Error;
use crate::rules::Finish;
use crate::sql::sql;
use crate::transaction::Tx;

/// For players to find a node again, on top of the outage itself.
const RECONNECT_MS: i64 = 3000;
/// After this, nobody is still waiting for their game.
const LONG_OUTAGE_MS: i64 = 600_000;

impl Tx {
    /// Writes a heartbeat. Its lock also keeps all who seat players out of each other's way.
    /// `lost_node` credits the time to reconnect even if other nodes kept beating.
    pub(crate) async fn beat(&mut self, lost_node: bool) -> Result<Clock, Error> {
        let query =
            sqlx::query_as(sql!(self, "SELECT " NOW ", beat_at, paused_ms FROM clock" LOCK));
        let (wall, beat_at, paused) = query.fetch_one(self.db()).await?;
        let before = Clock {
            wall,
            beat_at,
            paused,
        };
        let gap = wall - beat_at;
        let is_outage = beat_at > 0 && (before.is_late() || lost_node);
        let jump = self.pulse.jump_in(gap);
        let paused = paused + if is_outage { gap + RECONNECT_MS } else { jump };
        sqlx::query("UPDATE clock SET beat_at = $1, paused_ms = $2")
            .bind(wall)
            .bind(paused)
            .execute(self.db())
            .await?;
        if jump != 0 {
            self.follow_jump(jump).await?;
        }
        if gap - jump > LONG_OUTAGE_MS {
            for id in self.games_due(i64::MAX).await? {
                self.change(&id, |game| {
                    game.state.end(None, Finish::Outage, before.now());
                    Ok(())
                })
                .await?;
            }
        }
        Ok(Clock {
            wall,
            beat_at: wall,
            paused,
        })
    }

    /// Moves the times that are compared with the present within seconds.
    async fn follow_jump(&mut self, jump: i64) -> Result<(), Error> {
        for statement in [
            "UPDATE queue SET joined_at = joined_at + $1, seen_at = seen_at + $1",
            "UPDATE nodes SET beat_at = beat_at + $1",
        ] {
            sqlx::query(statement).bind(jump).execute(self.db()).await?;
        }
        Ok(())
    }
}
