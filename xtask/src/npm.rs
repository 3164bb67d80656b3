//! Finds npm, and installs the packages that lint and bundle the pages.

use anyhow::Result;
use xshell::{Shell, cmd};

pub(crate) const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

pub(crate) fn is_installed(shell: &Shell) -> bool {
    cmd!(shell, "{NPM} --version").quiet().read().is_ok()
}

/// Installs the packages in the lock file, unless they are installed already.
pub(crate) fn install(shell: &Shell) -> Result<()> {
    if cmd!(shell, "{NPM} ls")
        .quiet()
        .ignore_stderr()
        .read()
        .is_err()
    {
        cmd!(shell, "{NPM} ci --no-audit --no-fund").run()?;
    }
    Ok(())
}
