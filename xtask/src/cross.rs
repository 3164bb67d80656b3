//! Builds hamle for another system, and runs its tests in an emulator.

use crate::tools::{Tools, refuse_if_lacking};
use anyhow::{Context, Result};
use clap::ValueEnum;
use std::path::{Path, PathBuf};
use xshell::{Cmd, Shell, cmd};

const FOLDER: &str = "target/cross";
const LOCAL_TOOLS: &str = "target/cross-tools";
const CONDA_PACKAGES: &str = "rust=1.96.0 rust-src=1.96.0";

/// Where Debian keeps the C library for Arm.
const ARM_LIBRARIES: &str = "/usr/aarch64-linux-gnu";

/// Wine 8 lacks the library from which Rust takes random numbers. This stands in for it.
const RANDOM_NUMBERS: &str = "\
#include <stddef.h>
unsigned char SystemFunction036(void *, unsigned long);
__declspec(dllexport) int ProcessPrng(void *bytes, size_t count) { return SystemFunction036(bytes, count); }
";

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum System {
    /// x86-64 Windows, built with MinGW, under Wine
    Windows,
    /// 64-bit Arm Linux, under QEMU
    Arm,
}

struct Target {
    triple: &'static str,
    linker: &'static str,
    emulator: &'static str,
    debian_packages: &'static str,
}

impl System {
    fn target(self) -> Target {
        match self {
            Self::Windows => Target {
                triple: "x86_64-pc-windows-gnu",
                linker: "x86_64-w64-mingw32-gcc",
                emulator: "wine",
                debian_packages: "gcc-mingw-w64-x86-64-posix wine wine64",
            },
            Self::Arm => Target {
                triple: "aarch64-unknown-linux-gnu",
                linker: "aarch64-linux-gnu-gcc",
                emulator: "qemu-aarch64",
                debian_packages: "gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user",
            },
        }
    }
}

pub(crate) fn run(shell: &Shell, system: System, arguments: &[String]) -> Result<()> {
    let target = system.target();
    let tools = Tools::preferring(shell, LOCAL_TOOLS)?;
    let source_to_build = check_needs(shell, &tools, &target)?;
    let folder = shell.create_dir(FOLDER)?;
    let setting = |name: &str, value: &str| format!("target.{}.{name}='{value}'", target.triple);
    let mut test = tools
        .command(shell, "cargo")
        .args([
            "test",
            "--locked",
            "--no-fail-fast",
            "--target",
            target.triple,
            "--target-dir",
            FOLDER,
        ])
        .args(["--config", &setting("linker", target.linker)])
        .args(["--config", &setting("runner", target.emulator)])
        // The snapshot tests would ask cargo for this, which cannot start from an emulator.
        .env("INSTA_WORKSPACE_ROOT", shell.current_dir());
    if let Some(source) = source_to_build {
        test = test.env("RUSTC_BOOTSTRAP", "1").arg("-Zbuild-std");
        if system == System::Windows {
            build_startup_objects(shell, &tools, &source, target.triple)?;
        }
    }
    test = match system {
        System::Windows => under_wine(test, shell, &folder, &target)?,
        System::Arm => under_qemu(test, shell, &folder, &target)?,
    };
    Ok(test
        .args(arguments.is_empty().then_some("--workspace"))
        .args(arguments)
        .run()?)
}

/// Returns the source of the standard library, if that has to be built for the target.
fn check_needs(shell: &Shell, tools: &Tools, target: &Target) -> Result<Option<PathBuf>> {
    let mut missing = Vec::new();
    let is_missing = |program| tools.output_of(shell, program, &["--version"]).is_none();
    if is_missing(target.linker) || is_missing(target.emulator) {
        missing.push(format!(
            "a linker and an emulator: apt install {}",
            target.debian_packages
        ));
    }
    let sysroot = tools
        .output_of(shell, "rustc", &["--print", "sysroot"])
        .context("no rustc")?;
    let source = Path::new(&sysroot).join("lib/rustlib/src/rust/library");
    let source_to_build = (!tools.has_target(shell, target.triple)).then_some(source);
    if source_to_build
        .as_ref()
        .is_some_and(|source| !source.is_dir())
    {
        missing.push(format!(
            "Rust's standard library: rustup target add {}",
            target.triple
        ));
        missing.push(format!(
            "(or its source: micromamba create -p {LOCAL_TOOLS} -c conda-forge {CONDA_PACKAGES})"
        ));
    }
    refuse_if_lacking(&missing)?;
    Ok(source_to_build)
}

/// Every program that MinGW links needs these two, and cargo leaves them out when it builds the
/// standard library.
fn build_startup_objects(shell: &Shell, tools: &Tools, source: &Path, triple: &str) -> Result<()> {
    let folder = shell.create_dir(tools.library_folder(shell, triple).context("no rustc")?)?;
    for name in ["rsbegin", "rsend"] {
        tools
            .command(shell, "rustc")
            .env("RUSTC_BOOTSTRAP", "1")
            .args(["--emit=obj", "--target", triple, "--out-dir"])
            .arg(&folder)
            .arg(source.join(format!("rtstartup/{name}.rs")))
            .quiet()
            .run()?;
    }
    Ok(())
}

fn under_wine<'a>(test: Cmd<'a>, shell: &Shell, folder: &Path, target: &Target) -> Result<Cmd<'a>> {
    let libraries = shell.create_dir(folder.join("libraries"))?;
    let (linker, library) = (target.linker, libraries.join("bcryptprimitives.dll"));
    cmd!(shell, "{linker} -shared -o {library} -x c - -ladvapi32")
        .stdin(RANDOM_NUMBERS)
        .quiet()
        .run()?;
    // Wine's server would otherwise stop between two test programs, and could take the second with it.
    // It fails to start if it still runs.
    let prefix = shell.create_dir(folder.join("wine"))?;
    cmd!(shell, "wineserver --persistent=30")
        .env("WINEPREFIX", &prefix)
        .ignore_status()
        .quiet()
        .run()?;
    Ok(test
        .env("WINEPREFIX", prefix)
        .env("WINEPATH", libraries)
        .env("WINEDEBUG", "-all")
        // Wine takes the encoding of file names from the locale.
        .env("LC_ALL", "C.UTF-8"))
}

/// A test cannot start a program for Arm by itself, so it gets a script in place of hamle.
fn under_qemu<'a>(test: Cmd<'a>, shell: &Shell, folder: &Path, target: &Target) -> Result<Cmd<'a>> {
    let Target {
        emulator, triple, ..
    } = target;
    let script = folder.join("hamle");
    let start = format!("exec {emulator} \"$(dirname \"$0\")/{triple}/debug/hamle\" \"$@\"");
    shell.write_file(&script, format!("#!/bin/sh\n{start}\n"))?;
    cmd!(shell, "chmod +x {script}").quiet().run()?;
    Ok(test
        .env("QEMU_LD_PREFIX", ARM_LIBRARIES)
        .env("HAMLE", script))
}
