//! Game time: the database's time, less every outage.
//!
//! Nodes write a heartbeat while any game is live. When it is late, game time stands still at the
//! last beat, and the next beat adds the gap to the pause. So an outage is credited once, to all
//! clocks, and before any of them can run out. When the database's clock is set back, the gap is
//! negative, and is added in the same way.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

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

/// When this node last kept time, by a clock that nobody sets.
#[derive(Default)]
pub(crate) struct Pulse(Mutex<Option<Instant>>);

impl Pulse {
    pub(crate) fn note(&self) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(Instant::now());
    }

    /// By how much a `gap` between two beats is longer than it can have been, or is below zero.
    pub(crate) fn jump_in(&self, gap: i64) -> i64 {
        const LEEWAY: Duration = Duration::from_secs(10);
        let last = *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        match last.map(|last| last.elapsed()) {
            _ if gap < 0 => gap,
            Some(since) if gap > (since + LEEWAY).as_millis() as i64 => {
                gap - since.as_millis() as i64
            }
            _ => 0,
        }
    }
}
