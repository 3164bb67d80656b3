//! Runs programs that may be installed in a folder of the project, before those on the PATH.

use anyhow::{Result, ensure};
use std::env;
use std::ffi::OsString;
use xshell::{Cmd, Shell, cmd};

pub(crate) struct Tools {
    path: OsString,
}

impl Tools {
    pub(crate) fn preferring(shell: &Shell, folder: &str) -> Result<Self> {
        let local_bin = shell.current_dir().join(folder).join("bin");
        let system_path = env::var_os("PATH").unwrap_or_default();
        let folders = [local_bin]
            .into_iter()
            .chain(env::split_paths(&system_path));
        Ok(Self {
            path: env::join_paths(folders)?,
        })
    }

    pub(crate) fn command<'a>(&self, shell: &'a Shell, program: &str) -> Cmd<'a> {
        cmd!(shell, "{program}").env("PATH", &self.path)
    }

    /// What the program prints, or `None` if it is missing or fails.
    pub(crate) fn output_of(
        &self,
        shell: &Shell,
        program: &str,
        arguments: &[&str],
    ) -> Option<String> {
        self.command(shell, program)
            .args(arguments)
            .quiet()
            .ignore_stderr()
            .read()
            .ok()
    }

    /// The folder for the target's standard library, which need not exist.
    pub(crate) fn library_folder(&self, shell: &Shell, target: &str) -> Option<String> {
        self.output_of(
            shell,
            "rustc",
            &["--print", "target-libdir", "--target", target],
        )
    }

    pub(crate) fn has_target(&self, shell: &Shell, target: &str) -> bool {
        let files = self
            .library_folder(shell, target)
            .and_then(|folder| shell.read_dir(folder).ok());
        files.is_some_and(|files| {
            files
                .iter()
                .any(|file| file.extension().is_some_and(|ending| ending == "rlib"))
        })
    }
}

/// Fails with a list of everything that has to be installed first.
pub(crate) fn refuse_if_lacking(missing: &[String]) -> Result<()> {
    ensure!(
        missing.is_empty(),
        "this machine lacks\n  {}",
        missing.join("\n  ")
    );
    Ok(())
}
