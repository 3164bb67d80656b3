use crate::{median, process, shuffle};
use anyhow::{Result, ensure};
use rand::SeedableRng;
use rand_pcg::Pcg64;
use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(clap::Args)]
pub struct Options {
    /// A file with one 9×9 puzzle a line, which is repeated in shuffled forms
    set: PathBuf,
    /// The lengths of the streams
    #[arg(long, value_delimiter = ',', default_value = "1000000,10000000")]
    lengths: Vec<usize>,
}

struct Layout {
    name: &'static str,
    start: &'static str,
    /// What goes before a puzzle, between its rows, and after it.
    around: [&'static str; 3],
    end: &'static str,
}

const fn layout(
    name: &'static str,
    start: &'static str,
    around: [&'static str; 3],
    end: &'static str,
) -> Layout {
    Layout {
        name,
        start,
        around,
        end,
    }
}

const OBJECT: &str = r#"{"id": 17, "puzzle": ""#;

const LAYOUTS: [Layout; 7] = [
    layout("lines", "", ["", "", "\n"], ""),
    layout("CSV", "id,puzzle,level\r\n", ["17,", "", ",easy\r\n"], ""),
    layout("grids", "", ["", "\n", "\n\n"], ""),
    layout("JSON on one line", "[", ["\"", "", "\","], "]"),
    layout(
        "JSON objects on one line",
        "[",
        [OBJECT, "", r#"", "level": "easy"}, "#],
        "]",
    ),
    layout(
        "JSON objects, indented",
        "[\n",
        ["  {\n    \"id\": 17,\n    \"puzzle\": \"", "", "\"\n  },\n"],
        "]",
    ),
    layout(
        "JSON Lines",
        "",
        [OBJECT, "", "\", \"level\": \"easy\"}\n"],
        "",
    ),
];

pub fn run(options: &Options, hamle: &Path) -> Result<()> {
    let puzzles = shuffle::read_set(&options.set)?;
    let folder = tempfile::tempdir()?;
    let input = folder.path().join("in");
    let output = folder.path().join("out");
    println!(
        "| Format | Puzzles | One thread, s | Two threads, s | Speed-up | Peak MB |\n|---|--:|--:|--:|--:|--:|"
    );
    for Layout {
        name,
        start,
        around: [before, between, after],
        end,
    } in LAYOUTS
    {
        for &length in &options.lengths {
            let mut file = BufWriter::new(File::create(&input)?);
            let rng = &mut Pcg64::seed_from_u64(0);
            file.write_all(start.as_bytes())?;
            for puzzle in puzzles.iter().cycle().take(length) {
                let line = shuffle::shuffled_line(puzzle, rng);
                let cells = Vec::from_iter(line[..81].chunks(9)).join(between.as_bytes());
                file.write_all(&[before.as_bytes(), &cells, after.as_bytes()].concat())?;
            }
            file.write_all(end.as_bytes())?;
            file.into_inner()?.sync_all()?;

            let solve = |threads| {
                process::measure(
                    Command::new(hamle).args(["sudoku", "solve", "--threads", threads]),
                    &input,
                    &output,
                )
            };
            let rounds = (0..7)
                .map(|_| Ok([solve("1")?, solve("2")?]))
                .collect::<Result<Vec<_>>>()?;
            ensure!(
                BufReader::new(File::open(&output)?).lines().count() == length,
                "answers are missing"
            );
            let [one, two] =
                [0, 1].map(|at| median(rounds.iter().map(|round| round[at].wall_seconds)));
            let speed_up = median(
                rounds
                    .iter()
                    .map(|[one, two]| one.wall_seconds / two.wall_seconds),
            );
            let peak = rounds
                .iter()
                .flatten()
                .map(|usage| usage.peak_megabytes)
                .fold(0.0, f64::max);
            println!("| {name} | {length} | {one:.2} | {two:.2} | {speed_up:.2} | {peak:.0} |");
        }
    }
    Ok(())
}
