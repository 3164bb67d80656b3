//! Tracks each player's open WebSockets, and the network lag that they measure.

use hamle_arena::Player;
use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use tokio::sync::watch;

/// It has an entry, by name, for each player with an open socket on this node.
#[derive(Default)]
pub(crate) struct SocketRegistry(Mutex<HashMap<String, PlayerSockets>>);

#[derive(Default)]
struct PlayerSockets {
    count: usize,
    /// The round-trip time of the last ping.
    lag: Duration,
    /// Tells the sockets that one of the player's tokens has been revoked.
    revocations: watch::Sender<()>,
}

impl SocketRegistry {
    fn players(&self) -> MutexGuard<'_, HashMap<String, PlayerSockets>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The number of open sockets of all players.
    pub(crate) fn count(&self) -> usize {
        self.players().values().map(|sockets| sockets.count).sum()
    }

    /// Registers a socket. Returns how many the player now has, and a receiver that tells the socket
    /// when to check its token again.
    pub(crate) fn open(&self, player: &Player) -> (usize, watch::Receiver<()>) {
        let mut players = self.players();
        let sockets = players.entry(player.name().to_owned()).or_default();
        sockets.count += 1;
        (sockets.count, sockets.revocations.subscribe())
    }

    /// Makes the player's sockets check their tokens now, and not only at their next ping.
    pub(crate) fn recheck_tokens(&self, player: &Player) {
        if let Some(sockets) = self.players().get(player.name()) {
            sockets.revocations.send_replace(());
        }
    }

    pub(crate) fn close(&self, player: &Player) {
        let mut players = self.players();
        if let Some(sockets) = players.get_mut(player.name())
            && sockets.count > 1
        {
            sockets.count -= 1;
        } else {
            players.remove(player.name());
        }
    }

    pub(crate) fn lag(&self, player: &Player) -> Duration {
        self.players()
            .get(player.name())
            .map_or(Duration::ZERO, |sockets| sockets.lag)
    }

    pub(crate) fn set_lag(&self, player: &Player, lag: Duration) {
        if let Some(sockets) = self.players().get_mut(player.name()) {
            sockets.lag = lag;
        }
    }
}
