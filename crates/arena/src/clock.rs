//! Game time: the database's time, less every outage.
//!
//! Nodes write a heartbeat while any game is live. When it is late, game time stands still at the
//! last beat, and the next beat adds the gap to the pause. So an outage is credited once, to all
//! clocks, and before any of them can run out. When the database's clock is set back, the gap is
//! negative, and is added in the same way.

pub(crate) const DAY_MS: i64 = 86_400_000;
pub(crate) const BEAT_MS: i64 = 250;
const LATE_MS: i64 = 1500;

#[derive(Clone, Copy)]
pub(crate) struct Clock {
    /// The database's own time.
    pub(crate) wall: i64,
    pub(crate) beat_at: i64,
    pub(crate) paused: i64,
}

impl Clock {
    pub(crate) fn is_late(self) -> bool {
        self.wall - self.beat_at > LATE_MS
    }

    pub(crate) fn now(self) -> i64 {
        let runs = !self.is_late() && self.wall >= self.beat_at;
        (if runs { self.wall } else { self.beat_at }) - self.paused
    }
}
