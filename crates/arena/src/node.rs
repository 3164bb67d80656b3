//! The state of one server process. Other modules add their methods to [`Arena`].

use crate::database::Database;
use crate::error::Error;
use crate::hub::Hub;
use crate::ids::random_id;
use crate::leaderboard::Leaderboard;
use crate::location::Location;
use crate::session_checker::SessionChecker;
use crate::standing::Standing;
use crate::worker_pool::WorkerPool;
use std::fs::File;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex, PoisonError};

/// A handle on rated play, for one server process. Clones are cheap and share all state.
#[derive(Clone)]
pub struct Arena {
    pub(crate) node: Arc<Node>,
}

pub(crate) struct Node {
    pub(crate) id: String,
    pub(crate) database: Database,
    pub(crate) session_checker: SessionChecker,
    pub(crate) hub: Arc<Hub>,
    /// The threads that hash passwords.
    pub(crate) hashers: WorkerPool,
    pub(crate) is_healthy: AtomicBool,
    pub(crate) live_games: AtomicU64,
    pub(crate) leaderboard: Leaderboard,
    lock_file: Mutex<Option<File>>,
}

impl Arena {
    /// Opens the database and brings its tables up to date; a missing SQLite file is created.
    /// A database that a later version of hamle has written is refused, and left as it is.
    pub async fn open(location: &Location) -> Result<Self, Error> {
        Self::open_with(location, None).await
    }

    /// Like [`Arena::open`], but fails if another server is using the same SQLite file. SQLite has no
    /// notifications, so two servers would not learn of each other's moves.
    pub async fn open_to_serve(location: &Location) -> Result<Self, Error> {
        Self::open_with(location, location.lock_for_serving()?).await
    }

    async fn open_with(location: &Location, lock_file: Option<File>) -> Result<Self, Error> {
        let hub = Arc::new(Hub::default());
        let database = Database::open(location, hub.clone()).await?;
        let node = Node {
            id: random_id(8)?,
            session_checker: SessionChecker::start(&database),
            database,
            hub,
            // Each thread holds 19 MB. Two sign in a class of forty in about a second.
            hashers: WorkerPool::new(2, 256).map_err(|error| Error::Storage(error.to_string()))?,
            is_healthy: AtomicBool::new(true),
            live_games: AtomicU64::new(0),
            leaderboard: Leaderboard::default(),
            lock_file: Mutex::new(lock_file),
        };
        Ok(Self {
            node: Arc::new(node),
        })
    }

    /// Whether the database could be written when [`Arena::run_background_tasks`] last tried.
    pub fn is_healthy(&self) -> bool {
        self.node.is_healthy.load(Relaxed)
    }

    /// The number of waiting and live games on all nodes, as [`Arena::run_background_tasks`] last
    /// counted them.
    pub fn live_games(&self) -> u64 {
        self.node.live_games.load(Relaxed)
    }

    /// The fifty best players, with provisional ratings after all established ones.
    pub async fn leaderboard(&self) -> Result<Vec<Standing>, Error> {
        self.node.leaderboard.get(&self.node.database).await
    }

    /// Copies a SQLite database to a new file, even while it is in use.
    pub async fn back_up(&self, to: &std::path::Path) -> Result<(), Error> {
        self.node.database.back_up(to).await
    }

    /// Waits for writes to end, and closes the database.
    pub async fn close(&self) {
        self.node.database.close().await;
        self.node
            .lock_file
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .take();
    }
}
