//! Finds the programs that the web build needs, and says how to install those that are missing.

use crate::tools::{Tools, refuse_if_lacking};
use anyhow::Result;
use xshell::Shell;

pub(super) const TARGET: &str = "wasm32-unknown-unknown";

/// Programs in this folder's `bin` come before those on the PATH.
const LOCAL_TOOLS: &str = "target/wasm-tools";
const CONDA_PACKAGES: &str = "rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 binaryen";
/// Earlier versions cannot read the modules that Rust writes.
const MIN_BINARYEN_VERSION: u32 = 121;

pub(super) fn find_tools(shell: &Shell) -> Result<Tools> {
    let tools = Tools::preferring(shell, LOCAL_TOOLS)?;
    let mut missing = Vec::new();
    if !tools.has_target(shell, TARGET) {
        missing.push(format!(
            "Rust's {TARGET} target: rustup target add {TARGET}"
        ));
    }
    if binaryen_version(shell, &tools) < Some(MIN_BINARYEN_VERSION) {
        missing.push(format!(
            "wasm-opt, from the package binaryen {MIN_BINARYEN_VERSION} or later"
        ));
    }
    if !missing.is_empty() {
        missing.push(format!(
            "(either comes with: micromamba create -p {LOCAL_TOOLS} -c conda-forge {CONDA_PACKAGES})"
        ));
    }
    if !crate::npm::is_installed(shell) {
        missing.push("Node.js 20 or later, with npm".to_owned());
    }
    refuse_if_lacking(&missing)?;
    Ok(tools)
}

/// Reads the version from a line such as `wasm-opt version 121 (version_121)`.
fn binaryen_version(shell: &Shell, tools: &Tools) -> Option<u32> {
    let line = tools.output_of(shell, "wasm-opt", &["--version"])?;
    line.split_whitespace().nth(2)?.parse().ok()
}
