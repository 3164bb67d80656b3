//! Each player's open sockets, and how long a message takes on them.

use hamle_arena::Player;
use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use tokio::sync::watch;

#[derive(Default)]
pub(crate) struct Lines(Mutex<HashMap<String, Line>>);

#[derive(Default)]
struct Line {
    sockets: usize,
    /// The last round trip.
    lag: Duration,
    /// Tells the sockets that one of the player's tokens has ended.
    doubts: watch::Sender<()>,
}

impl Lines {
    fn all(&self) -> MutexGuard<'_, HashMap<String, Line>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn sockets(&self) -> usize {
        self.all().values().map(|line| line.sockets).sum()
    }

    /// Counts another socket of this player, and returns how many they have now, and what tells it to
    /// check its token.
    pub(crate) fn open(&self, player: &Player) -> (usize, watch::Receiver<()>) {
        let mut all = self.all();
        let line = all.entry(player.name().to_owned()).or_default();
        line.sockets += 1;
        (line.sockets, line.doubts.subscribe())
    }

    pub(crate) fn ask_for_tokens(&self, player: &Player) {
        if let Some(line) = self.all().get(player.name()) {
            line.doubts.send_replace(());
        }
    }

    pub(crate) fn close(&self, player: &Player) {
        let mut all = self.all();
        match all.get_mut(player.name()) {
            Some(line) if line.sockets > 1 => line.sockets -= 1,
            _ => _ = all.remove(player.name()),
        }
    }

    pub(crate) fn lag(&self, player: &Player) -> Duration {
        self.all()
            .get(player.name())
            .map_or(Duration::ZERO, |line| line.lag)
    }

    pub(crate) fn set_lag(&self, player: &Player, lag: Duration) {
        if let Some(line) = self.all().get_mut(player.name()) {
            line.lag = lag;
        }
    }
}
