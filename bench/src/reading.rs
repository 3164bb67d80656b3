//! Reading alone, from memory: hamle's hand-written paths beside its general one and the libraries.

use crate::{median, shuffle};
use anyhow::{Result, bail, ensure};
use hamle_formats::sudoku::{Options, Reader, Record};
use hamle_sudoku::{Grid, Size};
use std::path::Path;
use std::time::Instant;

const PUZZLES: usize = 100_000;
const ROUNDS: usize = 15;

/// Gives the sum of all digits, by which two ways are seen to agree.
type Way = fn(&str) -> Result<u64>;

pub fn run(set: &Path) -> Result<()> {
    let puzzles = shuffle::read_set(set)?;
    let each = |before: &str, after: &str| -> Vec<String> {
        let puzzles = puzzles.iter().cycle().take(PUZZLES);
        puzzles
            .map(|puzzle| format!("{before}{puzzle}{after}"))
            .collect()
    };
    let lines = each("", "\n").concat();
    let table = format!("id,puzzle,level\n{}", each("17,", ",easy\n").concat());
    let list = format!("[{}]", each("\"", "\"").join(","));
    // The shortcut leaves a line that ends in a lone CR to the general parser.
    let with_returns = |text: &str| text.replace('\n', "\r");

    println!(
        "| Input | Rival | hamle, ns a puzzle | Rival, ns | hamle's speed ÷ its |\n|---|---|--:|--:|--:|"
    );
    compare(
        "Lines | General parser",
        &lines,
        by_hamle,
        &with_returns(&lines),
    )?;
    compare(
        "CSV | General parser",
        &table,
        by_hamle,
        &with_returns(&table),
    )?;
    compare("CSV | csv", &table, by_csv, &table)?;
    compare("JSON | serde_json", &list, by_serde_json, &list)
}

fn compare(names: &str, text: &str, rival: Way, rival_text: &str) -> Result<()> {
    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        let (our_sum, ours) = timed(by_hamle, text)?;
        let (their_sum, theirs) = timed(rival, rival_text)?;
        ensure!(our_sum == their_sum, "the puzzles differ in {names}");
        rounds.push([ours, theirs]);
    }
    let [ours, theirs] = [0, 1].map(|at| median(rounds.iter().map(|round| round[at])));
    let ratio = median(rounds.iter().map(|[ours, theirs]| theirs / ours));
    println!("| {names} | {ours:.0} | {theirs:.0} | {ratio:.2} |");
    Ok(())
}

/// With the nanoseconds for each puzzle.
fn timed(way: Way, text: &str) -> Result<(u64, f64)> {
    let start = Instant::now();
    let sum = way(text)?;
    Ok((sum, start.elapsed().as_secs_f64() * 1e9 / PUZZLES as f64))
}

fn by_hamle(text: &str) -> Result<u64> {
    let mut reader = Reader::new(text.as_bytes(), Options::default())?;
    let mut batch = Vec::new();
    let mut sum = 0;
    loop {
        reader.read_batch(&mut batch, 1024)?;
        if batch.is_empty() {
            return Ok(sum);
        }
        for record in &batch {
            let Record::Puzzle(puzzle) = record else {
                bail!("not a puzzle: {record:?}");
            };
            sum += digit_sum(puzzle.givens());
        }
        batch.clear();
    }
}

fn by_csv(text: &str) -> Result<u64> {
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let mut record = csv::ByteRecord::new();
    let mut sum = 0;
    while reader.read_byte_record(&mut record)? {
        sum += read_field(&record[1])?;
    }
    Ok(sum)
}

fn by_serde_json(text: &str) -> Result<u64> {
    let fields: Vec<&str> = serde_json::from_str(text)?;
    fields
        .iter()
        .map(|field| read_field(field.as_bytes()))
        .sum()
}

fn read_field(field: &[u8]) -> Result<u64> {
    let mut grid = Grid::empty(Size::Nine);
    ensure!(grid.read_line(field), "not a puzzle");
    Ok(digit_sum(&grid))
}

fn digit_sum(grid: &Grid) -> u64 {
    let sum: u16 = grid.digits().iter().copied().map(u16::from).sum();
    sum.into()
}
