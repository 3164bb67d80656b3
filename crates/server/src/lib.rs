//! The HTTP API under `/api/v1`, and the web app. The OpenAPI document is the contract of both.

mod app;
mod assets;
mod body;
mod config;
mod lines;
mod log;
mod member;
mod openapi;
mod operations;
mod outbox;
mod problem;
mod rated;
mod request;
mod route;
mod router;
mod serve;
mod socket;
mod turns;
mod words;
mod work;
mod write_timeout;

pub use config::Config;
pub use serve::{serve, termination};
