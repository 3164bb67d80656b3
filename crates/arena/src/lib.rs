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

mod accounts;
mod clock;
mod commands;
mod connections;
mod database;
mod doorkeeper;
mod error;
mod game;
mod games;
mod heartbeat;
mod hub;
mod ids;
mod invitations;
mod keeper;
mod leaderboard;
mod location;
mod migrations;
mod names;
mod node;
mod pairing;
mod passwords;
mod player;
mod pool;
mod profile;
mod queue;
mod rating_events;
mod ratings;
mod rules;
mod seats;
mod snapshot;
mod sql;
mod standing;
mod transaction;

pub use error::Error;
pub use hub::Watch;
pub use location::Location;
pub use node::Arena;
pub use player::Player;
pub use pool::Pool;
pub use profile::{History, Profile, RatingPoint};
pub use ratings::RatingChange;
pub use rules::{Finish, Status};
pub use snapshot::{Play, Snapshot};
pub use standing::Standing;
