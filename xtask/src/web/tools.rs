//! Finds the programs that the web build needs, and says how to install those that are missing.

use anyhow::{Result, bail};
use std::env;
use std::ffi::OsString;
use std::path::Path;
use xshell::{Cmd, Shell, cmd};

pub(super) const TARGET: &str = "wasm32-unknown-unknown";

/// Programs in this folder's `bin` come before those on the PATH.
const LOCAL_TOOLS: &str = "target/wasm-tools";
const CONDA_PACKAGES: &str = "rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 binaryen";
/// Earlier versions cannot read the modules that Rust writes.
const MIN_BINARYEN_VERSION: u32 = 121;

pub(super) struct Tools {
    path: OsString,
}

impl Tools {
    pub(super) fn find(shell: &Shell) -> Result<Self> {
        let local_bin = shell.current_dir().join(LOCAL_TOOLS).join("bin");
        let system_path = env::var_os("PATH").unwrap_or_default();
        let tools = Self {
            path: env::join_paths(
                [local_bin]
                    .into_iter()
                    .chain(env::split_paths(&system_path)),
            )?,
        };

        let mut missing = Vec::new();
        if !tools.has_target(shell) {
            missing.push(format!(
                "Rust's {TARGET} target: rustup target add {TARGET}"
            ));
        }
        if tools.binaryen_version(shell) < Some(MIN_BINARYEN_VERSION) {
            missing.push(format!(
                "wasm-opt, from the package binaryen {MIN_BINARYEN_VERSION} or later"
            ));
        }
        if !missing.is_empty() {
            missing.push(format!("(either comes with: micromamba create -p {LOCAL_TOOLS} -c conda-forge {CONDA_PACKAGES})"));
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

    fn output_of(&self, shell: &Shell, program: &str, arguments: &[&str]) -> Option<String> {
        self.command(shell, program)
            .args(arguments)
            .quiet()
            .ignore_stderr()
            .read()
            .ok()
    }

    fn has_target(&self, shell: &Shell) -> bool {
        let folder = self.output_of(
            shell,
            "rustc",
            &["--print", "target-libdir", "--target", TARGET],
        );
        folder.is_some_and(|folder| Path::new(&folder).is_dir())
    }

    /// Reads the version from a line such as `wasm-opt version 121 (version_121)`.
    fn binaryen_version(&self, shell: &Shell) -> Option<u32> {
        let line = self.output_of(shell, "wasm-opt", &["--version"])?;
        line.split_whitespace().nth(2)?.parse().ok()
    }
}
