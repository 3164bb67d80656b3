use anyhow::{Context, Result};
use xshell::{Shell, cmd};

/// The commit of the latest release.
const RELEASE: &str = "fefe257";

pub(crate) fn run(shell: &Shell) -> Result<()> {
    let version = cmd!(shell, "cargo semver-checks --version")
        .quiet()
        .ignore_stderr()
        .read();
    version.context("run `cargo install --locked cargo-semver-checks` first")?;
    let folders = cmd!(shell, "git ls-tree --name-only {RELEASE}:crates").read()?;
    let packages = folders
        .lines()
        .map(|folder| format!("--package=hamle-{folder}"));
    // Whatever the version numbers say, no release may break another.
    cmd!(
        shell,
        "cargo semver-checks --baseline-rev {RELEASE} --release-type minor {packages...}"
    )
    .run()?;
    Ok(())
}
