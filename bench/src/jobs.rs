//! Jobs of Sudoku other than solving 9×9s, in CPU time on one thread. Each is weighed against a
//! peer, or in solves: one solve is the time for a minimal 9×9 of a long file.

use crate::process::{self, Usage};
use crate::{median, shuffle};
use anyhow::{Context, Result, ensure};
use hamle_sudoku::{Grid, Search, Verdict};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;
use std::fs;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::NamedTempFile;

const ROUNDS: u64 = 5;
/// A job gets enough puzzles to take this long.
const SECONDS: f64 = 0.1;
const MOST_PUZZLES: usize = 1 << 18;
const COUNTED: &str = "3000000";
const GENERATED: usize = 10_000;
const EXPLAINED: usize = 2000;

#[derive(clap::Args)]
pub struct Options {
    /// A folder with the sets minimal.txt and easy.txt
    sets: PathBuf,
    /// The path of qqwing
    #[arg(long)]
    qqwing: Option<PathBuf>,
    /// The path of Solo, from Simon Tatham's puzzles
    #[arg(long)]
    solo: Option<PathBuf>,
    /// A program that prints tdoku's count for each line of its input, up to its argument
    #[arg(long)]
    tdoku: Option<PathBuf>,
    /// Only the jobs whose names have this text
    #[arg(long, value_name = "TEXT", default_value = "")]
    only: String,
}

pub fn run(options: &Options, hamle: &Path) -> Result<()> {
    in_solves(options, hamle)?;
    against_peers(options, hamle)
}

/// A command on a long file of shuffled puzzles.
struct Job<'a> {
    name: String,
    arguments: &'a str,
    puzzles: &'a [Grid],
    /// That of the file, unless it has a puzzle on each line.
    format: Option<&'a str>,
}

impl<'a> Job<'a> {
    fn new(arguments: &'a str, kind: &str, puzzles: &'a [Grid]) -> Self {
        Self {
            name: format!("`{arguments}` of {kind}"),
            arguments,
            puzzles,
            format: None,
        }
    }

    fn input(&self, hamle: &Path, count: usize, seed: u64) -> Result<NamedTempFile> {
        let lines = shuffled_file(self.puzzles, count, seed)?;
        let Some(format) = self.format else {
            return Ok(lines);
        };
        let converted = NamedTempFile::new()?;
        let mut convert = sudoku_command(hamle, &format!("convert --to {format}"));
        process::measure(&mut convert, lines.path(), converted.path())?;
        Ok(converted)
    }

    fn run(&self, hamle: &Path, input: &NamedTempFile, count: usize) -> Result<Usage> {
        measure(&mut sudoku_command(hamle, self.arguments), input, count)
    }

    fn count(&self, hamle: &Path) -> Result<usize> {
        process::amount_lasting(SECONDS, MOST_PUZZLES, |count| {
            self.run(hamle, &self.input(hamle, count, 0)?, count)
        })
    }
}

fn in_solves(options: &Options, hamle: &Path) -> Result<()> {
    let minimal = shuffle::read_set(&options.sets.join("minimal.txt"))?;
    let fours = minimal_puzzles(hamle, 4, 200)?;
    let sixes = minimal_puzzles(hamle, 6, 200)?;
    let sixteens = minimal_puzzles(hamle, 16, 8)?;
    let full = solutions(hamle, &minimal[..minimal.len().min(1000)])?;
    let formats = writable_formats()?;
    let mut jobs = vec![
        Job::new("solve", "minimal 4x4s", &fours),
        Job::new("solve", "minimal 6x6s", &sixes),
        Job::new("solve", "minimal 16x16s", &sixteens),
        Job::new("check", "minimal 9x9s", &minimal),
        Job::new("convert --to grid", "minimal 9x9s", &minimal),
        Job::new("solve --keep", "minimal 9x9s", &minimal),
        Job::new("canonical", "full grids", &full),
    ];
    jobs.extend(formats.iter().map(|format| Job {
        format: Some(format),
        ..Job::new("solve", &format!("the format {format}"), &minimal)
    }));
    jobs.retain(|job| job.name.contains(&options.only));

    let solve = Job::new("solve", "minimal 9x9s", &minimal);
    let solves = (0..ROUNDS).map(|seed| solve.input(hamle, MOST_PUZZLES / 2, seed));
    let solves: Vec<NamedTempFile> = solves.collect::<Result<_>>()?;
    println!("| Job | Puzzles | µs each | Solves |\n|---|--:|--:|--:|");
    for job in jobs {
        let count = job.count(hamle)?;
        let round = |(seed, solves)| {
            let ours = job.run(hamle, &job.input(hamle, count, seed)?, count)?;
            let unit = solve.run(hamle, solves, MOST_PUZZLES / 2)?;
            Ok([
                ours.cpu_seconds / count as f64,
                unit.cpu_seconds / (MOST_PUZZLES / 2) as f64,
            ])
        };
        let rounds: Vec<[f64; 2]> = (0..).zip(&solves).map(round).collect::<Result<_>>()?;
        let micros = median(rounds.iter().map(|[ours, _]| ours * 1e6));
        let ratio = median(rounds.iter().map(|[ours, unit]| ours / unit));
        println!("| {} | {count} | {micros:.2} | {ratio:.1} |", job.name);
    }
    Ok(())
}

fn against_peers(options: &Options, hamle: &Path) -> Result<()> {
    let easy = shuffle::read_set(&options.sets.join("easy.txt"))?;
    let empty: [Grid; 1] = [".".repeat(81).parse()?];
    // In this grid no digit is absent, so each solution has to be visited.
    let one_row: [Grid; 1] = [format!("{:.<81}", "123456789").parse()?];
    let minimal = shuffle::read_set(&options.sets.join("minimal.txt"))?;
    let explaining = |kind, puzzles| {
        let peer_arguments = "--solve --instructions".to_owned();
        (
            kind,
            "explain".to_owned(),
            ("qqwing", &options.qqwing),
            peer_arguments,
            puzzles,
            EXPLAINED,
        )
    };
    let counting = |kind, grid| {
        let arguments = format!("count --limit {COUNTED}");
        (
            kind,
            arguments,
            ("tdoku", &options.tdoku),
            COUNTED.to_owned(),
            grid,
            1,
        )
    };
    // Each has the kind of input, hamle's arguments, the peer with its arguments, the puzzles, and how many answers.
    let contests = [
        explaining("easy", &easy[..]),
        explaining("minimal", &minimal[..]),
        counting("empty", &empty[..]),
        counting("one row given", &one_row[..]),
        (
            "minimal",
            format!("generate --size 6 --count {GENERATED}"),
            ("solo", &options.solo),
            format!("--generate {GENERATED} 2x3"),
            &[],
            GENERATED,
        ),
    ];
    println!("\n| Job | Peer | hamle, ms | The peer, ms | hamle's time ÷ its |");
    println!("|---|---|--:|--:|--:|");
    for (kind, arguments, (name, peer), peer_arguments, puzzles, count) in contests {
        if !arguments.contains(&options.only) {
            continue;
        }
        let Some(peer) = peer else {
            println!("| `{arguments}` | Left out, since --{name} is not given | | | |");
            continue;
        };
        let round = |seed| {
            let input = shuffled_file(puzzles, count, seed)?;
            let ours = measure(&mut sudoku_command(hamle, &arguments), &input, count)?;
            let theirs = measure(
                Command::new(peer).args(peer_arguments.split(' ')),
                &input,
                count,
            )?;
            Ok([ours.cpu_seconds, theirs.cpu_seconds])
        };
        let rounds: Vec<[f64; 2]> = (0..ROUNDS).map(round).collect::<Result<_>>()?;
        let [ours, theirs] = [0, 1].map(|at| median(rounds.iter().map(|round| round[at] * 1e3)));
        let ratio = median(rounds.iter().map(|[ours, theirs]| ours / theirs));
        println!(
            "| `{arguments}`, {kind} | `{name} {peer_arguments}` | {ours:.0} | {theirs:.0} | {ratio:.3} |"
        );
    }
    Ok(())
}

fn sudoku_command(hamle: &Path, arguments: &str) -> Command {
    let mut command = Command::new(hamle);
    command.arg("sudoku").args(arguments.split(' '));
    command.args(["--threads", "1", "--lang", "en"]);
    command
}

/// Runs a command that must print a line or more for each of `count` answers.
fn measure(command: &mut Command, input: &NamedTempFile, count: usize) -> Result<Usage> {
    let output = NamedTempFile::new()?;
    let usage = process::measure(command, input.path(), output.path())?;
    let lines = fs::read_to_string(&output)?.lines().count();
    ensure!(
        lines >= count,
        "{command:?} gave {lines} answers of {count}"
    );
    Ok(usage)
}

/// A file with this many lines, in which the puzzles take turns, each time shuffled anew.
fn shuffled_file(puzzles: &[Grid], count: usize, seed: u64) -> Result<NamedTempFile> {
    let file = NamedTempFile::new()?;
    let mut out = BufWriter::new(file.reopen()?);
    for (place, puzzle) in (0..).zip(puzzles.iter().cycle().take(count)) {
        let shuffled = puzzle.shuffles(seed, place).next().context("no shuffle")?;
        writeln!(out, "{shuffled}")?;
    }
    out.flush()?;
    Ok(file)
}

/// The generator leaves spare clues in large grids, so those are taken out here.
fn minimal_puzzles(hamle: &Path, side: usize, count: usize) -> Result<Vec<Grid>> {
    let wish = format!("sudoku generate --size {side} --count {count} --seed 1");
    let rng = &mut Pcg64::seed_from_u64(1);
    let dig = |line: &str| {
        let mut digits = line.parse::<Grid>()?.digits().to_vec();
        let mut clues = Vec::from_iter((0..digits.len()).filter(|&cell| digits[cell] != 0));
        clues.shuffle(rng);
        for cell in clues {
            let clue = std::mem::take(&mut digits[cell]);
            if Search::new().run(&Grid::from_digits(&digits)?).verdict() != Verdict::Unique {
                digits[cell] = clue;
            }
        }
        Ok(Grid::from_digits(&digits)?)
    };
    process::output_of(hamle, &wish)?.lines().map(dig).collect()
}

fn solutions(hamle: &Path, puzzles: &[Grid]) -> Result<Vec<Grid>> {
    let input = shuffled_file(puzzles, puzzles.len(), 0)?;
    let output = NamedTempFile::new()?;
    process::measure(
        &mut sudoku_command(hamle, "solve"),
        input.path(),
        output.path(),
    )?;
    shuffle::read_set(output.path())
}

/// What `convert --to` takes, by the schema of its request.
fn writable_formats() -> Result<Vec<String>> {
    let convert = hamle_ops::operations().find(|entry| entry.name() == "sudoku/convert");
    let schema = convert
        .context("no convert")?
        .request_schema(&mut Default::default());
    let ids = schema
        .pointer("/properties/to/enum")
        .context("no formats")?;
    Ok(serde_json::from_value(ids.clone())?)
}
