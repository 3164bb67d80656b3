use crate::gray_walk::Walk;
use crate::{median, process};
use anyhow::{Context, Result, bail, ensure};
use hamle_formats::lambada::{read_puzzle, write_pbm};
use hamle_lambada::{Board, Outcome, Puzzle, Size, Target};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

pub fn run(hamle: &Path) -> Result<()> {
    println!("| Job | Seconds | Peak MB |\n|---|--:|--:|");
    // A child's peak memory is never reported below this process's own, so the small ones go first.
    for (side, seed) in [(61, 1), (79, 1), (79, 2), (79, 3)] {
        through_binary(
            hamle,
            &random_puzzle(side, side, seed)?,
            &["--threads", "1"],
            "random",
        )?;
    }
    through_binary(
        hamle,
        &random_puzzle(79, 79, 1)?,
        &["--threads", "2"],
        "random",
    )?;
    through_binary(
        hamle,
        &Puzzle::opposite_of(Size::new(79, 79)?, Target::Off),
        &["--threads", "1"],
        "all lit",
    )?;
    for side in [5000, 10_000] {
        through_binary(hamle, &random_puzzle(side, side, 1)?, &["--any"], "random")?;
    }
    slowest_contest_size()?;
    against_the_gray_walk()
}

fn random_puzzle(width: usize, height: usize, seed: u64) -> Result<Puzzle> {
    let size = Size::new(width, height)?;
    let rng = &mut Pcg64::seed_from_u64(seed);
    let mut presses = Board::empty(size);
    let mut row = vec![0; width.div_ceil(8)];
    for y in 1..=height {
        rng.fill_bytes(&mut row);
        presses.set_packed_row(y, &row)?;
    }
    Ok(Puzzle::new(Board::empty(size), Target::Off).play_all(&presses)?)
}

/// Exit 3, for an unproven minimum, fails the measurement.
fn through_binary(hamle: &Path, puzzle: &Puzzle, flags: &[&str], kind: &str) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let [input, presses, output] =
        ["in.pbm", "out.pbm", "out"].map(|name| folder.path().join(name));
    let mut file = BufWriter::new(File::create(&input)?);
    write_pbm(puzzle.lit(), &mut file)?;
    file.flush()?;
    let mut command = Command::new(hamle);
    let usage = process::measure(
        command
            .args(["lambada", "solve", "-", "--target", "off", "-o"])
            .arg(&presses)
            .args(flags),
        &input,
        &output,
    )?;
    let presses = read_puzzle(File::open(presses)?, Default::default())?.puzzle;
    ensure!(
        puzzle.play_all(presses.lit())?.is_solved(),
        "the answer is wrong"
    );
    println!(
        "| {}, {kind}, `{}` | {:.3} | {:.0} |",
        puzzle.size(),
        flags.join(" "),
        usage.wall_seconds,
        usage.peak_megabytes
    );
    Ok(())
}

fn timed_minimum(puzzle: &Puzzle) -> Result<(usize, f64)> {
    let start = Instant::now();
    let Outcome::Minimal(presses) = puzzle.solve() else {
        bail!("{} is not proved", puzzle.size())
    };
    Ok((presses.count(), start.elapsed().as_secs_f64()))
}

fn slowest_contest_size() -> Result<()> {
    let mut times = Vec::new();
    for (width, height) in (9..=27).flat_map(|width| (9..=27).map(move |height| (width, height))) {
        let runs = (0..21).map(|seed| Ok(timed_minimum(&random_puzzle(width, height, seed)?)?.1));
        times.push((median(runs.collect::<Result<Vec<f64>>>()?), width, height));
    }
    let (seconds, width, height) = times
        .into_iter()
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .context("no sizes")?;
    println!(
        "\nSlowest contest size, in the library: {width}x{height}, {:.0} µs",
        seconds * 1e6
    );
    Ok(())
}

fn against_the_gray_walk() -> Result<()> {
    for seed in 1..=3 {
        let puzzle = random_puzzle(39, 39, seed)?;
        let walk = Walk::new(&puzzle).context("unsolvable")?;
        let start = Instant::now();
        let expected = walk.minimum();
        let walk_seconds = start.elapsed().as_secs_f64();
        let (found, seconds) = timed_minimum(&puzzle)?;
        ensure!(
            found == expected,
            "hamle finds {found} presses and the walk {expected}"
        );
        println!(
            "39x39: {:.1} ms, Gray-code walk {walk_seconds:.1} s, ratio {:.0}",
            seconds * 1e3,
            walk_seconds / seconds
        );
    }
    Ok(())
}
