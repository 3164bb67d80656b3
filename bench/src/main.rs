//! Benchmarks. Rivals run in turn within each round, and only ratios within a round are compared,
//! because the speed of a machine drifts.

mod canonical;
mod chart;
mod doors;
mod gray_walk;
mod hints;
mod jobs;
mod lambada;
mod load;
mod making;
mod paper;
mod peer;
mod pictures;
mod process;
mod reading;
mod server;
mod shuffle;
mod single;
mod solving;
mod streaming;

use anyhow::{Result, ensure};
use clap::{Parser, Subcommand};
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(Parser)]
struct Cli {
    /// The binary to measure; by default this checkout's release build, made afresh
    #[arg(long, global = true)]
    hamle: Option<PathBuf>,
    #[command(subcommand)]
    benchmark: Benchmark,
}

#[derive(Subcommand)]
enum Benchmark {
    /// Sudoku solving with the uniqueness proof, on one thread, against peers
    Sudoku(solving::Options),
    /// Time and memory for streams of millions of puzzles
    Stream(streaming::Options),
    /// The readers' hand-written paths against the general parser and the libraries
    Read { set: PathBuf },
    /// The time for a hint in every position on the way through each puzzle of a file
    Hints { set: PathBuf },
    /// Speed and accuracy of ratings, on a file whose lines are a puzzle and its true rating
    Rate {
        set: PathBuf,
        /// The path of skfr, to run beside hamle
        #[arg(long)]
        skfr: Option<PathBuf>,
    },
    /// Generating minimal puzzles against the `sudoku` crate, and puzzles by technique
    Generate,
    /// One puzzle at a time through the library, against the `sudoku` crate, for a folder of sets
    Single {
        sets: PathBuf,
        /// A program that answers each line of its standard input
        #[arg(long)]
        peer: Option<PathBuf>,
    },
    /// One puzzle in a process of its own
    Start {
        set: PathBuf,
        /// A program that answers each line of its standard input
        #[arg(long)]
        peer: PathBuf,
    },
    /// Canonical forms, for a folder of sets
    Canonical {
        sets: PathBuf,
        /// A program that prints a canonical form for each line of its standard input
        #[arg(long)]
        peer: PathBuf,
    },
    /// The delay of moves and the memory of a server with many rated games
    Load(load::Options),
    /// Lambada minima in the library, and huge boards through the binary
    Lambada,
    /// A book of 200 puzzles of each game, as a PDF file
    Book,
    /// Reading a Sudoku from the photos of a folder, at one and at twelve megapixels
    Scan { photos: PathBuf },
    /// Every operation through every door, and the cost of ten times the input, worst first
    Doors(doors::Options),
    /// Other jobs of Sudoku, in solves of a 9×9 and against peers
    Jobs(jobs::Options),
}

fn main() -> Result<()> {
    // The built-in peer is this program; it starts without parsing the other arguments.
    match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [flag] if flag == peer::SOLVE => return peer::solve(),
        [flag, count] if flag == peer::GENERATE => return peer::generate(count.parse()?),
        _ => {}
    }
    let cli = Cli::parse();
    let hamle = || cli.hamle.map_or_else(build_hamle, Ok);
    match cli.benchmark {
        Benchmark::Sudoku(options) => solving::run(&options, &hamle()?),
        Benchmark::Stream(options) => streaming::run(&options, &hamle()?),
        Benchmark::Read { set } => reading::run(&set),
        Benchmark::Hints { set } => hints::run(&set),
        Benchmark::Rate { set, skfr } => making::rate(&set, skfr.as_deref(), &hamle()?),
        Benchmark::Generate => making::generate(&hamle()?),
        Benchmark::Single { sets, peer } => single::run(&sets, peer.as_deref()),
        Benchmark::Start { set, peer } => single::in_own_process(&set, &peer, &hamle()?),
        Benchmark::Canonical { sets, peer } => canonical::run(&sets, &peer, &hamle()?),
        Benchmark::Load(options) => load::run(&options, &hamle()?),
        Benchmark::Book => paper::run(&hamle()?),
        Benchmark::Scan { photos } => pictures::run(&photos, &hamle()?),
        Benchmark::Doors(options) => doors::run(&options, &hamle()?),
        Benchmark::Jobs(options) => jobs::run(&options, &hamle()?),
        Benchmark::Lambada => lambada::run(&hamle()?),
    }
}

fn build_hamle() -> Result<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let build = ["build", "--release", "--locked", "--target-dir", "target"];
    ensure!(
        Command::new(env!("CARGO"))
            .args(build)
            .current_dir(&root)
            .status()?
            .success(),
        "hamle did not build"
    );
    Ok(root.join("target/release/hamle"))
}

fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
