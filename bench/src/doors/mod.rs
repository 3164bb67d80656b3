//! Every operation through every door, and the cost of ten times the input, with the worst first.

mod cases;
mod command;
mod door;
mod growth;
mod picture;
mod tables;

use anyhow::{Context, Result, ensure};
use cases::Case;
use command::CommandLine;
use door::{Door, Driver, Http, Reply};
use std::path::{Path, PathBuf};
use std::time::Instant;

/// The best time of these runs counts. The first also warms the door up.
const RUNS: usize = 3;
/// A case that takes this long is not run again.
const SLOW_SECONDS: f64 = 0.2;

/// Each door with its name.
type Doors = Vec<(&'static str, Box<dyn Door>)>;

#[derive(clap::Args)]
pub struct Options {
    /// Every input follows from this
    #[arg(long, default_value = "1")]
    seed: u64,
    /// A Python interpreter that has the package
    #[arg(long, value_name = "PATH")]
    python: Option<PathBuf>,
    /// The built static site, whose WebAssembly is run in Node
    #[arg(long, value_name = "FOLDER")]
    site: Option<PathBuf>,
    /// Only the cases whose names have this text; those of the last table start with "growth"
    #[arg(long, value_name = "TEXT", default_value = "")]
    only: String,
    /// The length of the tables of times
    #[arg(long, default_value = "40")]
    rows: usize,
}

pub fn run(options: &Options, hamle: &Path) -> Result<()> {
    // Commands run in a scratch folder.
    let hamle = &hamle.canonicalize()?;
    // A child's peak memory reads at least as high as ours, so this goes first, while ours is low.
    let growths = growth::measure(hamle, options.seed, &options.only)?;

    let mut cases = cases::all(hamle, options.seed)?;
    cases.retain(|case| case.name().contains(&options.only));
    ensure!(
        !cases.is_empty() || !growths.is_empty(),
        "no case has {:?} in its name",
        options.only
    );
    let mut doors = open_doors(options, hamle)?;
    let mut rows = Vec::new();
    for case in cases {
        let start = Instant::now();
        let replies = ask_all(&mut doors, &case)?;
        if start.elapsed().as_secs() >= 2 {
            eprintln!("{} took {:.0?}", case.name(), start.elapsed());
        }
        rows.push(tables::Row { case, replies });
    }

    let names: Vec<&str> = doors.iter().map(|&(name, _)| name).collect();
    if !rows.is_empty() {
        tables::print_times(&names, &rows, options.rows);
        tables::print_ratios(&names, &rows, options.rows);
        tables::print_unanswered(&names, &rows);
    }
    if !growths.is_empty() {
        growth::print(growths);
    }
    tables::ensure_agreement(&names, &rows)
}

fn open_doors(options: &Options, hamle: &Path) -> Result<Doors> {
    let mut doors: Doors = vec![
        ("Command", Box::new(CommandLine::new(hamle)?)),
        ("HTTP", Box::new(Http::start(hamle)?)),
    ];
    match &options.python {
        Some(python) => doors.push(("Python", Box::new(Driver::python(python)?))),
        None => println!("Python is left out, since --python is not given.\n"),
    }
    match &options.site {
        Some(site) => doors.push(("WebAssembly", Box::new(Driver::web_assembly(site)?))),
        None => println!("WebAssembly is left out, since --site is not given.\n"),
    }
    Ok(doors)
}

/// If the first door to try a case runs out of time, the others are spared it, since nothing could
/// stop WebAssembly.
fn ask_all(doors: &mut Doors, case: &Case) -> Result<Vec<Reply>> {
    let mut replies = Vec::new();
    for (name, door) in doors {
        let first_try = replies
            .iter()
            .find(|reply| !matches!(reply, Reply::Unanswered(_)));
        replies.push(match first_try {
            Some(Reply::OutOfTime) => Reply::Unanswered("not asked".to_owned()),
            _ => {
                best_reply(&mut **door, case).with_context(|| format!("{name}: {}", case.name()))?
            }
        });
    }
    Ok(replies)
}

fn best_reply(door: &mut dyn Door, case: &Case) -> Result<Reply> {
    let mut best = door.ask(case)?;
    for _ in 1..RUNS {
        if let Reply::Answered { seconds, .. } = &mut best
            && *seconds < SLOW_SECONDS
            && let Some(again) = door.ask(case)?.seconds()
        {
            *seconds = seconds.min(again);
        }
    }
    Ok(best)
}
