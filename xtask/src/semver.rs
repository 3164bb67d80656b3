//! Compares each released crate with the latest release.
//!
//! Left to itself, cargo-semver-checks compiles every crate's dependencies afresh, twice. Given
//! rustdoc's JSON it compiles nothing, and that JSON can be made from what clippy has checked.

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::collections::BTreeSet;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use xshell::{Shell, cmd};

/// The commit of the latest release.
const RELEASE: &str = "fefe257";
const AS_JSON: &str = "-Zunstable-options --output-format=json --document-private-items \
                       --document-hidden-items --cap-lints=allow";
/// Set when cargo runs this program in rustdoc's place.
pub(crate) const AS_RUSTDOC: &str = "XTASK_AS_RUSTDOC";

pub(crate) fn run(shell: &Shell) -> Result<()> {
    let version = cmd!(shell, "cargo semver-checks --version")
        .quiet()
        .ignore_stderr()
        .read();
    version.context("run `cargo install --locked cargo-semver-checks` first")?;
    let room = shell.create_temp_dir()?;
    let released = room.path().join("release");
    cmd!(shell, "git clone --quiet --no-checkout . {released}").run()?;
    cmd!(shell, "git -C {released} checkout --quiet {RELEASE}").run()?;

    let lost = &features(shell, &released)? - &features(shell, Path::new("."))?;
    ensure!(lost.is_empty(), "these features are gone: {lost:?}");

    let before = describe(shell, &released, &room.path().join("before"))?;
    let after = describe(shell, Path::new("."), &room.path().join("after"))?;
    let folders = cmd!(shell, "git ls-tree --name-only {RELEASE}:crates").read()?;
    for folder in folders.lines() {
        let [old, new] = [&before, &after].map(|docs| docs.join(format!("hamle_{folder}.json")));
        // Whatever the version numbers say, no release may break another.
        cmd!(
            shell,
            "cargo semver-checks --baseline-rustdoc {old} --current-rustdoc {new} --release-type minor"
        )
        .run()?;
    }
    Ok(())
}

/// Only rustdoc may use unstable options; if the compiler could, cargo would build everything again.
pub(crate) fn stand_in_for_rustdoc() -> Result<()> {
    let status = Command::new("rustdoc")
        .args(env::args_os().skip(1))
        .env("RUSTC_BOOTSTRAP", "1")
        .status()?;
    ensure!(status.success(), "rustdoc failed");
    Ok(())
}

/// Writes the JSON of a tree's libraries to `folder`.
fn describe(shell: &Shell, tree: &Path, folder: &Path) -> Result<PathBuf> {
    shell.remove_path("target/doc")?;
    cmd!(
        shell,
        "cargo doc --manifest-path {tree}/Cargo.toml --target-dir target --locked --workspace --no-deps --lib"
    )
    .env("RUSTDOC", env::current_exe()?)
    .env(AS_RUSTDOC, "1")
    .env("RUSTDOCFLAGS", AS_JSON)
    .run()?;
    let folder = shell.create_dir(folder)?;
    for path in shell.read_dir("target/doc")? {
        if path.extension().is_some_and(|ending| ending == "json") {
            shell.copy_file(path, &folder)?;
        }
    }
    Ok(folder)
}

/// Each as `package/feature`. Rustdoc's JSON has none.
fn features(shell: &Shell, tree: &Path) -> Result<BTreeSet<String>> {
    let metadata = cmd!(
        shell,
        "cargo metadata --manifest-path {tree}/Cargo.toml --no-deps --format-version 1"
    );
    let metadata: Value = serde_json::from_str(&metadata.quiet().read()?)?;
    let mut all = BTreeSet::new();
    for package in metadata["packages"].as_array().context("no packages")? {
        let name = package["name"].as_str().context("no name")?;
        let features = package["features"].as_object().context("no features")?;
        all.extend(features.keys().map(|feature| format!("{name}/{feature}")));
    }
    Ok(all)
}
