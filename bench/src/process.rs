//! Measures a whole process.

use anyhow::{Context, Result, ensure};
use std::fs::File;
use std::path::Path;
use std::process::Command;
use std::time::Instant;
use wait4::Wait4;

pub struct Usage {
    pub cpu_seconds: f64,
    pub wall_seconds: f64,
    pub peak_megabytes: f64,
}

/// Runs the command with `input` and `output` as its standard streams. Exits 1 and 3 are answers too.
pub fn measure(command: &mut Command, input: &Path, output: &Path) -> Result<Usage> {
    command
        .stdin(File::open(input)?)
        .stdout(File::create(output)?);
    let start = Instant::now();
    let ended = command
        .spawn()
        .with_context(|| format!("cannot start {command:?}"))?
        .wait4()?;
    let wall_seconds = start.elapsed().as_secs_f64();
    ensure!(
        matches!(ended.status.code(), Some(0 | 1 | 3)),
        "{command:?} ended with {}",
        ended.status
    );
    let cpu_seconds = (ended.rusage.utime + ended.rusage.stime).as_secs_f64();
    Ok(Usage {
        cpu_seconds,
        wall_seconds,
        peak_megabytes: ended.rusage.maxrss as f64 / 1e6,
    })
}

/// What hamle prints for these arguments, which spaces part. It makes the inputs of benchmarks.
pub fn output_of(hamle: &Path, arguments: &str) -> Result<String> {
    let output = Command::new(hamle).args(arguments.split(' ')).output()?;
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "hamle {arguments}: {errors}");
    Ok(String::from_utf8(output.stdout)?)
}

/// An amount of work, up to `most`, that takes about `seconds` or more, so that the start of a
/// process is a small part of it. The amount is a power of two unless it is `most`.
pub fn amount_lasting(
    seconds: f64,
    most: usize,
    mut run: impl FnMut(usize) -> Result<Usage>,
) -> Result<usize> {
    let mut amount = 1;
    while amount < most {
        let taken = run(amount)?.cpu_seconds;
        if taken >= seconds {
            break;
        }
        amount *= if taken < seconds / 8.0 { 4 } else { 2 };
    }
    Ok(amount.min(most))
}

/// The instructions that the command runs outside the kernel. valgrind offers it no AVX-512.
pub fn instructions(command: &Command, input: &Path, output: &Path) -> Result<f64> {
    let counts = tempfile::NamedTempFile::new()?;
    let mut valgrind = Command::new("valgrind");
    valgrind
        .args(["--quiet", "--tool=callgrind"])
        .arg(format!("--callgrind-out-file={}", counts.path().display()))
        .arg(command.get_program())
        .args(command.get_args());
    measure(&mut valgrind, input, output)?;
    let text = std::fs::read_to_string(counts.path())?;
    let total = text.lines().find_map(|line| line.strip_prefix("summary: "));
    Ok(total.context("valgrind gave no count")?.trim().parse()?)
}
