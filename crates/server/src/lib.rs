//! Serves the HTTP API under `/api/v1`, and the web app that uses it. The API is described by
//! `/api/v1/openapi.json`.
//!
//! This crate is a part of the `hamle` program, and its items may change in any release.

mod app;
mod assets;
mod auth;
mod body;
mod byte_budget;
mod config;
mod log;
mod openapi;
mod operations;
mod problem;
mod rate_limiter;
mod rated;
mod request;
mod route;
mod router;
mod scheduler;
mod serve;
mod shown_snapshot;
mod socket;
mod socket_registry;
mod words;
mod workers;
mod write_timeout;

pub use config::Config;
pub use serve::{serve, termination};
