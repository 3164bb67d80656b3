//! Game time, which is the database's time minus all outages. Players' clocks run on it.
//!
//! Nodes write a heartbeat while any game is live. When the heartbeat is late, game time stands
//! still at the last one, and the next one adds the gap to the total of paused time. So an outage
//! is credited once, to all clocks, and before any of them can run out. When the database's clock
//! is set back, the gap is negative, and is added in the same way.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

pub(crate) const DAY_MS: i64 = 86_400_000;
pub(crate) const HEARTBEAT_MS: i64 = 250;
/// A longer gap between two heartbeats counts as an outage.
const LATE_MS: i64 = 1500;

/// One reading of the `clock` table. All fields are in milliseconds.
#[derive(Clone, Copy)]
pub(crate) struct Clock {
    /// The database's time of day, counted from 1970.
    pub(crate) wall: i64,
    /// The `wall` time of the last heartbeat.
    pub(crate) beat_at: i64,
    /// How far game time is behind `wall`.
    pub(crate) paused: i64,
}

impl Clock {
    pub(crate) fn is_late(self) -> bool {
        self.wall - self.beat_at > LATE_MS
    }

    /// The game time of this reading.
    pub(crate) fn now(self) -> i64 {
        let is_stopped = self.is_late() || self.wall < self.beat_at;
        if is_stopped {
            self.beat_at - self.paused
        } else {
            self.wall - self.paused
        }
    }
}

/// Tells a change of the system clock from an outage. It remembers this node's last heartbeat by
/// the monotonic clock, which nobody can set.
#[derive(Default)]
pub(crate) struct JumpDetector {
    last_heartbeat: Mutex<Option<Instant>>,
}

impl JumpDetector {
    pub(crate) fn record_heartbeat(&self) {
        *self
            .last_heartbeat
            .lock()
            .unwrap_or_else(PoisonError::into_inner) = Some(Instant::now());
    }

    /// How far the database's clock was set forward, or if negative back, during a `gap` between two
    /// heartbeats. Both are in milliseconds. A forward jump of ten seconds or less goes unnoticed.
    pub(crate) fn jump_in(&self, gap: i64) -> i64 {
        const TOLERANCE: Duration = Duration::from_secs(10);
        if gap < 0 {
            return gap;
        }
        let last_heartbeat = *self
            .last_heartbeat
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let Some(elapsed) = last_heartbeat.map(|instant| instant.elapsed()) else {
            return 0;
        };
        if gap > (elapsed + TOLERANCE).as_millis() as i64 {
            gap - elapsed.as_millis() as i64
        } else {
            0
        }
    }
}
