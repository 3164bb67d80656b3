//! The programs that the build needs, and what to do about each one that is missing.

use anyhow::{Result, bail};
use std::env;
use std::ffi::OsString;
use std::path::Path;
use xshell::{Cmd, Shell, cmd};

pub(super) const TARGET: &str = "wasm32-unknown-unknown";

/// Programs in this folder's `bin` come before those on the PATH.
const OWN_TOOLS: &str = "target/wasm-tools";
const CONDA_PACKAGES: &str = "rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 binaryen";
/// Earlier ones cannot read what Rust writes.
const OLDEST_BINARYEN: u32 = 121;

pub(super) struct Tools {
    path: OsString,
}

impl Tools {
    pub(super) fn find(shell: &Shell) -> Result<Self> {
        let own = shell.current_dir().join(OWN_TOOLS).join("bin");
        let usual = env::var_os("PATH").unwrap_or_default();
        let tools = Self {
            path: env::join_paths([own].into_iter().chain(env::split_paths(&usual)))?,
        };

        let mut missing = Vec::new();
        if !tools.has_target(shell) {
            missing.push(format!(
                "Rust's {TARGET} target: rustup target add {TARGET}"
            ));
        }
        if tools.binaryen_version(shell) < Some(OLDEST_BINARYEN) {
            missing.push(format!(
                "wasm-opt, from the package binaryen {OLDEST_BINARYEN} or later"
            ));
        }
        if !missing.is_empty() {
            missing.push(format!("(either comes with: micromamba create -p {OWN_TOOLS} -c conda-forge {CONDA_PACKAGES})"));
        }
        if !crate::npm::is_installed(shell) {
            missing.push("Node.js 20 or later, with npm".to_owned());
        }
        if !missing.is_empty() {
            bail!("this machine lacks\n  {}", missing.join("\n  "));
        }
        Ok(tools)
    }

    pub(super) fn command<'a>(&self, shell: &'a Shell, program: &str) -> Cmd<'a> {
        cmd!(shell, "{program}").env("PATH", &self.path)
    }

    fn ask(&self, shell: &Shell, program: &str, arguments: &[&str]) -> Option<String> {
        self.command(shell, program)
            .args(arguments)
            .quiet()
            .ignore_stderr()
            .read()
            .ok()
    }

    fn has_target(&self, shell: &Shell) -> bool {
        let folder = self.ask(
            shell,
            "rustc",
            &["--print", "target-libdir", "--target", TARGET],
        );
        folder.is_some_and(|folder| Path::new(&folder).is_dir())
    }

    /// From a line such as `wasm-opt version 121 (version_121)`.
    fn binaryen_version(&self, shell: &Shell) -> Option<u32> {
        let line = self.ask(shell, "wasm-opt", &["--version"])?;
        line.split_whitespace().nth(2)?.parse().ok()
    }
}
