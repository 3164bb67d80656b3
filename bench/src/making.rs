//! Rating and generating, on one thread.

use crate::{median, peer, process, shuffle};
use anyhow::{Context, Result, ensure};
use hamle_sudoku::{Grid, Search, Verdict};
use rand::SeedableRng;
use rand_pcg::Pcg64;
use std::fs;
use std::path::Path;
use std::process::Command;

const ROUNDS: u64 = 5;

/// Each round shuffles the puzzles afresh, so no rater has seen them as they stand.
pub fn rate(set: &Path, skfr: Option<&Path>, hamle: &Path) -> Result<()> {
    let puzzles = shuffle::read_set(set)?;
    let folder = tempfile::tempdir()?;
    let expected = ratings(&fs::read_to_string(set)?)?;
    let [input, output, skfr_output] =
        ["in.txt", "out", "in_rat.txt"].map(|name| folder.path().join(name));
    let mut runs: [Vec<(f64, Vec<f64>)>; 2] = Default::default();
    for seed in 0..ROUNDS {
        let rng = &mut Pcg64::seed_from_u64(seed);
        fs::write(
            &input,
            puzzles
                .iter()
                .flat_map(|p| shuffle::shuffled_line(p, rng))
                .collect::<Vec<_>>(),
        )?;
        let mut ours = Command::new(hamle);
        let usage = process::measure(
            ours.args(["sudoku", "rate", "--threads", "1"]),
            &input,
            &output,
        )?;
        runs[0].push((usage.cpu_seconds, ratings(&fs::read_to_string(&output)?)?));
        if let Some(skfr) = skfr {
            let mut peer = Command::new(fs::canonicalize(skfr)?);
            peer.arg("--input=in")
                .env("OMP_NUM_THREADS", "1")
                .current_dir(&folder);
            let usage =
                process::measure(peer.stderr(std::process::Stdio::null()), &input, &output)?;
            runs[1].push((
                usage.cpu_seconds,
                ratings(&fs::read_to_string(&skfr_output)?)?,
            ));
        }
    }
    println!(
        "| Rater | Puzzles a second | Equal | Within 0.2 | hamle ÷ it |\n|---|--:|--:|--:|--:|"
    );
    for (name, theirs) in ["hamle", "skfr"]
        .iter()
        .zip(&runs)
        .filter(|(_, theirs)| !theirs.is_empty())
    {
        ensure!(
            theirs
                .iter()
                .all(|(_, found)| found.len() == expected.len()),
            "{name} skipped puzzles"
        );
        let share = |tolerance: f64| {
            let pairs = theirs
                .iter()
                .flat_map(|(_, found)| found.iter().zip(&expected));
            let near = pairs.filter(|(found, expected)| (*found - *expected).abs() < tolerance);
            100.0 * near.count() as f64 / (theirs.len() * expected.len()) as f64
        };
        let speed = puzzles.len() as f64 / median(theirs.iter().map(|run| run.0));
        let ratio = median(
            theirs
                .iter()
                .zip(&runs[0])
                .map(|(theirs, ours)| theirs.0 / ours.0),
        );
        println!(
            "| {name} | {speed:.0} | {:.1}% | {:.1}% | {ratio:.1} |",
            share(0.05),
            share(0.25)
        );
    }
    Ok(())
}

/// The first number after the puzzle on each line.
fn ratings(text: &str) -> Result<Vec<f64>> {
    let rating = |line: &str| {
        let mut words = line
            .get(81..)?
            .split(|c: char| !c.is_ascii_digit() && c != '.');
        words.find_map(|word| word.parse().ok())
    };
    text.lines()
        .map(|line| rating(line).with_context(|| format!("no rating in {line}")))
        .collect()
}

pub fn generate(hamle: &Path) -> Result<()> {
    const COUNT: usize = 20_000;
    let folder = tempfile::tempdir()?;
    let nothing = folder.path().join("in");
    let output = folder.path().join("out");
    fs::write(&nothing, "")?;
    let time = |command: &mut Command, count: usize| {
        let usage = process::measure(command.arg(count.to_string()), &nothing, &output)?;
        let puzzles: Vec<Grid> = shuffle::read_set(&output)?;
        let found = Search::new().run_all(&puzzles);
        let unique = found
            .iter()
            .filter(|found| found.verdict() == Verdict::Unique)
            .count();
        ensure!(unique == count, "{command:?} made {unique} proper puzzles");
        Ok(usage.cpu_seconds)
    };
    let ours = |wish: &[&str]| {
        let mut command = Command::new(hamle);
        command
            .args(["sudoku", "generate", "--threads", "1"])
            .args(wish)
            .arg("--count");
        command
    };
    let round = |_| {
        let peer = time(
            Command::new(std::env::current_exe()?).arg(peer::GENERATE),
            COUNT,
        )?;
        Ok([time(&mut ours(&[]), COUNT)?, peer])
    };
    let rounds: Vec<[f64; 2]> = (0..ROUNDS).map(round).collect::<Result<_>>()?;
    let [speed, peer_speed] =
        [0, 1].map(|at| COUNT as f64 / median(rounds.iter().map(|round| round[at])));
    let ratio = median(rounds.iter().map(|[ours, peer]| peer / ours));
    println!(
        "Minimal puzzles a second: hamle {speed:.0}, sudoku crate {peer_speed:.0}, ratio {ratio:.1}"
    );
    for technique in [
        "hidden-pair",
        "x-wing",
        "swordfish",
        "hidden-quad",
        "jellyfish",
    ] {
        let runs = (0..ROUNDS).map(|_| time(&mut ours(&["--technique", technique]), 30));
        println!(
            "30 {technique} puzzles: {:.2} s",
            median(runs.collect::<Result<Vec<_>>>()?)
        );
    }
    Ok(())
}
