//! The developers' tasks, as `cargo xtask NAME`.

mod check;
mod download;
mod npm;
mod web;

use clap::Parser;
use std::path::Path;
use xshell::Shell;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run every lint and test that needs no data from outside the repository
    Check,
    /// Build one of a release's downloads into dist/downloads, with its checksum
    Download { kind: download::Kind },
    /// Write dist/web, a static site, and dist/hamle.html, the same app in one file
    Web,
}

fn main() -> anyhow::Result<()> {
    let task = Task::parse();
    let shell = Shell::new()?;
    shell.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    match task {
        Task::Check => check::run(&shell),
        Task::Download { kind } => download::run(&shell, kind),
        Task::Web => web::run(&shell),
    }
}
