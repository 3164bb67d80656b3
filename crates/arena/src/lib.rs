//! Rated online Nim.
//!
//! The database is the only authority. No node owns a game: every command is one transaction that
//! locks the game, applies a pure rule and, if the game ends, rates it. An answer follows the commit.
//!
//! ```
//! # tokio::runtime::Runtime::new()?.block_on(async {
//! # let folder = tempfile::tempdir()?;
//! use hamle_arena::{Arena, Location};
//!
//! let arena = Arena::open(&Location::File(folder.path().join("hamle.db"))).await?;
//! let token = arena.sign_up("Pupil", "eight letters").await?;
//! let player = arena.player(&token).await?;
//! assert_eq!(arena.profile(&player).await?.standing.rating, 1500.0);
//! # Ok::<(), Box<dyn std::error::Error>>(()) })?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[macro_use]
mod database;

mod accounts;
mod clock;
mod error;
mod games;
mod hub;
mod keeper;
mod names;
mod pairing;
mod passwords;
mod pool;
mod ratings;
mod rules;
mod snapshot;
mod standings;

pub use accounts::Player;
pub use database::Location;
pub use error::Error;
pub use hub::Watch;
pub use pool::Pool;
pub use rules::{Finish, Status};
pub use snapshot::{Play, RatingChange, Snapshot, Take};
pub use standings::{History, Profile, RatingPoint, Standing};

use database::Database;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// One node's handle on the arena. Clones share everything.
#[derive(Clone)]
pub struct Arena(Arc<Node>);

struct Node {
    id: String,
    database: Database,
    hub: Arc<hub::Hub>,
    hashers: Pool,
    is_healthy: AtomicBool,
    live_games: AtomicU64,
}

impl Arena {
    /// Opens the database and brings its tables up to date; a file is made if there is none.
    /// One that a later version has written is refused untouched.
    pub async fn open(location: &Location) -> Result<Self, Error> {
        let hub = Arc::new(hub::Hub::default());
        Ok(Self(Arc::new(Node {
            id: random_id(8)?,
            database: Database::open(location, hub.clone()).await?,
            hub,
            // Each hash takes 19 MB, and a class of forty is through in about a second.
            hashers: Pool::new(2, 256).map_err(|error| Error::Storage(error.to_string()))?,
            is_healthy: AtomicBool::new(true),
            live_games: AtomicU64::new(0),
        })))
    }

    /// Whether the database answered when [`Arena::keep`] last asked.
    pub fn is_healthy(&self) -> bool {
        self.0.is_healthy.load(Relaxed)
    }

    /// The waiting and live games of all nodes, as of then.
    pub fn live_games(&self) -> u64 {
        self.0.live_games.load(Relaxed)
    }

    /// Copies a live SQLite database to a new file.
    pub async fn back_up(&self, to: &std::path::Path) -> Result<(), Error> {
        self.0.database.back_up(to).await
    }

    /// Waits for writes to end, and closes the database.
    pub async fn close(&self) {
        self.0.database.close().await;
    }
}

fn random_id(length: usize) -> Result<String, Error> {
    let mut bytes = vec![0; length];
    getrandom::fill(&mut bytes)?;
    Ok(hex::encode(bytes))
}
