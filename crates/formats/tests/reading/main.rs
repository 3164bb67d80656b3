//! The readers on files as people make them, on damaged files, and on anything at all.

mod additions;
mod ambiguity;
mod class_lists;
mod damaged;
mod frames;
mod lambada;
mod large_json;
mod layouts;
mod left_over;
mod many_grids;
mod nim;
mod other_sizes;
mod pictures;
mod positions;
mod properties;
mod quoting;
mod records;
mod told_formats;
mod variant_names;
mod variants;
mod workbooks;

use hamle_formats::sudoku::{Options, PuzzleRecord, Reader, Record};
use proptest::test_runner::{Config, RngSeed};

const FIRST: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const FIRST_SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const SECOND: &str =
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
/// Its first row and its first column are empty.
const BARE_EDGES: &str =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

fn records_with(bytes: impl AsRef<[u8]>, options: &Options) -> Vec<Record> {
    Reader::new(bytes.as_ref(), options.clone())
        .unwrap()
        .map(Result::unwrap)
        .collect()
}

/// The shortcuts that take whole lines leave those that end in a lone CR.
fn without_shortcuts(text: &str) -> Vec<Record> {
    let text = text.replace("\r\n", "\r").replace('\n', "\r");
    records_with(text, &Options::default())
}

/// Each puzzle's givens, `LINE: cause` for each fault, and `warning LINE: cause`.
fn read_with(bytes: impl AsRef<[u8]>, options: &Options) -> Vec<String> {
    let describe = |record| match record {
        Record::Puzzle(puzzle) => puzzle.givens().to_string(),
        Record::Invalid(problem) => format!("{}: {:?}", problem.line, problem.cause),
        Record::Warning(problem) => format!("warning {}: {:?}", problem.line, problem.cause),
    };
    records_with(bytes, options)
        .into_iter()
        .map(describe)
        .collect()
}

fn read(bytes: impl AsRef<[u8]>) -> Vec<String> {
    read_with(bytes, &Options::default())
}

fn assert_reads(text: &str, expected: &[&str]) {
    assert_eq!(read(text), expected, "\n{text}");
}

fn options(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    change(&mut options);
    options
}

fn aiming_at(target: Option<hamle_lambada::Target>) -> hamle_formats::lambada::Options {
    hamle_formats::lambada::Options {
        target,
        ..Default::default()
    }
}

fn only_puzzle(text: &str) -> PuzzleRecord {
    match &records_with(text, &Options::default())[..] {
        [Record::Puzzle(puzzle)] => puzzle.clone(),
        records => panic!("{records:?}\n{text}"),
    }
}

/// The rows of a puzzle, with `blank` for a dot and `separator` between cells.
fn rows(puzzle: &str, blank: &str, separator: &str) -> Vec<String> {
    let cells: Vec<String> = puzzle
        .chars()
        .map(|cell| cell.to_string().replace('.', blank))
        .collect();
    cells
        .chunks(cells.len().isqrt())
        .map(|row| row.join(separator))
        .collect()
}

fn grid(puzzle: &str, blank: &str, separator: &str) -> String {
    rows(puzzle, blank, separator).join("\n") + "\n"
}

/// Puts the rows of a 9×9 puzzle into a template with a `@` for each cell of a row.
fn drawn(puzzle: &str, blank: &str, template: &str) -> Vec<String> {
    let fill = |row: &String| {
        row.chars().fold(template.to_owned(), |line, cell| {
            line.replacen('@', &cell.to_string().replace('.', blank), 1)
        })
    };
    rows(puzzle, ".", "").iter().map(fill).collect()
}
