use crate::{chart, median, peer, process, shuffle};
use anyhow::{Context, Result, bail, ensure};
use hamle_sudoku::Grid;
use rand::SeedableRng;
use rand_pcg::Pcg64;
use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(clap::Args)]
pub struct Options {
    /// A folder of .txt files with one 9×9 puzzle a line
    sets: PathBuf,
    /// Another peer, as NAME=COMMAND or just its path. It gets the puzzles on standard input, and
    /// in the file that `{}` stands for. For each it prints a line with the solution, with `none`
    /// or `multiple`, or with the number of solutions up to 2
    #[arg(long)]
    peer: Vec<String>,
    /// A peer that prints a solution for every puzzle and only sums up how many have several, as
    /// Schoku does. It writes to the file that `{out}` stands for
    #[arg(long, value_name = "NAME=COMMAND")]
    summing_peer: Vec<String>,
    /// Times that each program runs on each set
    #[arg(long, default_value = "9")]
    rounds: NonZeroUsize,
    /// Shuffled copies of each set in one run; more copies hide the start of the process
    #[arg(long, default_value = "1")]
    copies: NonZeroUsize,
    /// Only every second puzzle of each set, from the second; the solver is tuned on the others
    #[arg(long)]
    held_out: bool,
    /// Count instructions with valgrind instead of timing; a second then stands for a billion
    #[arg(long)]
    instructions: bool,
    /// Also draw the result in this SVG file
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
}

struct Program {
    name: String,
    words: Vec<String>,
    names_multiple: bool,
}

pub fn run(options: &Options, hamle: &Path) -> Result<()> {
    let programs = programs(options, hamle)?;
    let names: String = programs[1..]
        .iter()
        .map(|peer| format!(" {0} k/s | hamle ÷ {0} |", peer.name))
        .collect();
    println!(
        "| Set | Puzzles | hamle k/s |{names}\n|---|{}",
        "--:|".repeat(2 * programs.len())
    );
    let mut results = Vec::new();
    for set in shuffle::sets_in(&options.sets)? {
        let mut puzzles = shuffle::read_set(&set)?;
        if options.held_out {
            puzzles = puzzles.into_iter().skip(1).step_by(2).collect();
        }
        let count = puzzles.len() * options.copies.get();
        let round = |seed| {
            time_round(
                &puzzles,
                count,
                &programs,
                seed as u64,
                options.instructions,
            )
            .with_context(|| set.display().to_string())
        };
        let rounds: Vec<Vec<f64>> = (0..options.rounds.get())
            .map(round)
            .collect::<Result<_>>()?;
        let speed = |at: usize| count as f64 / median(rounds.iter().map(|round| round[at])) / 1e3;
        let lead = |at: usize| median(rounds.iter().map(|round| round[at] / round[0]));
        let name = set.file_stem().unwrap_or_default().display().to_string();
        print!("| {name} | {count} | {:.1} |", speed(0));
        (1..programs.len()).for_each(|at| print!(" {:.1} | {:.1} |", speed(at), lead(at)));
        println!();
        results.push((name, (0..programs.len()).map(|at| 1.0 / lead(at)).collect()));
    }
    if let Some(file) = &options.chart {
        let names: Vec<&str> = programs.iter().map(|program| &program.name[..]).collect();
        fs::write(file, chart::bars(&names, &results))?;
    }
    Ok(())
}

fn programs(options: &Options, hamle: &Path) -> Result<Vec<Program>> {
    let program = |name: &str, path: &Path, arguments: &[&str]| Program {
        name: name.to_owned(),
        names_multiple: true,
        words: [path.display().to_string()]
            .into_iter()
            .chain(arguments.iter().map(|&word| word.to_owned()))
            .collect(),
    };
    let mut programs = vec![
        program("hamle", hamle, &["sudoku", "solve", "--threads", "1"]),
        program("sudoku crate", &std::env::current_exe()?, &[peer::SOLVE]),
    ];
    for (at, peer) in options.peer.iter().chain(&options.summing_peer).enumerate() {
        let (name, command) = peer
            .split_once('=')
            .unwrap_or((peer.rsplit('/').next().unwrap_or(peer), peer));
        let [path, arguments @ ..] = &command.split_whitespace().collect::<Vec<_>>()[..] else {
            bail!("the peer {name} has no command")
        };
        let names_multiple = at < options.peer.len();
        programs.push(Program {
            names_multiple,
            ..program(name, Path::new(path), arguments)
        });
    }
    Ok(programs)
}

/// The CPU seconds of each program on one fresh shuffle, once their answers agree.
fn time_round(
    puzzles: &[Grid],
    count: usize,
    programs: &[Program],
    seed: u64,
    counts_instructions: bool,
) -> Result<Vec<f64>> {
    let folder = tempfile::tempdir()?;
    let rng = &mut Pcg64::seed_from_u64(seed);
    let input = folder.path().join("in.txt");
    let output = folder.path().join("out.txt");
    let lines: Vec<[u8; 82]> = puzzles
        .iter()
        .cycle()
        .take(count)
        .map(|puzzle| shuffle::shuffled_line(puzzle, rng))
        .collect();
    fs::write(&input, lines.as_flattened())?;
    // The first to write a file pays for fresh pages, which the later ones reuse.
    fs::copy(&input, &output)?;
    let mut seconds = Vec::new();
    let mut expected = None;
    for Program {
        name,
        words,
        names_multiple,
    } in programs
    {
        let filled = |word: &String| {
            word.replace("{}", &input.to_string_lossy())
                .replace("{out}", &output.to_string_lossy())
        };
        let printed = if *names_multiple {
            output.clone()
        } else {
            folder.path().join("summary")
        };
        let mut command = Command::new(&words[0]);
        command.args(words[1..].iter().map(filled));
        seconds.push(if counts_instructions {
            process::instructions(&command, &input, &printed)? / 1e9
        } else {
            process::measure(&mut command, &input, &printed)?.cpu_seconds
        });
        let answers: Vec<String> = fs::read_to_string(&output)?
            .lines()
            .map(answer_in)
            .collect();
        ensure!(
            answers.len() == count,
            "{name} gave {} answers to {count} puzzles",
            answers.len()
        );
        let expected = expected.get_or_insert_with(|| answers.clone());
        let is_checked = |&at: &usize| *names_multiple || expected[at] != "multiple";
        if let Some(at) = (0..count)
            .filter(is_checked)
            .find(|&at| !agree(&answers[at], &expected[at]))
        {
            bail!(
                "{name} says {} and hamle {} for {}",
                answers[at],
                expected[at],
                String::from_utf8_lossy(&lines[at])
            );
        }
    }
    Ok(seconds)
}

/// A peer that only counts says `unique` in place of the solution.
fn agree(answer: &str, expected: &str) -> bool {
    answer == expected || answer == "unique" && expected.len() == 81
}

/// The solution, `unique`, `none` or `multiple`, from any of the ways that peers print them.
fn answer_in(line: &str) -> String {
    let words = || line.split([':', ',', ' ', '\t']);
    let verdict = words().find_map(|word| match word {
        "none" | "0" => Some("none"),
        "multiple" | "2" => Some("multiple"),
        _ => None,
    });
    verdict
        .or_else(|| words().rfind(|word| word.len() == 81 && !word.contains(['.', '0'])))
        .or(words().any(|word| word == "1").then_some("unique"))
        .unwrap_or(line)
        .to_owned()
}
