//! What ten times the input costs at the command line, in CPU time and in memory.

use crate::process::{self, Usage};
use anyhow::{Context, Result};
use hamle_lambada::Size;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;

/// The smaller run takes at least this long, unless `n` may not grow so far.
const SECONDS: f64 = 0.04;
/// A long file repeats this many different records.
const RECORDS: usize = 64;

/// What a command reads from the file `in`.
#[derive(Clone, Copy)]
enum Input {
    Nothing,
    /// What this command prints.
    One(&'static str),
    /// About `n` records of this generator.
    Many(&'static str),
    /// `n` positions of Nim.
    Positions,
}

use Input::{Many, Nothing, One, Positions};

const MINIMAL: Input = Many("sudoku generate");
const EASY: Input = Many("sudoku generate --level easy");
const BOARDS: Input = Many("lambada generate --size 9x9 --json");
const BOARD: Input = One("lambada generate --size {n cells}");

/// Each command with its input and its greatest `n`. [`fill_in`] says what the braces stand for.
#[rustfmt::skip]
const SERIES: &[(&str, Input, usize)] = &[
    ("sudoku solve in", MINIMAL, 200_000),
    ("sudoku solve --json in", MINIMAL, 200_000),
    ("sudoku solve --keep in", MINIMAL, 200_000),
    ("sudoku solve in", Many("sudoku generate --size 6"), 200_000),
    ("sudoku solve in", Many("sudoku generate --variant killer --level easy"), 20_000),
    ("sudoku count in", MINIMAL, 200_000),
    ("sudoku rate in", MINIMAL, 200_000),
    ("sudoku check in", MINIMAL, 200_000),
    ("sudoku hint in", EASY, 200_000),
    ("sudoku explain in", EASY, 20_000),
    ("sudoku steps in", EASY, 1000),
    ("sudoku convert --to grid in", MINIMAL, 200_000),
    ("sudoku convert --to json in", MINIMAL, 200_000),
    ("sudoku convert --to opensudoku in", MINIMAL, 200_000),
    ("sudoku canonical in", MINIMAL, 200_000),
    ("sudoku shuffle in", MINIMAL, 200_000),
    ("sudoku shuffle --copies {n} in", One("sudoku generate"), 100_000),
    ("sudoku shuffle --copies {n} in", One("sudoku generate --size 16"), 100_000),
    ("sudoku count --limit {n} {one row}", Nothing, 10_000_000),
    ("sudoku generate --count {n}", Nothing, 100_000),
    ("sudoku generate --size 6 --count {n}", Nothing, 100_000),
    ("sudoku generate --variant killer --count {n}", Nothing, 1000),
    ("lambada solve in", BOARDS, 100_000),
    ("lambada explain in", BOARDS, 100_000),
    ("lambada generate --count {n}", Nothing, 100_000),
    ("lambada generate --size {n cells}", Nothing, 1_000_000),
    ("lambada solve in", BOARD, 1_000_000),
    ("lambada explain in", BOARD, 1_000_000),
    ("nim analyze in", Positions, 200_000),
    ("nim table --takes 2,3,7 --up-to {n}", Nothing, 100_000),
    ("nim review {n} --limit 3 --moves {n moves}", Nothing, 3000),
    ("nim review {n} 9 9 --takes 1,3,4 --misere --moves {n moves}", Nothing, 40),
    ("sheet sudoku --count 6 -o out.pdf in", MINIMAL, 200_000),
    ("sheet sudoku --pupils {n} -o out.pdf", Nothing, 32),
    ("sheet sudoku --pupils {n} --fair -o out.pdf", Nothing, 32),
    ("sheet sudoku --layout book --count {n} -o out.pdf", Nothing, 100),
    ("sheet lambada --pupils {n} -o out.pdf", Nothing, 32),
    ("sheet nim --pupils {n} -o out.pdf", Nothing, 32),
    ("sheet nim --layout tournament --pupils {n}0 -o out.pdf", Nothing, 10),
    ("sheet course --unit 1 --pupils {n} -o out.pdf", Nothing, 32),
];

pub struct Growth {
    name: String,
    n: usize,
    small: Usage,
    large: Usage,
}

impl Growth {
    fn time_ratio(&self) -> f64 {
        self.large.cpu_seconds / self.small.cpu_seconds
    }

    fn memory_ratio(&self) -> f64 {
        self.large.peak_megabytes / self.small.peak_megabytes
    }

    /// How far it is from linear time or from flat memory, whichever is worse.
    fn excess(&self) -> f64 {
        self.memory_ratio().max(self.time_ratio() / 10.0)
    }
}

pub fn measure(hamle: &Path, seed: u64, only: &str) -> Result<Vec<Growth>> {
    let mut growths = Vec::new();
    for &(arguments, input, most) in SERIES {
        let name = match input {
            Nothing => format!("`{arguments}`"),
            One(source) => format!("`{arguments}`, of `{source}`"),
            Many(source) => format!("`{arguments}`, n of `{source}`"),
            Positions => format!("`{arguments}`, n positions"),
        };
        if !format!("growth {name}").contains(only) {
            continue;
        }
        let run = |n, times| run(hamle, seed, arguments, input, n, times).context(name.clone());
        let n = process::amount_lasting(SECONDS, most, |n| run(n, 1))?;
        let small = run(n, 1)?;
        let large = run(n, 10)?;
        growths.push(Growth {
            name,
            n,
            small,
            large,
        });
    }
    Ok(growths)
}

pub fn print(mut growths: Vec<Growth>) {
    growths.sort_by(|a, b| b.excess().total_cmp(&a.excess()));
    println!("\n## Growth from n to 10n\n");
    println!("No peak of memory reads lower than that of the benchmark itself.\n");
    println!("| Command | n | CPU time, × | Memory, × | ms at 10n | MB at 10n |");
    println!("|---|--:|--:|--:|--:|--:|");
    for growth in growths {
        println!(
            "| {} | {} | {:.1} | {:.1} | {:.0} | {:.0} |",
            growth.name,
            growth.n,
            growth.time_ratio(),
            growth.memory_ratio(),
            growth.large.cpu_seconds * 1e3,
            growth.large.peak_megabytes
        );
    }
}

/// Runs the command with `base` times `times` for its `n`.
fn run(
    hamle: &Path,
    seed: u64,
    arguments: &str,
    input: Input,
    base: usize,
    times: usize,
) -> Result<Usage> {
    let n = base * times;
    let folder = tempfile::tempdir()?;
    let [file, errors] = ["in", "errors"].map(|name| folder.path().join(name));
    let nowhere = Path::new("/dev/null");
    let run = |arguments: &str, output: &Path| {
        let mut command = Command::new(hamle);
        command
            .args(fill_in(arguments, n).split(' '))
            .args(["--threads", "1", "--seed", &seed.to_string()])
            .current_dir(&folder)
            .stderr(File::create(&errors)?);
        process::measure(&mut command, nowhere, output)
            .with_context(|| fs::read_to_string(&errors).unwrap_or_default())
    };
    match input {
        Nothing => {}
        One(source) => {
            run(source, &file)?;
        }
        Many(source) => {
            // This is the same for n and 10n, or they would have another mix of easy and hard.
            let different = RECORDS.min(base);
            run(&format!("{source} --count {different}"), &file)?;
            let records = fs::read(&file)?;
            write_parts(&file, n / different, || records.clone())?;
        }
        Positions => {
            let rng = &mut Pcg64::seed_from_u64(seed);
            write_parts(&file, n, || {
                let [a, b, c] = [(); 3].map(|()| rng.random_range(1..100));
                format!("{a} {b} {c}\n").into_bytes()
            })?;
        }
    }
    run(arguments, nowhere)
}

/// The file is never held whole, since that would raise the memory that children seem to take.
fn write_parts(path: &Path, count: usize, mut part: impl FnMut() -> Vec<u8>) -> Result<()> {
    let mut file = BufWriter::new(File::create(path)?);
    for _ in 0..count {
        file.write_all(&part())?;
    }
    Ok(file.flush()?)
}

fn fill_in(arguments: &str, n: usize) -> String {
    let mut text = arguments.replace("{n}", &n.to_string());
    text = text.replace("{one row}", &format!("{:.<81}", "123456789"));
    // These two are made only when needed, since they are costly for a large `n`.
    if text.contains("{n moves}") {
        text = text.replace("{n moves}", &vec!["1:1"; n].join(","));
    }
    if text.contains("{n cells}") {
        text = text.replace("{n cells}", &board_size(n));
    }
    text
}

/// A square of about `cells` cells with only one solution, so that its size alone sets the work.
fn board_size(cells: usize) -> String {
    let has_one_solution = |side| Size::new(side, side).is_ok_and(|size| size.nullity() == 0);
    let mut side = cells.isqrt();
    while !has_one_solution(side) {
        side += 1;
    }
    format!("{side}x{side}")
}
