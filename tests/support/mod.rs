//! The real program, for every test binary to run.

#![allow(dead_code, reason = "each test binary uses its own part")]

pub(crate) mod command;
#[cfg(feature = "server")]
pub(crate) mod server;

use std::path::PathBuf;

/// The binary that `HAMLE` names, or else the one that cargo has built.
pub(crate) fn program() -> PathBuf {
    match std::env::var_os("HAMLE") {
        Some(path) => std::path::absolute(path).unwrap(),
        None => env!("CARGO_BIN_EXE_hamle").into(),
    }
}
