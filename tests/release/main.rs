//! Today's program against what each release did, as recorded in the folder named for it.
//!
//! With `HAMLE_RECORD=VERSION` the same tests write that folder instead; see docs/architecture.md.

mod commands;
mod database;
mod filters;
mod http;
mod promise;
mod rated;
#[cfg(unix)]
mod saved_games;
#[path = "../support/mod.rs"]
mod support;
mod transcript;

use std::fs;
use std::path::{Path, PathBuf};

fn is_recording() -> bool {
    std::env::var_os("HAMLE_RECORD").is_some()
}

/// The folder of every release, or of the one that is being recorded.
fn releases() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/release");
    if let Some(version) = std::env::var_os("HAMLE_RECORD") {
        assert!(
            std::env::var_os("HAMLE").is_some(),
            "set HAMLE to the released binary"
        );
        return vec![root.join(version)];
    }
    let entries = fs::read_dir(root).unwrap();
    let mut folders: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    folders.retain(|path| path.is_dir());
    assert!(!folders.is_empty(), "no release is recorded");
    folders
}
