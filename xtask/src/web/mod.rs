//! Builds `dist/web/`, a static site, and `dist/hamle.html`, the same app in one file.

mod engine;
mod needs;

use anyhow::Result;
use std::path::Path;
use xshell::{Shell, cmd};

/// The pages and the WebAssembly modules are collected here for the bundler.
const STAGING_DIR: &str = "target/web";

pub(crate) fn run(shell: &Shell) -> Result<()> {
    let tools = needs::find_tools(shell)?;
    crate::npm::install(shell)?;
    let staging = Path::new(STAGING_DIR);
    shell.remove_path(staging)?;
    for path in hamle_web::paths() {
        let file = hamle_web::file(&path).expect("it is one of the paths");
        shell.write_file(staging.join("pages").join(&*path), file.into_bytes())?;
    }
    engine::build_all(shell, &tools, &staging.join("modules"))?;
    cmd!(shell, "node crates/browser/bundle/main.js {staging} dist").run()?;
    Ok(())
}
