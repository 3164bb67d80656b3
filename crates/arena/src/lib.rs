//! Rated online Nim.
//!
//! All state lives in the database, so any number of server processes ("nodes") can share the
//! games. Every command is one transaction, which locks the game, applies the pure rules in
//! `rules.rs` and, if the game ends, updates the ratings. The caller gets its result only after
//! the commit.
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
//!
//! This crate is a part of the `hamle` program, and its items may change in any release.

mod accounts;
mod background;
mod clock;
mod commands;
mod connection_pool;
mod database;
mod error;
mod game;
mod game_store;
mod heartbeat;
mod hub;
mod ids;
mod invitations;
mod leaderboard;
mod location;
mod migrations;
mod names;
mod node;
mod pairing;
mod passwords;
mod player;
mod profile;
mod queue;
mod rating_events;
mod ratings;
mod rules;
mod seats;
mod session_checker;
mod snapshot;
mod sql;
mod standing;
mod transaction;
mod worker_pool;

pub use error::Error;
pub use hub::Watch;
pub use location::Location;
pub use node::Arena;
pub use player::Player;
pub use profile::{History, Profile, RatingPoint};
pub use ratings::RatingChange;
pub use rules::{Finish, Status};
pub use snapshot::{Play, Snapshot};
pub use standing::Standing;
pub use worker_pool::WorkerPool;
