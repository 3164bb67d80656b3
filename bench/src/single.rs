//! One puzzle at a time: through the library, as hints and `check` ask, and in a process of its own.

use crate::{median, process, shuffle};
use anyhow::{Result, ensure};
use hamle_sudoku::{Grid, Search};
use rand::SeedableRng;
use rand_pcg::Pcg64;
use std::path::Path;
use std::process::Command;
use std::time::Instant;
use sudoku::Sudoku;

const MOST_PUZZLES: usize = 5000;

/// The `peer` solves the lines of its standard input one by one.
pub fn run(sets: &Path, peer: Option<&Path>) -> Result<()> {
    println!(
        "| Set | hamle, µs | Speed ÷ the sudoku crate's | Speed ÷ the peer's |\n|---|--:|--:|--:|"
    );
    for set in shuffle::sets_in(sets)? {
        let puzzles = shuffle::read_set(&set)?;
        let round = |seed| {
            let rng = &mut Pcg64::seed_from_u64(seed);
            let lines = puzzles
                .iter()
                .take(MOST_PUZZLES)
                .map(|puzzle| shuffle::shuffled_line(puzzle, rng));
            let ours: Vec<Grid> = lines
                .map(|line| Ok(str::from_utf8(&line[..81])?.parse()?))
                .collect::<Result<_>>()?;
            let theirs: Vec<Sudoku> = ours
                .iter()
                .map(|grid| Sudoku::from_bytes_slice(grid.digits()))
                .collect::<Result<_, _>>()?;
            let start = Instant::now();
            let counts: Vec<u64> = ours
                .iter()
                .map(|puzzle| Search::new().run(puzzle).count())
                .collect();
            let middle = Instant::now();
            let theirs: Vec<u64> = theirs
                .iter()
                .map(|puzzle| puzzle.solutions_up_to_buffer(&mut [[0; 81]; 2], 2) as u64)
                .collect();
            let times = [middle - start, middle.elapsed()]
                .map(|time| time.as_secs_f64() * 1e6 / ours.len() as f64);
            ensure!(counts == theirs, "the counts differ in {}", set.display());
            let peer = peer.map_or(Ok(f64::NAN), |peer| microseconds_each(peer, &ours))?;
            Ok([times[0], times[1], peer])
        };
        let rounds: Vec<[f64; 3]> = (0..7).map(round).collect::<Result<_>>()?;
        let ours = median(rounds.iter().map(|round| round[0]));
        let [over_crate, over_peer] =
            [1, 2].map(|at| median(rounds.iter().map(|round| round[at] / round[0])));
        let name = set.file_stem().unwrap_or_default().display();
        println!("| {name} | {ours:.1} | {over_crate:.1} | {over_peer:.1} |");
    }
    Ok(())
}

/// The peer's CPU time for each puzzle, without that of its start.
fn microseconds_each(peer: &Path, puzzles: &[Grid]) -> Result<f64> {
    let all = cpu_seconds(&mut Command::new(peer), puzzles)?;
    let start = cpu_seconds(&mut Command::new(peer), &[])?;
    Ok((all - start) * 1e6 / puzzles.len() as f64)
}

fn cpu_seconds(command: &mut Command, puzzles: &[Grid]) -> Result<f64> {
    let folder = tempfile::tempdir()?;
    let [input, output] = ["in", "out"].map(|name| folder.path().join(name));
    let lines: String = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
    std::fs::write(&input, lines)?;
    let usage = process::measure(command, &input, &output)?;
    let answers = std::fs::read_to_string(&output)?.lines().count();
    ensure!(
        answers == puzzles.len(),
        "{command:?} gave {answers} answers"
    );
    Ok(usage.cpu_seconds)
}

/// A process for each of the first puzzles of a set.
pub fn in_own_process(set: &Path, peer: &Path, hamle: &Path) -> Result<()> {
    let round = |puzzle: &[Grid]| {
        let ours = cpu_seconds(Command::new(hamle).args(["sudoku", "solve"]), puzzle)?;
        Ok([ours, cpu_seconds(&mut Command::new(peer), puzzle)?])
    };
    let puzzles = shuffle::read_set(set)?;
    let rounds: Vec<[f64; 2]> = puzzles
        .chunks(1)
        .take(1000)
        .map(round)
        .collect::<Result<_>>()?;
    let ours = median(rounds.iter().map(|[ours, _]| ours * 1e3));
    let ratio = median(rounds.iter().map(|[ours, theirs]| ours / theirs));
    println!("hamle takes {ours:.2} ms, which is {ratio:.2} times the peer's time");
    Ok(())
}
