//! What one node holds. The files that use it add their commands to [`Arena`].

use crate::database::Database;
use crate::doorkeeper::Doorkeeper;
use crate::error::Error;
use crate::hub::Hub;
use crate::ids::random_id;
use crate::leaderboard::Leaderboard;
use crate::location::Location;
use crate::pool::Pool;
use crate::standing::Standing;
use std::fs::File;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

/// One node's handle on the arena. Clones share everything.
#[derive(Clone)]
pub struct Arena(pub(crate) Arc<Node>);

pub(crate) struct Node {
    pub(crate) id: String,
    pub(crate) database: Database,
    pub(crate) doorkeeper: Doorkeeper,
    pub(crate) hub: Arc<Hub>,
    pub(crate) hashers: Pool,
    pub(crate) is_healthy: AtomicBool,
    pub(crate) live_games: AtomicU64,
    pub(crate) leaderboard: Leaderboard,
    claim: Mutex<Option<File>>,
}

impl Arena {
    /// Opens the database and brings its tables up to date; a file is made if there is none.
    /// One that a later version has written is refused untouched.
    pub async fn open(location: &Location) -> Result<Self, Error> {
        Self::open_with(location, None).await
    }

    /// The same for a server. A SQLite file can have only one, since it alone tells its players of moves.
    #[doc(hidden)]
    pub async fn open_to_serve(location: &Location) -> Result<Self, Error> {
        Self::open_with(location, location.claim()?).await
    }

    async fn open_with(location: &Location, claim: Option<File>) -> Result<Self, Error> {
        let hub = Arc::new(Hub::default());
        let database = Database::open(location, hub.clone()).await?;
        Ok(Self(Arc::new(Node {
            id: random_id(8)?,
            doorkeeper: Doorkeeper::start(&database),
            database,
            hub,
            // Each hash takes 19 MB, and a class of forty is through in about a second.
            hashers: Pool::new(2, 256).map_err(|error| Error::Storage(error.to_string()))?,
            is_healthy: AtomicBool::new(true),
            live_games: AtomicU64::new(0),
            leaderboard: Leaderboard::default(),
            claim: Mutex::new(claim),
        })))
    }

    /// Whether the database could be written when [`Arena::keep`] last asked.
    pub fn is_healthy(&self) -> bool {
        self.0.is_healthy.load(Relaxed)
    }

    /// The waiting and live games of all nodes, as of then.
    pub fn live_games(&self) -> u64 {
        self.0.live_games.load(Relaxed)
    }

    /// The fifty best players, with provisional ratings after all established ones.
    pub async fn leaderboard(&self) -> Result<Vec<Standing>, Error> {
        self.0.leaderboard.get(&self.0.database).await
    }

    /// Copies a live SQLite database to a new file.
    pub async fn back_up(&self, to: &std::path::Path) -> Result<(), Error> {
        self.0.database.back_up(to).await
    }

    /// Waits for writes to end, and closes the database.
    pub async fn close(&self) {
        self.0.database.close().await;
        self.0
            .claim
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .take();
    }
}
