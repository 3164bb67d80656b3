//! Builds the files of a release, for the platform that this runs on.

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use serde_json::Value;
use sha2::{Digest, Sha256};
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;
use xshell::{Shell, cmd};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const FOLDER: &str = "dist/downloads";

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Kind {
    /// The command, in an archive. It needs `cargo install cargo-dist`
    Program,
    /// The Python package. It needs `pip install "maturin[zig]"`
    Wheel,
    /// hamle.html, and the static site in an archive
    Web,
}

pub(crate) fn run(shell: &Shell, kind: Kind) -> Result<()> {
    let temp_dir = shell.create_temp_dir()?;
    let files = match kind {
        Kind::Program => build_program(shell)?,
        Kind::Wheel => build_wheel(shell, temp_dir.path())?,
        Kind::Web => build_web(shell, temp_dir.path())?,
    };
    ensure!(!files.is_empty(), "the build made no file");
    for file in files {
        let name = file.file_name().context("no file name")?.display();
        let bytes = shell.read_binary_file(&file)?;
        let checksum = hex::encode(Sha256::digest(&bytes));
        shell.write_file(format!("{FOLDER}/{name}"), bytes)?;
        shell.write_file(
            format!("{FOLDER}/{name}.sha256"),
            format!("{checksum}  {name}\n"),
        )?;
        println!("{FOLDER}/{name}");
    }
    Ok(())
}

fn build_program(shell: &Shell) -> Result<Vec<PathBuf>> {
    let manifest = cmd!(shell, "dist build --artifacts=host --output-format=json").read()?;
    let manifest: Value = serde_json::from_str(&manifest)?;
    if cfg!(target_os = "linux") {
        check_glibc(shell)?;
    }
    let artifacts = manifest["artifacts"].as_object().context("no artifacts")?;
    Ok(artifacts
        .values()
        .filter(|artifact| artifact["kind"] == "executable-zip")
        .filter_map(|archive| archive["path"].as_str().map(PathBuf::from))
        .collect())
}

/// Fails if the program would not start on the oldest Linux that docs/install.md names.
fn check_glibc(shell: &Shell) -> Result<()> {
    const OLDEST_MINOR_VERSION: u32 = 35;
    let program = format!(
        "target/{}-unknown-linux-gnu/dist/hamle",
        std::env::consts::ARCH
    );
    let headers = cmd!(shell, "objdump --private-headers {program}").read()?;
    let minor = |word: &str| {
        word.strip_prefix("GLIBC_2.")?
            .split('.')
            .next()?
            .parse::<u32>()
            .ok()
    };
    let needed = headers
        .split_whitespace()
        .filter_map(minor)
        .max()
        .context("no glibc version")?;
    ensure!(
        needed <= OLDEST_MINOR_VERSION,
        "the program needs glibc 2.{needed}; build it on an older system, such as Debian 12"
    );
    Ok(())
}

fn build_wheel(shell: &Shell, temp_dir: &Path) -> Result<Vec<PathBuf>> {
    // Zig links against an old C library, so that the wheel installs on old systems too.
    let for_old_linux = cfg!(target_os = "linux").then_some("--zig");
    cmd!(
        shell,
        "maturin build --release {for_old_linux...} --out {temp_dir}"
    )
    .run()?;
    Ok(shell.read_dir(temp_dir)?)
}

fn build_web(shell: &Shell, temp_dir: &Path) -> Result<Vec<PathBuf>> {
    crate::web::run(shell)?;
    let site = shell.current_dir().join("dist/web");
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for entry in WalkDir::new(&site).sort_by_file_name() {
        let path = entry?.into_path();
        if path.is_file() {
            let name = Path::new("hamle").join(path.strip_prefix(&site)?);
            archive.start_file_from_path(name, SimpleFileOptions::default())?;
            archive.write_all(&shell.read_binary_file(&path)?)?;
        }
    }
    let zipped = temp_dir.join("hamle-site.zip");
    shell.write_file(&zipped, archive.finish()?.into_inner())?;
    Ok(vec!["dist/hamle.html".into(), zipped])
}
