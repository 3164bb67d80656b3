//! Writes the heartbeat that keeps game time running. `clock.rs` explains the scheme.

use crate::clock::Clock;
use crate::error::Error;
use crate::rules::Finish;
use crate::sql::sql;
use crate::transaction::Tx;

/// Players get this much time to reconnect, on top of the outage itself.
const RECONNECT_MS: i64 = 3000;
/// A longer outage aborts all unfinished games, since their players will have left.
const LONG_OUTAGE_MS: i64 = 600_000;

impl Tx {
    /// Writes a heartbeat, and credits an outage if the last one was long ago.
    ///
    /// It locks the one row of the `clock` table until the commit. Every transaction that seats
    /// players calls it first, so that no two of them can run at once.
    pub(crate) async fn heartbeat(&mut self) -> Result<Clock, Error> {
        self.write_heartbeat(false).await
    }

    /// Like [`Self::heartbeat`], but credits an outage even if the last heartbeat was on time. The
    /// players of a node that died need time to reconnect, however briefly it was away.
    pub(crate) async fn heartbeat_after_node_loss(&mut self) -> Result<Clock, Error> {
        self.write_heartbeat(true).await
    }

    async fn write_heartbeat(&mut self, lost_node: bool) -> Result<Clock, Error> {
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
        let jump = self.jump_detector.jump_in(gap);
        let paused = paused + if is_outage { gap + RECONNECT_MS } else { jump };
        sqlx::query("UPDATE clock SET beat_at = $1, paused_ms = $2")
            .bind(wall)
            .bind(paused)
            .execute(self.db())
            .await?;
        if jump != 0 {
            self.shift_timestamps(jump).await?;
        }
        if gap - jump > LONG_OUTAGE_MS {
            for id in self.games_due(i64::MAX).await? {
                self.update_game(&id, |game| {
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

    /// Moves short-lived timestamps along with a jump of the system clock. Otherwise queued players
    /// and live nodes would seem to have timed out.
    async fn shift_timestamps(&mut self, jump: i64) -> Result<(), Error> {
        for statement in [
            "UPDATE queue SET joined_at = joined_at + $1, seen_at = seen_at + $1",
            "UPDATE nodes SET beat_at = beat_at + $1",
        ] {
            sqlx::query(statement).bind(jump).execute(self.db()).await?;
        }
        Ok(())
    }
}
