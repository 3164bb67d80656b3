//! Compiles `crates/browser` to the WebAssembly modules that the pages load. Each is compressed, and
//! gets its JavaScript bindings.

use super::needs::TARGET;
use crate::tools::Tools;
use anyhow::Result;
use lzma_rust2::{CheckType, XzOptions, XzWriter};
use std::io::Write;
use std::path::{Path, PathBuf};
use wasm_bindgen_cli_support::Bindgen;
use xshell::Shell;

/// One build of the crate: a cargo feature, with or without SIMD instructions.
#[derive(Clone, Copy)]
struct Module {
    feature: &'static str,
    has_simd: bool,
}

/// Only Sudoku's search gains enough from SIMD for a second build.
const MODULES: [Module; 6] = [
    Module::simd("sudoku"),
    Module::plain("sudoku"),
    Module::plain("scan"),
    Module::plain("lambada-and-nim"),
    Module::plain("sheets"),
    Module::plain("whole"),
];

/// The WebAssembly features that both Safari 15 and Chrome 90 have. wasm-opt refuses a module that
/// uses any other.
const WASM_FEATURES: [&str; 7] = [
    "--mvp-features",
    "--enable-bulk-memory",
    "--enable-bulk-memory-opt",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-sign-ext",
];

/// Writes `FEATURE.plain/` or `FEATURE.simd/` for each module, with `engine.js` and `engine.xz`.
pub(super) fn build_all(shell: &Shell, tools: &Tools, folder: &Path) -> Result<()> {
    for module in MODULES {
        let kind = if module.has_simd { "simd" } else { "plain" };
        let folder = shell.create_dir(folder.join(format!("{}.{kind}", module.feature)))?;
        let compiled = module.compile(shell, tools)?;
        let wasm = folder.join("engine_bg.wasm");
        // wasm-bindgen uses every feature that a module declares, and Rust declares some that those
        // browsers lack. This pass replaces the declaration with our list.
        module.run_wasm_opt(shell, tools, &compiled, &wasm, &["--emit-target-features"])?;
        Bindgen::new()
            .input_path(&wasm)
            .out_name("engine")
            .web(true)?
            .omit_default_module_path(true)
            .generate(&folder)?;
        module.run_wasm_opt(
            shell,
            tools,
            &wasm,
            &wasm,
            &["-Os", "--strip-debug", "--strip-producers"],
        )?;
        shell.write_file(
            folder.join("engine.xz"),
            compress(&shell.read_binary_file(&wasm)?)?,
        )?;
    }
    Ok(())
}

impl Module {
    const fn simd(feature: &'static str) -> Self {
        Self {
            feature,
            has_simd: true,
        }
    }

    const fn plain(feature: &'static str) -> Self {
        Self {
            feature,
            has_simd: false,
        }
    }

    fn compile(self, shell: &Shell, tools: &Tools) -> Result<PathBuf> {
        // The messages of panics would otherwise hold the paths of this disk.
        let mut flags = vec![format!(
            "--remap-path-prefix={}=",
            home::cargo_home()?.join("registry/src").display()
        )];
        if self.has_simd {
            flags.push("-Ctarget-feature=+simd128".to_owned());
        }
        tools
            .command(shell, "cargo")
            .args([
                "build",
                "--locked",
                "--package",
                "hamle-browser",
                "--features",
                self.feature,
            ])
            .args([
                "--profile",
                "web",
                "--target",
                TARGET,
                "--target-dir",
                "target/wasm",
            ])
            .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
            .run()?;
        Ok(format!("target/wasm/{TARGET}/web/hamle_browser.wasm").into())
    }

    fn run_wasm_opt(
        self,
        shell: &Shell,
        tools: &Tools,
        from: &Path,
        to: &Path,
        passes: &[&str],
    ) -> Result<()> {
        let simd = self.has_simd.then_some("--enable-simd");
        let command = tools
            .command(shell, "wasm-opt")
            .args(WASM_FEATURES)
            .args(simd)
            .args(passes);
        Ok(command.arg(from).arg("-o").arg(to).quiet().run()?)
    }
}

/// Compresses with xz, which is a quarter smaller than gzip. The page decompresses it, so the saving
/// does not depend on how the web host is set up.
fn compress(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut options = XzOptions::with_preset(6);
    options.set_check_sum_type(CheckType::Crc32);
    // WebAssembly's instructions are not aligned, so a byte's position does not help to predict it.
    options.lzma_options.pb = 0;
    let mut writer = XzWriter::new(Vec::new(), options)?;
    writer.write_all(bytes)?;
    Ok(writer.finish()?)
}
