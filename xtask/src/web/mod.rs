//! `dist/web/`, a static site, and `dist/hamle.html`, the same app in one file.

mod engine;
mod tools;

use anyhow::Result;
use std::path::Path;
use tools::Tools;
use xshell::{Shell, cmd};

/// What the bundler is given.
const STAGE: &str = "target/web";

pub(crate) fn run(shell: &Shell) -> Result<()> {
    let tools = Tools::find(shell)?;
    crate::npm::install(shell)?;
    let stage = Path::new(STAGE);
    shell.remove_path(stage)?;
    for path in hamle_web::paths() {
        let file = hamle_web::file(&path).expect("it is one of the paths");
        shell.write_file(stage.join("pages").join(&*path), file.into_bytes())?;
    }
    engine::build_all(shell, &tools, &stage.join("modules"))?;
    cmd!(shell, "node crates/browser/bundle/main.js {stage} dist").run()?;
    Ok(())
}
