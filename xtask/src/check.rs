//! Runs the lints and tests that every change must pass.

use crate::npm::{self, NPM};
use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

/// The benchmarks and the fuzzers have workspaces of their own.
const MANIFESTS: [&str; 3] = ["Cargo.toml", "bench/Cargo.toml", "fuzz/Cargo.toml"];

pub(crate) fn run(shell: &Shell) -> Result<()> {
    ensure!(
        npm::is_installed(shell),
        "the pages are linted with Node.js and npm; install those first"
    );
    lint_rust(shell)?;
    lint_pages(shell)?;
    cmd!(shell, "cargo test --locked --workspace").run()?;
    Ok(())
}

fn lint_rust(shell: &Shell) -> Result<()> {
    for manifest in MANIFESTS {
        cmd!(shell, "cargo fmt --manifest-path {manifest} --all --check").run()?;
    }
    for manifest in MANIFESTS {
        let workspace_flags = ["--manifest-path", manifest, "--target-dir", "target"];
        cmd!(
            shell,
            "cargo clippy {workspace_flags...} --locked --workspace --all-targets -- -D warnings"
        )
        .run()?;
    }
    cmd!(
        shell,
        "cargo clippy --locked --no-default-features -- -D warnings"
    )
    .run()?;
    cmd!(
        shell,
        "cargo clippy --locked --package hamle-python --features extension -- -D warnings"
    )
    .run()?;
    cmd!(shell, "cargo doc --locked --workspace --no-deps")
        .env("RUSTDOCFLAGS", "-D warnings")
        .run()?;
    Ok(())
}

fn lint_pages(shell: &Shell) -> Result<()> {
    npm::install(shell)?;
    // The linter gets the API's types by running the program. Building it as the tests do lets them
    // reuse the build.
    cmd!(shell, "cargo test --locked --workspace --no-run").run()?;
    cmd!(shell, "{NPM} run lint").run()?;
    Ok(())
}
