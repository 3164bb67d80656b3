//! Publishes changes of games to the watchers on this node. Only the newest state of a game is
//! kept, so a slow watcher costs no memory.

use crate::game::Game;
use crate::snapshot::Snapshot;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use tokio::sync::{mpsc, watch};

#[derive(Default)]
pub(crate) struct Hub {
    watched: Mutex<HashMap<String, watch::Sender<Option<Game>>>>,
    /// Takes the id and version of each changed game, for the task that notifies other nodes. It is
    /// set only with PostgreSQL.
    pub(crate) notifications: OnceLock<mpsc::Sender<(String, i64)>>,
}

impl Hub {
    fn watched(&self) -> MutexGuard<'_, HashMap<String, watch::Sender<Option<Game>>>> {
        self.watched.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Tells this node's watchers, and other nodes, of changes that this node has just committed.
    pub(crate) fn announce(&self, games: Vec<Game>) {
        for game in games {
            if let Some(notifications) = self.notifications.get() {
                // A lost notification only delays the other nodes until they next poll.
                let _ = notifications.try_send((game.id.clone(), game.version));
            }
            self.publish_locally(game);
        }
    }

    /// Gives a game to its watchers on this node, unless they have that version or a newer one.
    pub(crate) fn publish_locally(&self, game: Game) {
        if let Some(watchers) = self.watched().get(&game.id) {
            watchers.send_if_modified(|known| {
                let is_newer = known
                    .as_ref()
                    .is_none_or(|known| known.version < game.version);
                if is_newer {
                    *known = Some(game);
                }
                is_newer
            });
        }
    }

    /// Whether the game has watchers on this node who have not been given this version.
    pub(crate) fn is_behind(&self, id: &str, version: i64) -> bool {
        self.watched().get(id).is_some_and(|watchers| {
            watchers
                .borrow()
                .as_ref()
                .is_none_or(|known| known.version < version)
        })
    }

    pub(crate) fn watched_ids(&self) -> Vec<String> {
        self.watched().keys().cloned().collect()
    }
}

/// A subscription to the changes of one game.
pub struct Watch {
    id: String,
    changes: watch::Receiver<Option<Game>>,
    /// The game as it was loaded for this watcher. The hub's copy may have the same version, but an
    /// older reading of the clock.
    first: Option<Game>,
    hub: Arc<Hub>,
}

impl Watch {
    pub(crate) fn subscribe(hub: Arc<Hub>, id: &str) -> Self {
        let changes = hub
            .watched()
            .entry(id.to_owned())
            .or_insert_with(|| watch::channel(None).0)
            .subscribe();
        Self {
            id: id.to_owned(),
            changes,
            first: None,
            hub,
        }
    }

    pub(crate) fn starting_at(mut self, game: Game) -> Self {
        self.hub.publish_locally(game.clone());
        self.first = Some(game);
        self
    }

    /// The first call returns the game as it is now, and each later call waits for a change. It is
    /// cancel safe: dropping the future loses no change.
    pub async fn next(&mut self) -> Option<Snapshot> {
        if let Some(first) = self.first.take() {
            return match &*self.changes.borrow_and_update() {
                Some(latest) if latest.version > first.version => Some(latest.snapshot()),
                _ => Some(first.snapshot()),
            };
        }
        self.changes.changed().await.ok()?;
        self.changes
            .borrow_and_update()
            .as_ref()
            .map(Game::snapshot)
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let mut watched = self.hub.watched();
        // The receiver is replaced, and so dropped, while the lock is held. Otherwise two watchers
        // that leave together could each see the other, and neither would remove the entry.
        self.changes = watch::channel(None).1;
        if watched.get(&self.id).is_some_and(watch::Sender::is_closed) {
            watched.remove(&self.id);
        }
    }
}
