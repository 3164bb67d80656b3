//! Canonical forms on one thread, beside a peer.

use crate::{median, process, shuffle};
use anyhow::{Result, ensure};
use rand::SeedableRng;
use rand_pcg::Pcg64;
use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::process::Command;

const ROUNDS: u64 = 5;
/// Each puzzle comes several times among these, so that both programs must find equivalents.
const PUZZLES: usize = 100_000;

pub fn run(sets: &Path, peer: &Path, hamle: &Path) -> Result<()> {
    println!("| Set | hamle, µs | The peer, µs | hamle's speed ÷ its |\n|---|--:|--:|--:|");
    let folder = tempfile::tempdir()?;
    let [input, output] = ["in", "out"].map(|name| folder.path().join(name));
    let time = |command: &mut Command| -> Result<(f64, Vec<usize>)> {
        let seconds = process::measure(command, &input, &output)?.cpu_seconds;
        let classes = first_equals(&fs::read_to_string(&output)?);
        Ok((seconds * 1e6 / PUZZLES as f64, classes))
    };
    for set in shuffle::sets_in(sets)? {
        let puzzles = shuffle::read_set(&set)?;
        let round = |seed| {
            let rng = &mut Pcg64::seed_from_u64(seed);
            let copies = puzzles.iter().cycle().take(PUZZLES);
            let lines = copies.flat_map(|puzzle| shuffle::shuffled_line(puzzle, rng));
            fs::write(&input, Vec::from_iter(lines))?;
            let arguments = ["sudoku", "canonical", "--threads", "1"];
            let (ours, our_classes) = time(Command::new(hamle).args(arguments))?;
            let (theirs, their_classes) = time(&mut Command::new(peer))?;
            ensure!(
                our_classes.len() == PUZZLES && our_classes == their_classes,
                "they find other equivalents in {}",
                set.display()
            );
            Ok([ours, theirs])
        };
        let rounds: Vec<[f64; 2]> = (0..ROUNDS).map(round).collect::<Result<_>>()?;
        let [ours, theirs] = [0, 1].map(|at| median(rounds.iter().map(|round| round[at])));
        let ratio = median(rounds.iter().map(|[ours, theirs]| theirs / ours));
        let name = set.file_stem().unwrap_or_default().display();
        println!("| {name} | {ours:.1} | {theirs:.1} | {ratio:.1} |");
    }
    Ok(())
}

/// For each line, the first that equals it. Programs agree on this even if their forms differ.
fn first_equals(text: &str) -> Vec<usize> {
    let mut firsts = HashMap::new();
    text.lines()
        .enumerate()
        .map(|(at, line)| *firsts.entry(line).or_insert(at))
        .collect()
}
