//! The developers' tasks, as `cargo xtask NAME`.

mod check;
mod cross;
mod download;
mod npm;
mod tools;
mod web;

use clap::Parser;
use std::path::Path;
use xshell::Shell;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run every lint and test that needs no data from outside the repository
    Check,
    /// Build for another system on Linux, and run the tests under Wine or QEMU
    Cross {
        system: cross::System,
        /// Arguments for `cargo test`, in place of --workspace
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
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
        Task::Cross { system, arguments } => cross::run(&shell, system, &arguments),
        Task::Download { kind } => download::run(&shell, kind),
        Task::Web => web::run(&shell),
    }
}
