//! `serve`, and what an operator does to its database.

mod admin;
mod database;
mod runtime;
mod serve;

pub(crate) use admin::Admin;
pub(crate) use serve::Serve;
