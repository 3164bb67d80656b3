//! Brings changes to this node's watchers. Only the newest state of a game is kept, so a slow
//! watcher costs no memory.

use crate::game::Game;
use crate::snapshot::Snapshot;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use tokio::sync::{mpsc, watch};

#[derive(Default)]
pub(crate) struct Hub {
    watched: Mutex<HashMap<String, watch::Sender<Option<Game>>>>,
    /// The ids and versions that other nodes should hear of.
    pub(crate) outbox: OnceLock<mpsc::Sender<(String, i64)>>,
}

impl Hub {
    fn watched(&self) -> MutexGuard<'_, HashMap<String, watch::Sender<Option<Game>>>> {
        self.watched.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// For changes that this node has just committed.
    pub(crate) fn announce(&self, games: Vec<Game>) {
        for game in games {
            // A lost hint only delays the other nodes until they next poll.
            let _ = self
                .outbox
                .get()
                .map(|outbox| outbox.try_send((game.id.clone(), game.version)));
            self.show(game);
        }
    }

    pub(crate) fn show(&self, game: Game) {
        if let Some(watchers) = self.watched().get(&game.id) {
            watchers.send_if_modified(|known| {
                let is_newer = known
                    .as_ref()
                    .is_none_or(|known| known.version < game.version);
                is_newer && known.insert(game).version > 0
            });
        }
    }

    /// Whether this node watches the game and has an older version.
    pub(crate) fn lacks(&self, id: &str, version: i64) -> bool {
        self.watched().get(id).is_some_and(|watchers| {
            watchers
                .borrow()
                .as_ref()
                .is_none_or(|known| known.version < version)
        })
    }

    pub(crate) fn ids(&self) -> Vec<String> {
        self.watched().keys().cloned().collect()
    }
}

/// Follows one game.
pub struct Watch {
    id: String,
    changes: watch::Receiver<Option<Game>>,
    /// The state at the start, with its clocks freshly read.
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
        self.hub.show(game.clone());
        self.first = Some(game);
        self
    }

    /// The game now, and after that each time that it has changed. Dropping the call loses nothing.
    pub async fn next(&mut self) -> Option<Snapshot> {
        match self.first.take() {
            Some(first) => {
                let known = self.changes.borrow_and_update();
                Some(
                    known
                        .as_ref()
                        .filter(|known| known.version > first.version)
                        .unwrap_or(&first)
                        .snapshot(),
                )
            }
            None => {
                self.changes.changed().await.ok()?;
                self.changes
                    .borrow_and_update()
                    .as_ref()
                    .map(Game::snapshot)
            }
        }
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let mut watched = self.hub.watched();
        // Letting go under the lock leaves exactly one watcher to find itself the last.
        self.changes = watch::channel(None).1;
        if watched.get(&self.id).is_some_and(watch::Sender::is_closed) {
            watched.remove(&self.id);
        }
    }
}
