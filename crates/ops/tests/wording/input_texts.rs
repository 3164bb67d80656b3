//! What is said of files that cannot be read as they are.

use crate::snapshot;
use hamle_coach::Notice;
use hamle_formats::ReadError;
use hamle_formats::lambada::read_puzzle;
use hamle_formats::sudoku::{Options, Reader, Record};

#[test]
fn input_problems() {
    let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    let sudoku = [
        line[1..].to_owned(),
        line.replace('7', "l"),
        "1..4\n..1.\n.1.\n2..1".into(),
        "1..4\n..1.\n.1..".into(),
        "5.3E+80".into(),
        "3x3k:a".into(),
        "1x6:a".into(),
        format!(r#"{{"puzzle":"{line}","variant":"killer"}}"#),
        format!(r#"{{"puzzle":"{line}","rules":"No two primes touch."}}"#),
        format!(r#"{{"puzzle":"{line}","zones":[1]}}"#),
        r#"{"puzzle":"1...............","zones":[1]}"#.into(),
        r#"{"puzzle":".2.....43.....4.","solution":"4231132434122134"}"#.into(),
        "https://puzz.link/p?sudoku/9/9/i6i384h2h9g65i874h259g4j3g87g256".into(),
        "3x3#1".into(),
        format!("Sudoku X\n{line}"),
        format!("{line} {line}"),
        format!("# {line}"),
        format!(":0:x:{line}:12:"),
        "[".repeat(99),
        "[[1,".into(),
        "<html>".into(),
        "<opensudoku>".into(),
        "%PDF".into(),
        "PK\u{3}\u{4}".into(),
        "1".repeat(1 << 21),
        format!("0{}", ".".repeat(255)),
        "................\n".repeat(16),
        ",,,\n1,,,\n,,,\n,,,\n,,,".into(),
        format!("[Puzzle]\n{line}\n[State]"),
    ];
    let records = sudoku
        .iter()
        .flat_map(|text| Reader::new(text.as_bytes(), Options::default()).unwrap());
    let mut problems: Vec<_> = records
        .filter_map(|record| match record.unwrap() {
            Record::Invalid(problem) | Record::Warning(problem) => Some(*problem),
            Record::Puzzle(_) => None,
        })
        .collect();
    for text in [
        "9",
        "0 9",
        "9 9\n1 1 1",
        "9 9\n1 q",
        "9 9\n1 10",
        "9 9",
        "9 9\n2",
        "9 9\n1\n1 1",
        "#.\n#q.#",
        "P4 9",
        "Test 1\n9 9\n1 1\n1 1\n0",
        "#.",
        "101010110",
        "#.#.",
        "#.# .#.\n... ###\n#.. ..#",
        "wrap: yes\n#.\n.#",
        "2\n0110\n1001\n1100\n0011\n1010\n0101",
    ] {
        match read_puzzle(text.as_bytes(), Default::default()) {
            Ok(file) => problems.extend(file.warnings),
            Err(ReadError::Invalid(problem)) => problems.push(*problem),
            Err(error) => panic!("{error}"),
        }
    }
    snapshot("input", |language| {
        vec![
            problems
                .iter()
                .map(|problem| Notice::of(problem, "file", language).brief() + "\n")
                .collect(),
        ]
    });
}
